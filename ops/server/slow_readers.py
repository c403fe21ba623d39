"""Bounds the time and the memory that unread answers take. Streams have limits of their own."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress

from apikit.addresses import network_of
from apikit.asgi import Application, Message, Receive, Send
from games.live.asgi import TRANSPORT_KEY

TIMEOUT_SECONDS = 60
MOST_UNSENT_BYTES = 64 * 1024 * 1024


def with_slow_readers_dropped(application: Application) -> Application:
    # With their addresses, the oldest first.
    behind: dict[asyncio.Transport, str] = {}

    async def watching(scope: Message, receive: Receive, send: Send) -> None:
        transport: asyncio.Transport | None = scope.get("state", {}).get(TRANSPORT_KEY)
        if transport is None or scope["path"].endswith("/stream/"):
            return await application(scope, receive, send)

        async def sending(message: Message) -> None:
            await send(message)
            if not transport.is_closing() and transport.get_write_buffer_size():
                _set_timeout(transport)
                behind[transport] = network_of((scope.get("client") or [""])[0])
                _keep_within_budget(behind)

        try:
            return await application(scope, receive, sending)
        finally:
            behind.pop(transport, None)

    return watching


def _set_timeout(transport: asyncio.Transport) -> None:
    """Has the kernel end the connection once the client has taken nothing for that long."""
    with suppress(OSError, AttributeError):  # Gone already, or not Linux.
        transport.get_extra_info("socket").setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, TIMEOUT_SECONDS * 1000
        )


def _keep_within_budget(behind: dict[asyncio.Transport, str]) -> None:
    """Drops the oldest answers of the address that holds the most. One alone may be any size."""
    while len(behind) > 1:
        unsent = Counter[str]()
        for transport, address in behind.items():
            unsent[address] += transport.get_write_buffer_size()
        if unsent.total() <= MOST_UNSENT_BYTES:
            return
        [(greediest, _)] = unsent.most_common(1)
        oldest = next(transport for transport, address in behind.items() if address == greediest)
        del behind[oldest]
        oldest.abort()
