"""Routes for a user's own data."""

from apikit.operations import Routes

routes = Routes("accounts")
