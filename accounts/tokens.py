"""Issues and recognises bearer tokens."""

import hashlib
import secrets
from collections.abc import Sequence

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Token, User
from apikit.problems import BAD_TOKEN, NOT_AUTHENTICATED, SUSPENDED, Problem
from apikit.scopes import KeyScope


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
        user=user, digest=digest_of(secret), label=label, scopes=kept_scopes
    )
    return token, secret


def recognise(authorization: str) -> Token:
    """The token named by an `Authorization` header."""
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem(NOT_AUTHENTICATED)
    try:
        token = Token.objects.select_related("user").get(digest=digest_of(secret.strip()))
    except Token.DoesNotExist:
        raise Problem(BAD_TOKEN) from None
    if not token.user.is_active:
        raise Problem(SUSPENDED)
    return token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        if not (authorization := request.META.get("HTTP_AUTHORIZATION")):
            return None
        token = recognise(authorization)
        return token.user, token
