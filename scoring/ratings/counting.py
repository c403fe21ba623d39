"""Counts what was done from some seats in finished matches."""

from collections import Counter, defaultdict
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum

from games.catalog import GAMES
from games.disputes.track_records import FINALLY_CAUGHT
from games.engine.protocol import Game
from games.models import Accusation, Guess, Result, Score, Seat, Turn

Totals = defaultdict[str, Counter[str]]
"""By game, and then by the statistic's name."""

_OWN_TURN = Q(guesser=F("turn__seat"))


def totals_of(seats: QuerySet[Seat]) -> Totals:
    # Only finished matches: a count that moved during play would give a theft away.
    seats = seats.filter(match__status="finished")
    totals: Totals = defaultdict(Counter)

    def add(rows: QuerySet[Any], match: str, **aggregates: Any) -> None:
        for line in rows.values(game=F(f"{match}__game")).annotate(**aggregates):
            totals[line.pop("game")].update(line)

    later = Result.objects.filter(
        match=OuterRef("result__match"), revision__gt=OuterRef("result__revision")
    )
    judged = Accusation.objects.filter(verdict__in=("caught", "wrong"))
    add(
        Score.objects.filter(~Exists(later), seat__in=seats),
        "result__match",
        matches=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
    )
    caught = Count("pk", filter=FINALLY_CAUGHT)
    add(judged.filter(accused__in=seats), "match", times_caught=caught)
    made = judged.filter(accuser__in=seats)
    add(made, "match", accusations=Count("pk"), right_accusations=caught)
    for game in GAMES.values():
        totals[game.name].update(_own_totals(game, seats.filter(match__game=game.name)))
    return totals


def _own_totals(game: Game, seats: QuerySet[Seat]) -> dict[str, int]:
    """One query for each table that the game's statistics read."""
    tables: dict[str, QuerySet[Any]] = {
        "turns": Turn.objects.filter(seat__in=seats),
        "guesses": Guess.objects.filter(guesser__in=seats).alias(own_turn=_OWN_TURN),
    }
    totals: dict[str, int] = {}
    for table, rows in tables.items():
        aggregates = {
            name: Sum(one.sum_of or 1, filter=Q(**one.where), default=0)
            for name, one in game.statistics.items()
            if one.rows == table
        }
        totals |= rows.aggregate(**aggregates) if aggregates else {}
    return totals
