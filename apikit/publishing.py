"""Hands tasks to the broker from a thread of its own, so that no request waits for a broker.

A task may be dropped. Whatever must happen is in the database, where a periodic job finds it.
"""

import logging
import queue
import threading
import time
from datetime import datetime
from typing import Any

logger = logging.getLogger(__name__)

MOST_WAITING = 10_000
# Older than this, a task has been overtaken by its periodic job.
STALE_SECONDS = 5
COMPLAIN_EVERY_SECONDS = 60

_waiting: queue.Queue[tuple[float, Any, tuple[str, ...], datetime | None]] = queue.Queue(
    MOST_WAITING
)
_starting = threading.Lock()
_sender: threading.Thread | None = None


def publish(task: Any, *arguments: str, eta: datetime | None = None) -> None:
    global _sender
    with _starting:
        if _sender is None or not _sender.is_alive():  # A thread does not survive a fork.
            _sender = threading.Thread(target=_send_forever, name="publisher", daemon=True)
            _sender.start()
        if not _waiting.full():
            _waiting.put((time.monotonic(), task, arguments, eta))


def _send_forever() -> None:
    quiet_until = 0.0
    while True:
        queued_at, task, arguments, eta = _waiting.get()
        if time.monotonic() - queued_at > STALE_SECONDS:
            continue
        try:
            task.apply_async(arguments, eta=eta, retry=False)
        except Exception as error:
            if time.monotonic() >= quiet_until:
                quiet_until = time.monotonic() + COMPLAIN_EVERY_SECONDS
                logger.warning("The broker is not available; the sweep keeps the timers. %s", error)
