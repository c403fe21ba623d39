"""When a bot takes a player's seat, when it gives it back, and the end when only bots are left."""

from games.bots.models import Absence
from games.bots.pilots import Pilots
from games.lobby import roster
from games.models import Move, Seat
from games.referee.sitting import Sitting

MISSES_ALLOWED = 1


def count_miss(sitting: Sitting, seat: Seat) -> None:
    absence = Absence.objects.filter(seat=seat).first()
    misses = absence.misses if absence and not _has_moved(sitting, seat, absence.last_move) else 0
    Absence(seat=seat, misses=misses + 1, last_move=sitting.match.move_count).save()


def return_seats(sitting: Sitting, seated: Pilots, moves: list[Move]) -> None:
    """To the players who made any of these new moves themselves."""
    for number, pilot in seated.items():
        seat = sitting.snapshot.seats[number]
        own = (move.seat_number == number and move.number > pilot.last_move for move in moves)
        if seat.bot and seat.user_id and any(own):
            roster.give_back(sitting, seat)


def replace_inactive(sitting: Sitting) -> None:
    """If everyone is inactive, as when a room's network fails, the last player keeps the seat.

    Bots would play on without that player, so an unrated match with bots waits.
    """
    for seat in _inactive(sitting):
        is_last = len(_people(sitting)) == 1
        if is_last and not _has_requested_bot(sitting):
            return
        Absence.objects.filter(seat=seat).delete()
        if is_last and not sitting.match.rated:
            if sitting.match.paused_at is None:
                sitting.wait()
        else:
            seat.bot = True
            seat.save(update_fields=["bot"])
            roster.tell_change(sitting, "replaced", seat, "player")


def bots_may_play(sitting: Sitting) -> bool:
    """Stand-ins move only while some person plays. Otherwise the timers make the moves."""
    if _has_requested_bot(sitting):
        return True
    inactive = _inactive(sitting)
    return any(_has_moved(sitting, seat) for seat in _people(sitting) if seat not in inactive)


def end_if_only_bots(sitting: Sitting) -> None:
    if not _people(sitting):
        sitting.abandon("empty")


def _people(sitting: Sitting) -> list[Seat]:
    return [seat for seat in sitting.snapshot.seats if not seat.bot]


def _has_requested_bot(sitting: Sitting) -> bool:
    """One that the host added, or that stands in for a player who chose to leave."""
    return any(seat.bot and (seat.left_at or not seat.user_id) for seat in sitting.snapshot.seats)


def _inactive(sitting: Sitting) -> list[Seat]:
    people = {seat.pk: seat for seat in _people(sitting)}
    absences = Absence.objects.filter(seat__in=list(people), misses__gt=MISSES_ALLOWED)
    return [
        people[absence.seat_id]
        for absence in absences.order_by("last_move")
        if not _has_moved(sitting, people[absence.seat_id], absence.last_move)
    ]


def _has_moved(sitting: Sitting, seat: Seat, after: int = 0) -> bool:
    """An unseen action does not count: the others could tell it from what the bots then do."""
    bot = sitting.snapshot.game.bot
    assert bot
    moves = sitting.match.moves.filter(seat_number=seat.number, number__gt=after)
    return moves.exclude(action__type__in=bot.unseen).exists()
