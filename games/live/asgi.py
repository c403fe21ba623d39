"""Holds streams and long polls on the event loop, where they cost no thread and no connection.

Django answers each request first, as it does any other, so tokens, hosts, CORS and errors have one
implementation. If the view filled the `Handover`, the request goes on here.
"""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

from apikit.asgi import Application, Message, Receive, Send
from games.live import frames, limits
from games.live.cursors import Batch
from games.live.handover import SCOPE_KEY, Handover
from games.live.hub import Listener, hub

# Where the server puts the connection's transport, in the scope's `state`.
TRANSPORT_KEY = "transport"
HELD_PATHS = ("/stream/", "/events/", "/notices/")
# Without a bound the kernel would keep megabytes for each reader that has stalled.
SEND_BUFFER_BYTES = 32 * 1024


def with_listeners(django: Application) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not scope["path"].endswith(HELD_PATHS):
            return await django(scope, receive, send)
        handover, answer = Handover(), list[Message]()

        async def keep(message: Message) -> None:
            answer.append(message)

        await django({**scope, SCOPE_KEY: handover}, receive, keep)
        if handover.held:
            peer = _Peer(scope, send)
            with _listening(Listener(*handover.held, peer.drop_if_stalled), receive) as listener:
                if answer[0]["status"] == HTTPStatus.OK and not handover.wait_seconds:
                    return await _stream(listener, answer, peer)
                if answer[0]["status"] == HTTPStatus.OK:
                    await hub.next_batch(listener, handover.wait_seconds)
                    answer.clear()
        if not answer:
            return await django(scope, _no_body, send)
        for message in answer:
            await send(message)

    return application


class _Peer:
    """The client's end of a stream."""

    def __init__(self, scope: Message, send: Send) -> None:
        self.send = send
        self._transport: asyncio.Transport | None = scope.get("state", {}).get(TRANSPORT_KEY)

    def watch(self) -> None:
        """Have the kernel end the connection once heartbeats go unacknowledged."""
        if self._transport and not self._transport.is_closing():
            connection = self._transport.get_extra_info("socket")
            with suppress(OSError, AttributeError):  # Gone already, or not Linux.
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
                timeout = limits.TIMEOUT_SECONDS * 1000
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, timeout)

    async def write(self, body: bytes, *, is_last: bool = False) -> None:
        message = {"type": "http.response.body", "body": body, "more_body": not is_last}
        if self._transport and not self._is_behind():  # It can't block, so it needs no timer.
            return await self.send(message)
        async with asyncio.timeout(limits.TIMEOUT_SECONDS):
            return await self.send(message)

    def _is_behind(self) -> bool:
        return bool(self._transport and self._transport.get_write_buffer_size())

    def drop_if_stalled(self) -> None:
        # Merely closing would wait for ever to send what is left.
        if self._transport and self._is_behind():
            self._transport.abort()


@contextmanager
def _listening(listener: Listener, receive: Receive) -> Iterator[Listener]:
    async def close_on_disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        listener.close()

    watcher = asyncio.create_task(close_on_disconnect())
    hub.add(listener)
    try:
        yield listener
    finally:
        hub.remove(listener)
        watcher.cancel()


async def _stream(listener: Listener, answer: list[Message], peer: _Peer) -> None:
    # What has been sent is let go at once: thousands of streams would each keep it while they wait.
    peer.watch()
    await peer.send(_without_length(answer.pop(0)))
    try:
        while answer:
            await peer.write(answer.pop(0).get("body", b""))
        while await _pass_on(await hub.next_batch(listener, limits.HEARTBEAT_SECONDS), peer):
            pass
    except TimeoutError:
        peer.drop_if_stalled()
        await asyncio.sleep(0)  # Lets the server learn that the connection is gone.


def _without_length(start: Message) -> Message:
    return {**start, "headers": [one for one in start["headers"] if one[0] != b"content-length"]}


async def _pass_on(batch: Batch | None, peer: _Peer) -> bool:
    """Whether the stream goes on."""
    batch = batch or Batch(frames.HEARTBEAT)
    await peer.write(batch.body, is_last=batch.is_last)
    return not batch.is_last


async def _no_body() -> Message:
    return {"type": "http.request"}
