"""The job that has the bots act."""

import logging
from datetime import timedelta

from apikit.jobs.job import Job
from games.bots.models import Autopilot
from games.bots.player import BotPlayer, Plan
from games.engine.chance import Chance
from games.referee import uptime
from games.referee.sitting import Sitting
from games.tasks import claim_each

BOTS = Job(
    "bots",
    logging.getLogger(__name__),
    every=0.25,  # Less than a bot's shortest delay, so that its task is published in time.
    rows=Autopilot.objects.all(),
    due_at="due_at",
    key="seat__match",
    look_ahead=timedelta(seconds=0.4),
)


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
    later = _player(sitting, pilot).plan(earlier, sitting.snapshot.position, sitting.now)
    pilot.due_at, pilot.occasion = later.due_at, later.occasion


@BOTS.does
def move_due() -> None:
    for match_ids in BOTS.due_keys():
        if uptime.is_down():
            return
        claim_each(BOTS, match_ids, _move)


def _move(sitting: Sitting) -> None:
    # Read under the lock: another worker, a timer or the player may have been first.
    due = [one for one in pilots_of(sitting) if one.due_at and one.due_at <= sitting.now]
    if not due:
        return
    pilot = min(due, key=lambda one: one.due_at or sitting.now)
    player, position = _player(sitting, pilot), sitting.snapshot.position
    assert position
    if action := player.choose(position, sitting.now):
        sitting.act(player.viewer, action, None)
        if sitting.match.rated:  # It must reach its result, not be abandoned as idle.
            sitting.person_acted()
    pilot.due_at, pilot.last_move = None, sitting.match.move_count
    plan(sitting, pilot)
    pilot.save()


def _player(sitting: Sitting, pilot: Autopilot) -> BotPlayer:
    snapshot = sitting.snapshot
    assert snapshot.game.bot
    return BotPlayer(
        snapshot.game.bot, snapshot.driver, pilot.seat.number, Chance(pilot.secret.encode())
    )
