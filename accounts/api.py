"""Routes for guests, accounts, tokens and API keys."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from accounts import limits, merging, models, renaming, services
from accounts.shapes import (
    ApiKey,
    Credentials,
    IssuedApiKey,
    LogInToken,
    NewAccount,
    NewApiKey,
    NewGuest,
    Session,
    User,
    UserChange,
    show_token,
    show_user,
)
from apikit.endpoints import require_scope
from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import NEEDS_LOG_IN, SUSPENDED

routes = Routes("accounts")

_GUEST = User(
    id=UUID("5d1c1f0e-3b0a-4c57-9a55-0f6a8e2d7b41"), name="Ada", username=None, is_guest=True
)
_ACCOUNT = _GUEST.model_copy(update={"username": "ada", "is_guest": False})
_LOGIN = {"username": "ada", "password": "six moths in the garden"}
_KEY: dict[str, Any] = {"label": "Referee service", "scopes": ["matches:act", "matches:read"]}
_TIME = datetime(2026, 1, 31, 18, tzinfo=UTC)
_LISTED_TOKEN = LogInToken(
    id=UUID("7be4d1a9-02c8-4e63-b5f1-9d3a60c7e842"),
    current=True,
    created_at=_TIME,
    last_used_at=_TIME,
)
_LISTED_KEY = ApiKey(
    id=UUID("c0a3f7d2-64be-4f19-8d07-52e1b9a4c6f3"),
    created_at=_TIME,
    last_used_at=_TIME,
    **_KEY,
)


def _session(user: models.User, secret: str) -> Session:
    return Session(token=secret, user=show_user(user))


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
        NEEDS_LOG_IN,
        limits.PASSWORDS.reason,
    ],
    request_examples={"account": _LOGIN},
    example=lambda: Session(token="bmt_…", user=_ACCOUNT),
)
def create_account(call: Call, body: NewAccount) -> Session:
    """Register.

    With a guest's token, the guest becomes this account and keeps its id and history. A user who
    has only signed in with an ID token gets a username and a password in the same way.
    """
    if call.token:
        require_scope(call.token, "account")
    limits.PASSWORDS.spend(call.address)
    email = body.email or ""
    user, secret = services.register(body.username, body.password, body.name, call.user, email)
    if call.user:
        renaming.spread(user, earlier=call.user.name)
    return _session(user, secret)


@routes.post(
    "tokens/",
    scope="public",
    status=201,
    gives_secret=True,
    refusals=[
        services.BAD_CREDENTIALS,
        SUSPENDED,
        limits.WRONG_PASSWORDS.reason,
        *merging.REFUSALS,
    ],
    request_examples={"account": _LOGIN},
    example=lambda: Session(token="bmt_…", user=_ACCOUNT),
)
def log_in(call: Call, body: Credentials) -> Session:
    """Log in.

    With `guest_token`, the matches of that guest become the account's.
    """
    return _session(*services.log_in(body.username, body.password, call.address, body.guest_token))


@routes.delete("tokens/current/", scope="any", serves_suspended=True)
def log_out(call: Call) -> None:
    """Log out.

    Revokes the token that is sent. A guest can't log in again: register first to keep its history.
    """
    services.revoke(call.user, call.user.tokens.all(), call.token.pk)


@routes.get("tokens/", scope="account", example=lambda: Page(results=[_LISTED_TOKEN], next=None))
def list_tokens(call: Call, query: PageQuery) -> Page[LogInToken]:
    """Your log-in tokens, newest first."""
    return paginate(
        call.request,
        query,
        services.log_ins_of(call.user),
        ("-created_at", "id"),
        lambda rows: [show_token(row, call.token) for row in rows],
    )


@routes.delete("tokens/<uuid:id>/", scope="account")
def revoke_token(call: Call, id: UUID) -> None:
    """Revoke a log-in token, such as that of a lost phone."""
    services.revoke(call.user, services.log_ins_of(call.user), id)


@routes.get("me/", scope="any", example=lambda: _GUEST)
def get_me(call: Call) -> User:
    """The caller."""
    return show_user(call.user)


@routes.patch(
    "me/",
    scope="account",
    refusals=[limits.RENAMES.reason],
    request_examples={"name": {"name": "Ada"}},
    example=lambda: _GUEST,
)
def change_me(call: Call, body: UserChange) -> User:
    """Change your name.

    Your lobbies and parties take it up. Matches that have started and entries in tournaments keep
    the name that they have. Your username stays.
    """
    return show_user(renaming.rename(call.user, body.name))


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
    services.revoke(call.user, services.api_keys_of(call.user), id)
