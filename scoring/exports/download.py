"""Sends an export over HTTP. Each holds a web thread, so only a few may run at once."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from uuid import UUID

from django.conf import settings
from django.http import StreamingHttpResponse

from apikit.problems import Problem, Reason
from scoring.exports.files import ExportFile

NEXT_UPDATED_SINCE = "Next-Updated-Since"
SECONDS_TO_WAIT = 5

TOO_MANY_EXPORTS = Reason(
    429, "too_many_exports", "Too many exports are running. Wait a little, then ask again."
)

_readers: list[UUID | None] = []
_readers_lock = threading.Lock()


def respond(export: ExportFile) -> StreamingHttpResponse:
    """A failure in the first batch is raised here. A later one cuts the connection."""
    return StreamingHttpResponse(
        _Download(export),
        content_type=export.format.media_type,
        headers={
            "Content-Disposition": f'attachment; filename="{export.name}"',
            "Cache-Control": "no-store",
            NEXT_UPDATED_SINCE: export.next_updated_since,
        },
    )


class _Download:
    """Not a generator: one that is closed before its first chunk would never free its slot."""

    def __init__(self, export: ExportFile) -> None:
        with ExitStack() as stack:
            stack.enter_context(_slot(export.selection.reader))
            self._rest = export.chunks()
            self._first = next(self._rest)
            self.close = stack.pop_all().close

    def __iter__(self) -> Iterator[bytes]:
        try:
            yield self._first
            yield from self._rest
        finally:
            self.close()  # Before the client learns of the end, and asks for the next table.


@contextmanager
def _slot(reader: UUID | None) -> Iterator[None]:
    """Most threads stay free for moves, and one user can't take every slot."""
    slots = max(1, settings.WEB_THREADS * 3 // 8)
    with _readers_lock:
        if len(_readers) >= slots or _readers.count(reader) >= max(1, slots - 1):
            raise Problem(TOO_MANY_EXPORTS, retry_after=SECONDS_TO_WAIT)
        _readers.append(reader)
    try:
        yield
    finally:
        with _readers_lock:
            _readers.remove(reader)
