"""Publishes a task whenever a job of this worker's queues has due rows.

Celery beat would need the broker, and a single instance. A scheduler runs in every worker.
"""

import logging
import threading
import time
import zlib
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from celery import bootsteps
from django.conf import settings
from django.db import close_old_connections, connection
from django.utils.module_loading import import_string

from apikit import clock
from apikit.db import OUTAGE
from apikit.jobs.job import Job, stopping
from apikit.jobs.publishing import publish
from apikit.pacing import AtMostEvery
from ops.monitoring import heartbeat, totals

logger = logging.getLogger("config.periodic")

# A task has this long to do its rows, before the sweep takes it for lost.
GRACE = timedelta(milliseconds=200)
# After a lost task more will be, as when the link to the broker has died unnoticed. For so long
# the sweep gives no grace, and comes round this often.
DISTRUST = timedelta(seconds=30)
SECONDS_WHILE_DISTRUSTING = 0.1
# Rows that fall due this close together share a task, which is due with the last of them.
SLOT_SECONDS = 0.05


class Step(NamedTuple):
    name: str
    run: Callable[[], object]
    every: float

    def pause(self) -> float:
        is_hurried = isinstance(self.run, Sweep) and self.run.distrusts_tasks
        return SECONDS_WHILE_DISTRUSTING if is_hurried else self.every


METRICS = Step("metrics", totals.add_own, totals.SECONDS_BETWEEN_TOTALS)


class Scheduler(bootsteps.StartStopStep):
    def start(self, parent: Any) -> None:
        queues = [name for name in settings.JOBS if name in parent.app.amqp.queues.consume_from]
        jobs: list[Job] = [import_string(settings.JOBS[name]) for name in queues]
        polls = [
            Step("heartbeat", partial(heartbeat.beat, queues), heartbeat.SECONDS_BETWEEN_BEATS),
            METRICS,
            *(Step(job.queue, partial(poll, job), job.every) for job in jobs if not job.look_ahead),
        ]
        # A sweep may do its job's work, so each has a thread of its own.
        sweeps = [[Step(job.queue, Sweep(job), job.every)] for job in jobs if job.look_ahead]
        for steps in (*sweeps, polls):
            in_background(*steps)

    def close(self, parent: Any) -> None:
        """Celery closes every step before it stops the pool, which waits for its tasks."""
        stopping.set()


def in_background(*steps: Step) -> None:
    """On one thread. A step that fails is logged, and runs again at its next time."""
    threading.Thread(target=repeat, args=(list(steps),), name=steps[0].name, daemon=True).start()


def repeat(steps: list[Step]) -> None:
    next_at, failure_log = dict.fromkeys(steps, 0.0), AtMostEvery(seconds=10)
    while True:
        step = min(steps, key=next_at.__getitem__)
        if stopping.wait(max(0, next_at[step] - time.monotonic())):
            return
        try:
            step.run()
        except Exception as error:
            if failure_log.is_due():
                is_ours = not isinstance(error, OUTAGE)
                cause = "failed" if is_ours else "can't use the database"
                logger.error("%s %s: %s", step.name, cause, error, exc_info=is_ours)
        if connection.errors_occurred:
            close_old_connections()
        next_at[step] = time.monotonic() + step.pause()


def poll(job: Job) -> None:
    if not job.running.locked() and job.has_due():
        publish(job.task)


class Sweep:
    """Publishes tasks ahead of their rows' due times, and does the work that no task has done.

    Most deadlines are overtaken by a move long before they are near, and so never reach the broker.
    """

    def __init__(self, job: Job) -> None:
        self._job = job
        self._seen: set[Any] = set()
        self._lost_at: datetime | None = None

    @property
    def distrusts_tasks(self) -> bool:
        return self._lost_at is not None and clock.now() - self._lost_at < DISTRUST

    def __call__(self) -> None:
        job, now = self._job, clock.now()
        assert job.look_ahead
        if job.running.locked():  # It goes on while rows are due, and would drop a task.
            return
        until = now + job.look_ahead
        near = list(job.due(until).values_list(job.key, job.due_at)) if job.has_due(until) else []
        fresh = [row for row in near if row[1] > now - GRACE and row not in self._seen]
        self._seen = set(near)
        if fresh and self._is_the_publisher():
            for _, slot in groupby(fresh, lambda row: row[1].timestamp() // SLOT_SECONDS):
                rows = list(slot)
                publish(job.task, *self._keys(rows), eta=rows[-1][1])
        if any(due_at <= now - GRACE for _, due_at in near):
            self._lost_at = now
        if self.distrusts_tasks and (overdue := [row for row in near if row[1] <= now]):
            job.run(*self._keys(overdue))

    def _keys(self, rows: list[Any]) -> list[str]:
        return [str(key) for key, _ in rows if self._job.takes_keys]

    def _is_the_publisher(self) -> bool:
        """The first worker to ask publishes for all, as long as its connection lasts."""
        if connection.vendor != "postgresql":
            return True
        with connection.cursor() as cursor:
            lock = zlib.crc32(f"bananamoth {self._job.queue}".encode())
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [lock])
            return bool(cursor.fetchone()[0])
