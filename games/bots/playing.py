"""Has the bots act. `Autopilot.due_at` is the truth, and any number of workers may look at it."""

import logging
import random
from datetime import timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction

from apikit import clock
from games import referee
from games.bots.models import Autopilot
from games.bots.player import BotPlayer, Plan
from games.engine.chance import Chance
from games.referee.sitting import Sitting

logger = logging.getLogger(__name__)

BATCH = 100
AFTER_FAILURE = timedelta(seconds=10)


def pilots_of(sitting: Sitting) -> list[Autopilot]:
    """Each with the sitting's own `seat`."""
    seats = {seat.pk: seat for seat in sitting.snapshot.seats}
    pilots = list(Autopilot.objects.filter(seat__in=list(seats)))
    for pilot in pilots:
        pilot.seat = seats[pilot.seat_id]
    return pilots


def plan(sitting: Sitting, pilot: Autopilot) -> None:
    """The caller saves the pilot."""
    assert sitting.snapshot.position
    earlier = Plan(pilot.due_at, pilot.occasion)
    later = _mind(sitting, pilot).plan(earlier, sitting.snapshot.position, sitting.now)
    pilot.due_at, pilot.occasion = later.due_at, later.occasion


def move_due() -> None:
    """The worker's periodic job. A plain read, so an idle worker takes no lock."""
    due = Autopilot.objects.filter(due_at__lte=clock.now()).order_by("due_at")
    match_ids = list(due.values_list("seat__match", flat=True)[:BATCH])
    random.shuffle(match_ids)  # So that workers do not queue for the same match.
    for match_id in match_ids:
        try:
            _move(match_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("A bot of match %s could not move; the others go on.", match_id)
            with transaction.atomic():
                due.filter(seat__match=match_id).update(due_at=clock.now() + AFTER_FAILURE)


def _move(match_id: UUID) -> None:
    with referee.locked(match_id) as sitting:
        # Read under the lock: another worker, a timer or the player may have been first.
        due = [one for one in pilots_of(sitting) if one.due_at and one.due_at <= sitting.now]
        if not due:
            return
        pilot = min(due, key=lambda one: one.due_at or sitting.now)
        mind, position = _mind(sitting, pilot), sitting.snapshot.position
        assert position
        if action := mind.choose(position, sitting.now):
            sitting.act(mind.viewer, action, None)
            if sitting.match.rated:  # It must reach its result, not be abandoned as idle.
                sitting.person_acted()
        pilot.due_at, pilot.last_move = None, sitting.match.move_count
        plan(sitting, pilot)
        pilot.save()


def _mind(sitting: Sitting, pilot: Autopilot) -> BotPlayer:
    snapshot = sitting.snapshot
    assert snapshot.game.bot
    return BotPlayer(
        snapshot.game.bot, snapshot.driver, pilot.seat.number, Chance(pilot.secret.encode())
    )
