"""Sends an export over HTTP. Each holds a web thread, so only a few may run at once."""

import asyncio
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, StreamingHttpResponse

from apikit.problems import Problem, Reason
from apikit.rates import Rate
from games.live.asgi import TRANSPORT_KEY
from scoring.exports.files import ExportFile

NEXT_UPDATED_SINCE = "Next-Updated-Since"
RETRY_AFTER_SECONDS = 5
SEND_TIMEOUT_SECONDS = 60

TOO_MANY_EXPORTS = Reason(
    429, "too_many_exports", "Too many exports are running. Wait a little, then ask again."
)
EXPORTS = Rate(
    "exports",
    Reason(429, "too_many_exports", "You have asked for too many exports. Wait {seconds} s."),
)

_readers: list[UUID | None] = []
_readers_lock = threading.Lock()


def respond(request: HttpRequest, export: ExportFile) -> StreamingHttpResponse:
    """A failure in the first batch is raised here. A later one cuts the connection."""
    return StreamingHttpResponse(
        _Download(export, _transport_with_timeout(request)),
        content_type=export.format.media_type,
        headers={
            "Content-Disposition": f'attachment; filename="{export.name}"',
            "Cache-Control": "no-store",
            NEXT_UPDATED_SINCE: export.next_updated_since,
        },
    )


class _Download:
    """Not a generator: one that is closed before its first chunk would never free its slot."""

    def __init__(self, export: ExportFile, transport: asyncio.Transport | None) -> None:
        self._transport = transport
        with ExitStack() as stack:
            stack.enter_context(_slot(export.selection.reader))
            EXPORTS.spend(export.selection.reader)
            self._rest = stack.enter_context(closing(export.chunks()))
            self._first = next(self._rest)
            self.close = stack.pop_all().close

    def __iter__(self) -> Iterator[bytes]:
        try:
            yield self._first
            for chunk in self._rest:
                # After a disconnect the server discards writes silently, so check for one.
                if self._transport and self._transport.is_closing():
                    return
                yield chunk
        finally:
            self.close()  # Before the client learns of the end, and asks for the next table.


def _transport_with_timeout(request: HttpRequest) -> asyncio.Transport | None:
    """Has the kernel drop a client that stops reading, which would hold its slot for ever."""
    state = request.META.get("asgi.scope", {}).get("state", {})
    transport: asyncio.Transport | None = state.get(TRANSPORT_KEY)
    if transport:
        with suppress(OSError, AttributeError):  # Gone already, or not Linux.
            transport.get_extra_info("socket").setsockopt(
                socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SEND_TIMEOUT_SECONDS * 1000
            )
    return transport


@contextmanager
def _slot(reader: UUID | None) -> Iterator[None]:
    """Most threads stay free for moves, and one user can't take every slot."""
    slots = max(1, settings.WEB_THREADS * 3 // 8)
    with _readers_lock:
        if len(_readers) >= slots or _readers.count(reader) >= max(1, slots - 1):
            raise Problem(TOO_MANY_EXPORTS, retry_after=RETRY_AFTER_SECONDS)
        _readers.append(reader)
    try:
        yield
    finally:
        with _readers_lock:
            _readers.remove(reader)
