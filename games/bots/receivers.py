"""Keeps the bots in step with each change to a match, in that change's transaction."""

from typing import Any

from django.dispatch import receiver

from games import shapes, signals
from games.bots import pilots, playing, standing_in
from games.bots.models import Absence, Autopilot
from games.bots.pilots import Pilots
from games.models import Event, Move
from games.referee.sitting import Sitting


@receiver(signals.match_saved)
def _follow(sitting: Sitting, events: list[Event], moves: list[Move], **_: Any) -> None:
    """A move in a match without bots returns from here without a query."""
    snapshot, match = sitting.snapshot, sitting.match
    if not snapshot.takes_bots or match.status == "lobby":
        return
    if match.has_ended:
        if snapshot.has_bots:
            _dismiss_all(sitting)
        return
    assert snapshot.game.bot
    told = {event.type: event.public for event in events}
    missed = snapshot.game.bot.missed(snapshot.options, told)
    roster_may_change = missed is not None or shapes.RosterChanged.event_type in told
    if not (roster_may_change or snapshot.has_bots):
        return
    with pilots.loaded([sitting]) as by_sitting:
        seated, seq = by_sitting[sitting], match.seq
        standing_in.return_seats(sitting, seated, moves)
        if missed is not None and not snapshot.seats[missed].bot:
            standing_in.count_miss(sitting, snapshot.seats[missed])
        if roster_may_change:
            standing_in.replace_inactive(sitting)
            standing_in.end_if_only_bots(sitting)
        if match.seq != seq:
            sitting.save()  # This calls the receiver again, with the new roster.
        elif events:  # A secret move causes no event, and must not show in the bots' timing.
            # A bot's own move changes nothing that would stop the bots.
            goes_on = not roster_may_change and any(move.seat_number in seated for move in moves)
            may_play = goes_on or (snapshot.has_bots and standing_in.bots_may_play(sitting))
            _plan_all(sitting, seated, may_play)


def _plan_all(sitting: Sitting, seated: Pilots, may_play: bool) -> None:
    for seat in sitting.snapshot.seats:
        if not seat.bot:
            if pilot := seated.pop(seat.number, None):
                pilot.delete()
            continue
        if seat.number not in seated:
            last_move = sitting.match.move_count
            seated[seat.number] = Autopilot.objects.create(seat=seat, last_move=last_move)
        if may_play:
            playing.plan(sitting, seat.number, seated[seat.number])
        else:
            seated[seat.number].due_at = None


def _dismiss_all(sitting: Sitting) -> None:
    with pilots.loaded([sitting]) as by_sitting:
        by_sitting[sitting].clear()
    Autopilot.objects.filter(seat__in=sitting.snapshot.seats).delete()
    Absence.objects.filter(seat__in=sitting.snapshot.seats).delete()
