"""Issues and recognises bearer tokens."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, OperationalError, transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Token, User
from apikit import clock, responses
from apikit.db.compiled import Compiled
from apikit.problems import BAD_TOKEN, NOT_AUTHENTICATED, SUSPENDED, Problem
from apikit.scopes import KeyScope, Scope

USE_NOTED_EVERY = timedelta(hours=1)


def digest_of(secret: str) -> str:
    # A plain hash is enough: the secret is random, so there is no dictionary to slow down.
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(
    user: User, label: str = "", scopes: Sequence[KeyScope] | None = None
) -> tuple[Token, str]:
    """Returns the token and its secret, which is never available again."""
    secret = ("bmt_" if scopes is None else "bmk_") + secrets.token_urlsafe(32)
    kept_scopes = None if scopes is None else sorted(set(scopes))
    token = Token.objects.create(
        user=user,
        digest=digest_of(secret),
        label=label,
        scopes=kept_scopes,
        last_used_at=clock.now(),
    )
    return token, secret


def recognise(authorization: str) -> Token:
    """The token named by an `Authorization` header."""
    if (digest := _digest_in(authorization)) is None:
        raise Problem(NOT_AUTHENTICATED)
    try:
        token = Token.objects.select_related("user").get(digest=digest)
    except Token.DoesNotExist:
        raise Problem(BAD_TOKEN) from None
    if not token.user.is_active:
        raise Problem(SUSPENDED)
    with suppress(OperationalError):  # Reading goes on while the disk is full.
        _note_use([token])
    return token


def users_allowed(scope: Scope, authorizations: Iterable[str]) -> dict[str, UUID]:
    """`recognise` for many headers in one query. Those that would be refused are left out."""
    digests = {header: _digest_in(header) or "" for header in authorizations}
    found = _of_active_users(list(digests.values()))
    _note_use(found)
    users = {token.digest: token.user_id for token in found if token.allows(scope)}
    return {header: users[digest] for header, digest in digests.items() if digest in users}


def _note_use(used: Iterable[Token]) -> None:
    """One write an hour for each token, which waits for no row."""
    now = clock.now()
    recently = now - USE_NOTED_EVERY
    if stale := [one.pk for one in used if not one.last_used_at or one.last_used_at <= recently]:
        with transaction.atomic(savepoint=False):
            free = Token.objects.select_for_update(skip_locked=True).filter(pk__in=stale)
            Token.objects.filter(pk__in=free.values("pk")).update(last_used_at=now)


@Compiled
def _of_active_users(digests: list[str], /) -> QuerySet[Token]:
    return Token.objects.filter(digest__in=digests, user__is_active=True)


def bearer_secret(authorization: str) -> str | None:
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def _digest_in(authorization: str) -> str | None:
    secret = bearer_secret(authorization)
    return None if secret is None else digest_of(secret)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        if not (authorization := request.META.get("HTTP_AUTHORIZATION")):
            return None
        token = recognise(authorization)
        return token.user, token


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """`responses.handle_exception`, and a refusal for a request that its user did not outlive."""
    if isinstance(error, IntegrityError | ObjectDoesNotExist):
        token = context["request"].auth
        if token and not Token.objects.filter(pk=token.pk).exists():
            error = Problem(BAD_TOKEN)
    return responses.handle_exception(error, context)
