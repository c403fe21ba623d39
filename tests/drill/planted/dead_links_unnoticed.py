"""Settings of a service that leaves a dead link to PostgreSQL to its timeouts."""

from config.settings import *  # noqa: F403
from ops.db.postgresql.sessions import Silence

Silence.is_hopeless = lambda self: False
