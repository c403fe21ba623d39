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
