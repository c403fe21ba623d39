"""Keeps the bots in step with each change to a match, in that change's transaction."""

from typing import Any

from django.dispatch import receiver

from games import shapes, signals
from games.bots import playing, standing_in
from games.bots.models import Absence, Autopilot
from games.models import Event
from games.referee.sitting import Sitting


@receiver(signals.match_saved)
def _follow(sitting: Sitting, events: list[Event], **_: Any) -> None:
    """A move in a match without bots returns from here without a query."""
    snapshot, match = sitting.snapshot, sitting.match
    if not snapshot.takes_bots or match.status == "lobby":
        return
    if match.has_ended:
        if snapshot.has_bots:
            Autopilot.objects.filter(seat__in=snapshot.seats).delete()
            Absence.objects.filter(seat__in=snapshot.seats).delete()
        return
    assert snapshot.game.bot
    told = {event.type: event.public for event in events}
    missed = snapshot.game.bot.missed(snapshot.options, told)
    if missed is None and not snapshot.has_bots and shapes.RosterChanged.event_type not in told:
        return
    pilots, seq = playing.pilots_of(sitting), match.seq
    standing_in.return_seats(sitting, pilots)
    if missed is not None and not snapshot.seats[missed].bot:
        standing_in.count_miss(sitting, snapshot.seats[missed])
    if missed is not None or shapes.RosterChanged.event_type in told:
        standing_in.replace_inactive(sitting)
        standing_in.end_if_only_bots(sitting)
    if match.seq != seq:
        sitting.save()  # This calls the receiver again, with the new roster.
    elif events:  # A secret move causes no event, and must not show in the bots' timing.
        _plan_all(sitting, pilots)


def _plan_all(sitting: Sitting, pilots: list[Autopilot]) -> None:
    by_seat = {pilot.seat: pilot for pilot in pilots}
    may_play = sitting.snapshot.has_bots and standing_in.bots_may_play(sitting)
    for seat in sitting.snapshot.seats:
        pilot = by_seat.get(seat)
        if not seat.bot:
            if pilot:
                pilot.delete()
            continue
        pilot = pilot or Autopilot.objects.create(seat=seat, last_move=sitting.match.move_count)
        earlier = pilot.due_at, pilot.occasion
        if may_play:
            playing.plan(sitting, pilot)
        else:
            pilot.due_at = None
        if (pilot.due_at, pilot.occasion) != earlier:
            pilot.save()
