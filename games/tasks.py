"""The job that applies deadlines on time."""

import logging
import time
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import receiver

from apikit.jobs.job import Job
from apikit.jobs.publishing import publish
from games import referee, signals
from games.models import Match
from games.referee import uptime
from games.referee.sitting import Sitting

TIMERS = Job(
    "timers",
    logging.getLogger("games.referee"),
    every=0.25,
    rows=Match.objects.all(),
    due_at="due_at",
    look_ahead=timedelta(seconds=2),
    takes_keys=True,
    task_name="games.tasks.apply_deadlines",
)
# A move publishes its own task for longer, so that none falls between two sweeps and a commit.
NEAR = timedelta(seconds=3)
CAUGHT_UP_TOGETHER = 20
# A match's holder may have read the clock just before the deadline, so it is tried again.
SECONDS_BEFORE_TRIES = (0, 0.01, 0.03, 0.1)


@TIMERS.does
def _apply_deadlines(*keys: str) -> None:
    """Nothing is done while no move can be taken."""
    match_ids = [UUID(key) for key in keys]
    held: list[UUID] = []

    def catch_up(some: Sequence[UUID]) -> None:
        with transaction.atomic():
            if uptime.is_down():
                return
            sittings = referee.lock_all(list(some), [], wait=False)
        held.extend(match_id for match_id in some if match_id not in sittings)

    for seconds in SECONDS_BEFORE_TRIES:
        time.sleep(seconds)
        for first in range(0, len(match_ids), CAUGHT_UP_TOGETHER):
            TIMERS.attempt_together(match_ids[first : first + CAUGHT_UP_TOGETHER], catch_up)
        if not held:
            return
        match_ids, held = held, []


apply_deadlines = TIMERS.task


@receiver(signals.match_saved)
def _publish_if_near(sitting: Sitting, **_: Any) -> None:
    due_at = sitting.match.due_at
    if due_at and due_at != sitting.saved_due_at and due_at <= sitting.now + NEAR:
        transaction.on_commit(partial(publish, apply_deadlines, str(sitting.match.pk), eta=due_at))
