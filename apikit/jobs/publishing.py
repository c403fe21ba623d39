"""Hands tasks to the broker from a thread of its own, so that no request waits for a broker.

A task may be dropped. Whatever must happen is in the database, where a periodic job finds it.
"""

import logging
import queue
import threading
import time
from datetime import datetime
from typing import Any

from apikit.pacing import AtMostEvery

logger = logging.getLogger("apikit.publishing")

MOST_WAITING = 10_000
# Older than this, a task has been overtaken by its periodic job.
STALE_SECONDS = 5
LOG_EVERY_SECONDS = 60
# No broker of ours drops old messages, so with no worker its queue would grow without end.
MOST_IN_THE_BROKER = 5_000
COUNT_EVERY_SECONDS = 5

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


class Sender:
    def __init__(self) -> None:
        self._count_at = 0.0
        self._complaint = AtMostEvery(LOG_EVERY_SECONDS)
        self._has_room = True

    def send(self, task: Any, arguments: tuple[str, ...], eta: datetime | None) -> None:
        try:
            if time.monotonic() >= self._count_at:
                self._has_room = _length_of_queue(task.app) < MOST_IN_THE_BROKER
                self._count_at = time.monotonic() + COUNT_EVERY_SECONDS
            if self._has_room:
                task.apply_async(arguments, eta=eta, retry=False)
            else:
                self._complain("No worker takes the broker's tasks, so no more are sent.")
        except Exception as error:
            self._complain(f"The broker is not available; the sweep keeps the timers. {error}")

    def _complain(self, text: str) -> None:
        if self._complaint.is_due():
            logger.warning(text)


def _length_of_queue(app: Any) -> int:
    with app.producer_or_acquire() as producer:
        return int(app.amqp.default_queue(producer.channel).queue_declare().message_count)


def _send_forever() -> None:
    sender = Sender()
    while True:
        queued_at, task, arguments, eta = _waiting.get()
        if time.monotonic() - queued_at <= STALE_SECONDS:
            sender.send(task, arguments, eta)
