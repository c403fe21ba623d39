"""Has deadlines applied on time. `Match.due_at` is the truth; all here only hurries to it.

A task is published only when its deadline is near. Most deadlines are overtaken by a move long
before, so they cost the broker and the worker's memory nothing.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from typing import Any
from uuid import UUID

from celery import shared_task
from django.db import connection, transaction
from django.dispatch import receiver

from apikit import clock
from apikit.jobs.publishing import publish
from apikit.problems import Problem
from games import referee, signals
from games.models import Match
from games.referee.sitting import Sitting

# The sweep publishes tasks for deadlines this far ahead.
LOOK_AHEAD = timedelta(seconds=2)
# A move publishes its own for longer, so that none falls between two sweeps and a commit.
NEAR = LOOK_AHEAD + timedelta(seconds=1)
# The task's head start before the sweep takes a deadline for lost.
GRACE = timedelta(milliseconds=200)
# Deadlines that fall this close together share a task, which is due with the last of them.
SLOT_SECONDS = 0.05
_PUBLISHER_LOCK = 0x7377656570  # Any number that all hosts agree on.


@shared_task
def apply_deadlines(*match_ids: str) -> None:
    for held in referee.catch_up_free([UUID(match_id) for match_id in match_ids]):
        # Its holder may have read the clock just before the deadline.
        with suppress(Problem):  # The match is gone.
            referee.catch_up(held)


def _schedule(timers: list[tuple[UUID, datetime]]) -> None:
    publish(apply_deadlines, *(str(match_id) for match_id, _ in timers), eta=timers[-1][1])


@receiver(signals.match_saved)
def _schedule_if_near(sitting: Sitting, **_: Any) -> None:
    due_at = sitting.match.due_at
    if due_at and due_at != sitting.saved_due_at and due_at <= sitting.now + NEAR:
        transaction.on_commit(partial(_schedule, [(sitting.match.pk, due_at)]))


class Sweep:
    """Runs in every worker, without the broker, so deadlines are met even while that is down."""

    def __init__(self) -> None:
        self._scheduled: set[tuple[UUID, datetime]] = set()

    def __call__(self) -> None:
        now = clock.now()
        near: list[Any] = list(
            Match.objects.filter(due_at__lte=now + LOOK_AHEAD)
            .order_by("due_at")
            .values_list("id", "due_at")
        )
        fresh = [timer for timer in near if timer[1] > now and timer not in self._scheduled]
        if fresh and _is_the_publisher():
            for _, close_together in groupby(
                fresh, lambda timer: timer[1].timestamp() // SLOT_SECONDS
            ):
                _schedule(list(close_together))
        self._scheduled = set(near)
        overdue = [match_id for match_id, due_at in near if due_at <= now - GRACE]
        referee.catch_up_free(overdue)


def _is_the_publisher() -> bool:
    """Of several workers, the first to ask publishes for all, as long as its connection lasts."""
    if connection.vendor != "postgresql":
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [_PUBLISHER_LOCK])
        return bool(cursor.fetchone()[0])


sweep = Sweep()
