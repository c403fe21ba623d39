"""HTTP/1.1 to one loopback port, over httptools.

A general client costs more CPU for each request than the server does, and they share the cores.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from httptools import HttpResponseParser

HOST = "127.0.0.1"


class Broken(Exception):
    """No whole answer came. Its argument is `unreachable` or `cut`."""


@dataclass(slots=True)
class Response:
    status: int = 0
    headers: dict[bytes, bytes] = field(default_factory=dict)
    body: bytes = b""


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = HttpResponseParser(self)
        self._response = Response()
        self._answered: asyncio.Future[Response] | None = None
        self._on_chunk: Callable[[bytes], None] | None = None

    def exchange(
        self, request: bytes, on_chunk: Callable[[bytes], None] | None
    ) -> asyncio.Future[Response]:
        self._response, self._on_chunk = Response(), on_chunk
        self._answered = asyncio.get_running_loop().create_future()
        if self.transport.is_closing():
            self.connection_lost(None)
        else:
            self.transport.write(request)
        return self._answered

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answered and not self._answered.done():
            self._answered.set_exception(Broken("cut"))

    def on_header(self, name: bytes, value: bytes) -> None:
        self._response.headers[name.lower()] = value

    def on_headers_complete(self) -> None:
        self._response.status = self._parser.get_status_code()

    def on_body(self, chunk: bytes) -> None:
        if self._on_chunk is None or self._response.status != 200:
            self._response.body += chunk
        elif self._answered and not self._answered.done():
            self._on_chunk(chunk)

    def on_message_complete(self) -> None:
        if not self._parser.should_keep_alive():
            self.transport.close()
        if self._answered and not self._answered.done():
            self._answered.set_result(self._response)


class Wire:
    """Keeps its connections open between requests.

    It never gives up on one that is open: a request left behind there could still be served after
    its retry was refused, and no server can tell that from a new request.
    """

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[_Connection] = []

    async def send(
        self,
        path: str,
        headers: dict[str, str],
        body: bytes | None = None,
        on_chunk: Callable[[bytes], None] | None = None,
    ) -> Response:
        """A POST if there is a body. With `on_chunk`, a 200's body goes there as it comes."""
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", f"Host: {HOST}"]
        lines += (f"{name}: {value}" for name, value in headers.items())
        if body is not None:
            lines += ("Content-Type: application/json", f"Content-Length: {len(body)}")
        request = "\r\n".join([*lines, "", ""]).encode() + (body or b"")
        connection = await self._connection()
        try:
            response = await connection.exchange(request, on_chunk)
        except BaseException:
            connection.transport.abort()
            raise
        self._idle.append(connection)
        return response

    def close(self) -> None:
        while self._idle:
            self._idle.pop().transport.abort()

    async def _connection(self) -> _Connection:
        while self._idle:
            if not (connection := self._idle.pop()).transport.is_closing():
                return connection
        loop = asyncio.get_running_loop()
        try:
            return (await loop.create_connection(_Connection, HOST, self._port))[1]
        except OSError:
            raise Broken("unreachable") from None
