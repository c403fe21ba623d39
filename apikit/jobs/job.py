"""A kind of background work: its due rows, its Celery task, and what happens to a row that fails.

The rows are the truth, so a task may be lost, late or doubled.
"""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from celery import shared_task
from django.db import transaction
from django.db.models import BooleanField, F, Func, QuerySet, Value

from apikit import clock
from apikit.db import OUTAGE
from apikit.db.compiled import Compiled
from apikit.models import Failure
from apikit.pacing import AtMostEvery

Rows = TypeVar("Rows", bound=QuerySet[Any])
Work = TypeVar("Work", bound=Callable[..., None])

KEYS_AT_ONCE = 100
LONGEST_DELAY_SECONDS = 300

# Set when the worker stops, which waits for its tasks. A long one looks here between its steps.
stopping = threading.Event()


def claim(rows: Rows, *related: str) -> Rows:
    """In a transaction: locks these rows, and leaves out those that another transaction holds.

    For work that outlasts the transaction, move the claimed rows' due time past its end.
    """
    return rows.select_for_update(skip_locked=True, no_key=True, of=("self", *related))


class _NotPutOff(Func):
    """Takes a key, a job and a time. As a subquery of the ORM it tripled the cost of `due`."""

    output_field = BooleanField()

    def as_sql(self, compiler: Any, connection: Any, *_: Any, **__: Any) -> tuple[str, list[Any]]:
        parts = [compiler.compile(source) for source in self.get_source_expressions()]
        key, job, now = (sql for sql, _ in parts)
        # Without its dashes, a UUID is the same text in SQLite and PostgreSQL.
        return (
            f"NOT EXISTS (SELECT 1 FROM {Failure._meta.db_table} failed"
            f" WHERE failed.key = REPLACE(CAST({key} AS text), '-', '')"
            f" AND failed.job = {job} AND failed.retry_at > {now})"
        ), [value for _, values in parts for value in values]


@dataclass(eq=False)
class Job:
    queue: str
    """Its key in `settings.JOBS`."""
    logger: logging.Logger
    every: float
    """The seconds between two looks at its rows."""
    rows: QuerySet[Any] | None = None
    """Without any, it is always due."""
    due_at: str = ""
    """The rows' indexed column. Without one, a row is due as long as it exists."""
    key: str = "pk"
    """The column that names what fails."""
    look_ahead: timedelta | None = None
    """For work that must be on time, with or without a broker: see `ops.worker.scheduler`."""
    takes_keys: bool = False
    """Its tasks name their rows and run side by side. Otherwise a worker runs one at a time."""
    task_name: str = ""

    def __post_init__(self) -> None:
        self.running = threading.Lock()
        self._outage_log = AtMostEvery(seconds=10)
        self._first_due = Compiled(lambda until, now: self.due(until, now)[:1])

    def does(self, work: Work) -> Work:
        """Decorates the function that the job's task calls."""
        self._work = work

        @shared_task(name=self.task_name or f"bananamoth.{self.queue}")
        def task(*keys: str) -> None:
            self.run(*keys)

        self.task: Any = task
        return work

    def run(self, *keys: str) -> None:
        if not (self.takes_keys or self.running.acquire(blocking=False)):
            return
        try:
            with self.attempt("all"):
                self._work(*keys)
        except OUTAGE as error:
            if self._outage_log.is_due():
                self.logger.error("The job %s can't use the database: %s", self.queue, error)
        finally:
            if not self.takes_keys:
                self.running.release()

    def due(self, until: datetime | None = None, now: datetime | None = None) -> QuerySet[Any]:
        """The longest overdue first."""
        assert self.rows is not None
        rows = self.not_put_off(self.rows, now)
        if self.due_at:
            rows = rows.filter((f"{self.due_at}__lte", until or clock.now())).order_by(self.due_at)
        return rows

    def due_keys(self) -> Iterator[list[Any]]:
        """Batch after batch, until no row is due or the worker stops."""
        while not stopping.is_set():
            if not (keys := list(self.due().values_list(self.key, flat=True)[:KEYS_AT_ONCE])):
                return
            yield keys

    def not_put_off(self, rows: Rows, now: datetime | None = None) -> Rows:
        return rows.filter(_NotPutOff(F(self.key), Value(self.queue), now or clock.now()))

    def has_due(self, until: datetime | None = None) -> bool:
        """For the scheduler, which would spend most of an idle worker's time building `due`."""
        return self.rows is None or bool(self._first_due(until or clock.now(), clock.now()))

    @contextmanager
    def attempt(self, key: object) -> Iterator[None]:
        """If the block fails, its row is put off and the job goes on. Call it in no transaction."""
        try:
            yield
        except OUTAGE:
            raise
        except Exception as error:
            self._put_off(key, error)

    def attempt_together(self, keys: Sequence[Any], work: Callable[[Sequence[Any]], None]) -> None:
        """`work` is one transaction. If it fails, each row is attempted alone."""
        if len(keys) > 1:
            try:
                return work(keys)
            except OUTAGE:
                raise
            except Exception:
                pass
        for key in keys:
            with self.attempt(key):
                work([key])

    def _put_off(self, key: object, error: Exception) -> None:
        now, kind = clock.now(), type(error).__name__
        with transaction.atomic():
            failure, _ = Failure.objects.select_for_update().get_or_create(
                job=self.queue, key=str(key).replace("-", ""), defaults={"retry_at": now}
            )
            is_new = failure.error != kind
            failure.error, failure.count = kind, 1 if is_new else failure.count + 1
            delay = min(2**failure.count, LONGEST_DELAY_SECONDS)
            failure.retry_at = now + timedelta(seconds=delay)
            failure.save()
        if is_new:
            message = "The job %s failed on %s. It goes on, and retries that without logging."
            self.logger.error(message, self.queue, key, exc_info=error)
