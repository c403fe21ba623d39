"""A Celery broker that is a directory, with one file for each message.

Kombu's own filesystem transport creates a file before writing it, and a worker that finds it
empty crashes. Here a message gets its name only when it is whole, and is claimed by deleting it.
"""

import json
import os
import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    def _folder(self, queue: str) -> Path:
        transport: Any = self.connection
        folder = Path(transport.client.transport_options["directory"]) / queue
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _messages(self, queue: str) -> list[Path]:
        folder = self._folder(queue)
        return [folder / name for name in sorted(os.listdir(folder)) if name.endswith(".json")]

    def _put(self, queue: str, message: Any, **_: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        draft.write_text(dumps(message))
        draft.rename(draft.with_suffix(".json"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._messages(queue):
            try:
                text = path.read_text()
                path.unlink()
                return loads(text)
            except (FileNotFoundError, json.JSONDecodeError):
                continue  # Another worker took it, or a power cut left it empty.
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        messages = self._messages(queue)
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
