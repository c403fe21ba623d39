"""Hands tasks to the broker from a thread of its own, so that no request waits for a broker.

A task may be dropped. Whatever must happen is in the database, where the scheduler finds it.
"""

import logging
import threading
import time
from datetime import datetime
from queue import Queue
from typing import Any

from apikit.pacing import AtMostEvery

logger = logging.getLogger("apikit.publishing")

MOST_WAITING = 10_000
# Older than this, a task has been replaced by a newer one or by the sweep.
STALE_SECONDS = 5
LOG_EVERY_SECONDS = 60
# No broker of ours drops old messages, so with no worker its queue would grow without end.
MOST_IN_THE_BROKER = 5_000
COUNT_EVERY_SECONDS = 5

_waiting: Queue[tuple[float, Any, tuple[str, ...], datetime | None]] = Queue(MOST_WAITING)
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
        self._lengths: dict[str, int] = {}
        self._recount, self._log = AtMostEvery(COUNT_EVERY_SECONDS), AtMostEvery(LOG_EVERY_SECONDS)

    def send(self, task: Any, arguments: tuple[str, ...], eta: datetime | None) -> None:
        if self._recount.is_due():
            self._lengths.clear()
        try:
            queue = task.app.amqp.router.route({}, task.name)["queue"]
            if queue.name not in self._lengths:
                with task.app.producer_or_acquire() as producer:
                    self._lengths[queue.name] = queue(producer.channel).queue_declare()[1]
            if self._lengths[queue.name] < MOST_IN_THE_BROKER:
                task.apply_async(arguments, eta=eta, retry=False)
            elif self._log.is_due():
                logger.warning("No worker takes the queue %s, so no more is sent.", queue.name)
        except Exception as error:
            if self._log.is_due():
                logger.warning(f"The broker is not available; only timers and bots run. {error}")


def _send_forever() -> None:
    sender = Sender()
    while True:
        queued_at, task, arguments, eta = _waiting.get()
        if time.monotonic() - queued_at <= STALE_SECONDS:
            sender.send(task, arguments, eta)
