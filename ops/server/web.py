"""One web process: uvicorn, and what we add to it."""

import asyncio
import resource
import socket
from contextlib import suppress
from http import HTTPStatus

import uvicorn
from django.conf import settings
from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from apikit.problems import HEAD_TOO_LARGE, Problem
from apikit.responses import PROBLEM_JSON, describe
from games.live.hub import hub
from ops.monitoring import totals

SECONDS_TO_RELEASE_LEASES = 1
MOST_OPEN_FILES = 65_536
LARGEST_HEAD = 64 * 1024
_PIECE = 4096


class _Http(HttpToolsProtocol):
    _head_bytes: int | None = None
    """Of the request whose headers are arriving. Uvicorn has no limit of its own."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Shows the application its transport: ASGI has no way to drop a stalled reader."""
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _PIECE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _PIECE]
            super().data_received(piece)
            if self._head_bytes is not None:
                self._head_bytes += len(piece)
                if self._head_bytes >= LARGEST_HEAD:
                    return self._refuse_head()

    def _refuse_head(self) -> None:
        body, status = to_json(describe(Problem(HEAD_TOO_LARGE))), HTTPStatus(HEAD_TOO_LARGE.status)
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: {PROBLEM_JSON}\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ends the streams first, as uvicorn would wait for them like any other request."""
        hub.stop()
        asyncio.get_running_loop().call_later(settings.SHUTDOWN_SECONDS, self._cut_off)
        await super().shutdown(sockets)
        await hub.settle(SECONDS_TO_RELEASE_LEASES)
        await asyncio.to_thread(totals.try_to_add_own)

    def _cut_off(self) -> None:
        """Uvicorn would answer 500 to requests whose threads may yet commit."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(listener: socket.socket) -> None:
    _allow_many_connections()
    config = uvicorn.Config(
        "config.asgi:application",
        interface="asgi3",
        http=_Http,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        # Longer than a proxy keeps its idle connections, so that we never close one under it.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=settings.SHUTDOWN_SECONDS,
    )
    _Server(config).run(sockets=[listener])


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
