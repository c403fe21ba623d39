"""Routes for guests, accounts, tokens and API keys."""

from datetime import UTC, datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import ConfigDict, Field

from accounts import limits, models, services
from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import MISSING_SCOPE, SUSPENDED, Problem
from apikit.scopes import KeyScope
from apikit.shapes import Id, Input, Name, Shape, Time

routes = Routes("accounts")

LONGEST_PASSWORD = 256


class NewGuest(Input):
    name: Name


class Credentials(Input):
    username: Name
    """Letter case does not matter."""
    password: Annotated[str, Field(min_length=1, max_length=LONGEST_PASSWORD)]


class NewAccount(Input):
    username: Name
    """Unique, whatever its letter case."""
    password: Annotated[str, Field(min_length=8, max_length=LONGEST_PASSWORD)]
    name: Name | None = None
    """What other players see. By default the guest's name, or else the username."""


class User(Shape):
    model_config = ConfigDict(from_attributes=True)

    id: Id
    name: str
    username: str | None
    is_guest: bool


class Session(Shape):
    token: str
    """Shown only here. Send it as `Authorization: Bearer TOKEN`."""
    user: User


class NewApiKey(Input):
    label: Name
    """Reminds you which service holds the key."""
    scopes: Annotated[list[KeyScope], Field(min_length=1, max_length=20)]


class ApiKey(Shape):
    model_config = ConfigDict(from_attributes=True)

    id: Id
    label: str
    scopes: list[KeyScope]
    created_at: Time


class IssuedApiKey(ApiKey):
    token: str
    """Shown only here. Send it as `Authorization: Bearer TOKEN`."""


_GUEST = User(
    id=UUID("5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41"), name="Ada", username=None, is_guest=True
)
_ACCOUNT = _GUEST.model_copy(update={"username": "ada", "is_guest": False})
_LOGIN = {"username": "ada", "password": "six moths in the garden"}
_KEY: dict[str, Any] = {"label": "Referee service", "scopes": ["matches:act", "matches:read"]}
_LISTED_KEY = ApiKey(
    id=UUID("c0a3f7d2-64be-4f19-8d07-52e1b9a4c6f3"),
    created_at=datetime(2026, 1, 31, 18, tzinfo=UTC),
    **_KEY,
)


def _session(user: models.User, secret: str) -> Session:
    return Session(token=secret, user=User.model_validate(user))


@routes.post(
    "guests/",
    scope="public",
    status=201,
    gives_secret=True,
    refusals=[limits.GUESTS.reason],
    request_examples={"guest": {"name": "Ada"}},
    example=lambda: Session(token="bmt_…", user=_GUEST),
)
def create_guest(call: Call, body: NewGuest) -> Session:
    """Play under a name, with no sign-up."""
    limits.GUESTS.spend(call.address)
    return _session(*services.create_guest(body.name))


@routes.post(
    "accounts/",
    scope="public",
    optional_token=True,
    status=201,
    gives_secret=True,
    refusals=[
        services.USERNAME_TAKEN,
        services.ALREADY_REGISTERED,
        MISSING_SCOPE,
        limits.PASSWORDS.reason,
    ],
    request_examples={"account": _LOGIN},
    example=lambda: Session(token="bmt_…", user=_ACCOUNT),
)
def create_account(call: Call, body: NewAccount) -> Session:
    """Register.

    With a guest's token, the guest becomes this account and keeps its id and history.
    """
    token = call.request.auth
    if isinstance(token, models.Token) and not token.allows("account"):
        raise Problem(MISSING_SCOPE, scope="account")
    limits.PASSWORDS.spend(call.address)
    return _session(*services.register(body.username, body.password, body.name, call.user))


@routes.post(
    "tokens/",
    scope="public",
    status=201,
    gives_secret=True,
    refusals=[services.BAD_CREDENTIALS, SUSPENDED, limits.WRONG_PASSWORDS.reason],
    request_examples={"account": _LOGIN},
    example=lambda: Session(token="bmt_…", user=_ACCOUNT),
)
def log_in(call: Call, body: Credentials) -> Session:
    """Log in."""
    return _session(*services.log_in(body.username, body.password, call.address))


@routes.delete("tokens/current/", scope="any")
def log_out(call: Call) -> None:
    """Log out.

    Revokes the token that is sent. A guest can't log in again: register first to keep its history.
    """
    token: Any = call.request.auth
    services.revoke(call.user.tokens.all(), token.pk)


@routes.get("me/", scope="any", example=lambda: _GUEST)
def get_me(call: Call) -> User:
    """The caller."""
    return User.model_validate(call.user)


@routes.post(
    "keys/",
    scope="account",
    status=201,
    gives_secret=True,
    refusals=[services.TOO_MANY_KEYS],
    request_examples={"referee": _KEY},
    example=lambda: IssuedApiKey(token="bmk_…", **dict(_LISTED_KEY)),
)
def create_api_key(call: Call, body: NewApiKey) -> IssuedApiKey:
    """Make an API key for a service.

    It acts as you, within its scopes, until you revoke it.
    """
    key, secret = services.create_api_key(call.user, body.label, body.scopes)
    return IssuedApiKey(token=secret, **dict(ApiKey.model_validate(key)))


@routes.get("keys/", scope="account", example=lambda: Page(results=[_LISTED_KEY], next=None))
def list_api_keys(call: Call, query: PageQuery) -> Page[ApiKey]:
    """Your API keys, newest first."""
    return paginate(
        call.request,
        query,
        services.api_keys_of(call.user),
        ("-created_at", "id"),
        lambda keys: [ApiKey.model_validate(key) for key in keys],
    )


@routes.delete("keys/<uuid:id>/", scope="account")
def revoke_api_key(call: Call, id: UUID) -> None:
    """Revoke an API key."""
    services.revoke(services.api_keys_of(call.user), id)
