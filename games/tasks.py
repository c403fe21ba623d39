"""Celery tasks. Each takes ids and can safely run twice, late or never."""

from contextlib import suppress
from uuid import UUID

from celery import shared_task

from apikit.problems import Problem
from games import referee


@shared_task
def apply_deadlines(*match_ids: str) -> None:
    for held in referee.catch_up_free([UUID(match_id) for match_id in match_ids]):
        # Its holder may have read the clock just before the deadline.
        with suppress(Problem):  # The match is gone.
            referee.catch_up(held)
