"""Serves the requests that hash a password on threads of their own, so that no other waits.

They wait on the event loop. Addresses take turns, so a flood from one delays the others little.
"""

import asyncio
import re
from dataclasses import dataclass
from typing import Any

from a2wsgi import WSGIMiddleware

from apikit.addresses import network_of
from apikit.asgi import Application, Message, Receive, Send
from ops.middleware.errors import PASSWORD_QUEUE_FULL

MOST_REQUESTS = 64
MOST_PER_ADDRESS = 32

PATHS = re.compile(
    r"/api/v1/(accounts|tokens|me/password|me/email|password-resets/confirm)/"
    r"|/admin/(login|password_change)/"
)


@dataclass
class _Address:
    turns: asyncio.Semaphore
    requests: int = 0


class PasswordQueue:
    """An ASGI layer in front of Django, for requests whose body has been read."""

    def __init__(self, django: Application, wsgi_application: Any, threads: int) -> None:
        self._django, self._threads = django, threads
        self._hashing: Application = WSGIMiddleware(wsgi_application, workers=threads)
        self._addresses: dict[str, _Address] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not PATHS.fullmatch(scope["path"]):
            return await self._django(scope, receive, send)
        key = network_of((scope.get("client") or [""])[0])
        address = self._addresses.get(key) or _Address(asyncio.Semaphore(self._threads))
        total = sum(one.requests for one in self._addresses.values())
        if total >= MOST_REQUESTS or address.requests >= MOST_PER_ADDRESS:
            # Django words the refusal, so that it has the usual language and headers.
            return await self._django({**scope, PASSWORD_QUEUE_FULL: True}, receive, send)
        answer = list[Message]()

        async def keep(message: Message) -> None:
            answer.append(message)

        self._addresses[key] = address
        address.requests += 1
        try:
            async with address.turns:
                await self._hashing(scope, receive, keep)
        finally:
            address.requests -= 1
            if not address.requests:
                del self._addresses[key]
        for message in answer:  # Only now, or a client that does not read would keep its turn.
            await send(message)
        return None
