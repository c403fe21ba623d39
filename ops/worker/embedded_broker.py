"""A Celery broker that is a directory, with one file for each message.

Kombu's own filesystem transport creates a file before writing it, and a worker that finds it
empty crashes. Here a message gets its name only when it is whole, and is claimed by deleting it.
"""

import os
import time
import uuid
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

# A draft this old is from a process that was killed while writing it.
DRAFT_SECONDS = 60


class Channel(virtual.Channel):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Listing the directory for each message would cost a long queue its length squared.
        self._listed: dict[str, deque[Path]] = {}

    def _folder(self, queue: str) -> Path:
        transport: Any = self.connection
        return Path(transport.client.transport_options["directory"]) / queue

    def _files(self, queue: str, suffix: str = ".json") -> list[Path]:
        """Oldest first."""
        folder = self._folder(queue)
        try:
            return [folder / name for name in sorted(os.listdir(folder)) if name.endswith(suffix)]
        except FileNotFoundError:
            return []

    def _new_queue(self, queue: str, **_: Any) -> None:
        for draft in self._files(queue, ".draft"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - DRAFT_SECONDS:
                    draft.unlink()

    def _put(self, queue: str, message: Any, **_: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        draft.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(dumps(message))
            draft.rename(draft.with_suffix(".json"))
        except OSError:
            draft.unlink(missing_ok=True)  # A full disk still takes empty files.
            raise

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        listed = self._listed[queue] = self._listed.get(queue) or deque(self._files(queue))
        while listed:
            path = listed.popleft()
            # Another worker took it, or a power cut left it empty or garbled.
            with suppress(FileNotFoundError, ValueError):
                content = path.read_bytes()
                path.unlink()
                return loads(content.decode())
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._files(queue))

    def _purge(self, queue: str) -> int:
        messages = self._files(queue)
        for path in messages:
            path.unlink(missing_ok=True)
        return len(messages)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "embedded"
    polling_interval = 0.05

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # The worker looks for a stop signal only between these calls.
        super().drain_events(connection, timeout=min(timeout or 0.2, 0.2))
