"""Celery tasks. Each takes ids and can safely run twice, late or never."""

from uuid import UUID

from celery import shared_task

from apikit import clock
from games import referee
from games.models import Match


@shared_task
def apply_deadline(match_id: str) -> None:
    # Most timers are overtaken by a move, and this spares them the lock.
    if Match.objects.filter(pk=match_id, due_at__lte=clock.now()).exists():
        referee.catch_up(UUID(match_id))
