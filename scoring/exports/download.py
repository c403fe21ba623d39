"""Sends a long answer as it is made. Each holds a web thread, so only a few may run at once."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, StreamingHttpResponse

from apikit.addresses import address_of
from apikit.problems import Problem, Reason
from apikit.rates import Rate
from games.live.asgi import TRANSPORT_KEY
from scoring.exports.columns import Chunks
from scoring.exports.files import ExportFile

NEXT_UPDATED_SINCE = "Next-Updated-Since"
RETRY_AFTER_SECONDS = 5

TOO_MANY_EXPORTS = Reason(
    429, "too_many_exports", "Too many exports are running. Wait a little, then ask again."
)
EXPORTS = Rate(
    "exports",
    Reason(429, "too_many_exports", "You have asked for too many exports. Wait {seconds} s."),
)

_running: list[tuple[UUID | None, str]] = []
"""The user and the address of each."""
_running_lock = threading.Lock()


def respond(request: HttpRequest, export: ExportFile) -> StreamingHttpResponse:
    reader, media_type = export.selection.reader, export.format.media_type
    response = attachment(request, reader, export.chunks(), export.name, media_type)
    response[NEXT_UPDATED_SINCE] = export.next_updated_since
    return response


def attachment(
    request: HttpRequest, reader: UUID | None, chunks: Chunks, name: str, media_type: str
) -> StreamingHttpResponse:
    """A failure in the first chunk is raised here. A later one cuts the connection."""
    return StreamingHttpResponse(
        _Download(request, reader, chunks),
        content_type=media_type,
        headers={
            "Content-Disposition": f'attachment; filename="{name}"',
            "Cache-Control": "no-store",
        },
    )


class _Download:
    """Not a generator: one that is closed before its first chunk would never free its slot."""

    def __init__(self, request: HttpRequest, reader: UUID | None, chunks: Chunks) -> None:
        self._transport = request.META.get("asgi.scope", {}).get("state", {}).get(TRANSPORT_KEY)
        with ExitStack() as stack:
            stack.enter_context(_slot(reader, address_of(request)))
            EXPORTS.spend(reader)
            self._rest = stack.enter_context(closing(chunks))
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


@contextmanager
def _slot(reader: UUID | None, address: str) -> Iterator[None]:
    """Most threads stay free, and one client can't take every slot, even as several guests."""
    slots = max(1, settings.WEB_THREADS * 3 // 8)
    with _running_lock:
        own = sum(user == reader or source == address for user, source in _running)
        if len(_running) >= slots or own >= max(1, slots - 1):
            raise Problem(TOO_MANY_EXPORTS, retry_after=RETRY_AFTER_SECONDS)
        _running.append((reader, address))
    try:
        yield
    finally:
        with _running_lock:
            _running.remove((reader, address))
