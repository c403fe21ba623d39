"""What an API key may do. A log-in token may do all of it."""

from typing import Literal

KeyScope = Literal[
    "matches:read",
    "matches:manage",
    "matches:act",
    "disputes:write",
    "exports:read",
    "webhooks:manage",
]

# `public` needs no token, `any` takes every valid one, and `account` is closed to API keys.
Scope = KeyScope | Literal["public", "any", "account"]


def grants(held: list[str] | None, needed: Scope) -> bool:
    """`held` are an API key's scopes, or None for a log-in token."""
    return held is None or needed == "any" or needed in held
