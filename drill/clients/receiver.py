"""Takes the service's webhook deliveries on loopback, logs each, and fails a few on purpose."""

import asyncio
import time
import zlib
from contextlib import suppress
from http import HTTPStatus

from pydantic_core import from_json

from drill.clients.wire import HOST
from drill.logs import Journal, Posted

WEBHOOK_TYPES = ("accusation_raised", "verdict_given", "match_finished")
ONE_FAILURE_IN = 10


class Receiver:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._paths: set[str] = set()
        self._tried: set[str] = set()
        self._awaited: set[tuple[str, int]] = set()
        self._accepted: set[tuple[str, int]] = set()
        self.address = ""

    async def start(self) -> asyncio.Server:
        server = await asyncio.start_server(self._serve, HOST, 0)
        self.address = f"http://{HOST}:{server.sockets[0].getsockname()[1]}"
        return server

    def open(self, path: str) -> None:
        """Any other path is gone, which disables its webhook."""
        self._paths.add(path)

    def expect(self, path: str, seq: int) -> None:
        self._awaited.add((path, seq))

    def has_all(self) -> bool:
        return self._awaited <= self._accepted

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.IncompleteReadError):  # The worker was killed.
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            fields = (line.partition(": ") for line in lines)
            headers = {name.lower(): value for name, _, value in fields}
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            status = self._take(first.split()[1], headers, body.decode())
            writer.write(f"HTTP/1.1 {status} {status.phrase}\r\ncontent-length: 0\r\n\r\n".encode())
        writer.close()

    def _take(self, path: str, headers: dict[str, str], body: str) -> HTTPStatus:
        if path not in self._paths:
            return HTTPStatus.GONE
        name = headers.get("webhook-id", "")
        fails = name not in self._tried and zlib.crc32(name.encode()) % ONE_FAILURE_IN == 0
        self._tried.add(name)
        self._journal.write(Posted(path, time.time(), headers, body, is_accepted=not fails))
        if fails:
            return HTTPStatus.INTERNAL_SERVER_ERROR
        with suppress(ValueError, KeyError):  # The checker names a wrong body.
            self._accepted.add((path, from_json(body)["seq"]))
        return HTTPStatus.OK
