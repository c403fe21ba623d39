"""Reads who sat where and how it ended. No score is stored, so rulings need no bookkeeping."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from uuid import UUID

from django.db.models import Q, QuerySet

from games.disputes.models import Dispute
from games.models.match import WITHOUT_RESULT
from games.presentation import current_results
from games.shapes import Result
from scoring.standings import Placing, Standing, standings
from tournaments.models import Entrant, Place, Table, Tournament


@dataclass(frozen=True)
class Seated:
    entrant_id: UUID
    seat: int
    ready: bool


@dataclass(frozen=True)
class PlayedTable:
    table: Table
    seated: Sequence[Seated]
    """In seat order."""
    result: Result | None
    """None unless it counts."""
    disputed: bool


def read(tables: QuerySet[Table]) -> list[PlayedTable]:
    """`tables` come from `progress.tables_of`."""
    rows = list(tables)
    places = Place.objects.filter(table__in=tables.values("pk")).order_by("seat__number")
    seated: dict[UUID, list[Seated]] = defaultdict(list)
    for match_id, *place in places.values_list(
        "seat__match", "entrant", "seat__number", "seat__ready"
    ):
        seated[match_id].append(Seated(*place))  # type: ignore[arg-type]
    results = current_results([table.match for table in rows if not table.is_cancelled])
    # In play a decided one counts too: its remedy may be waiting, and whether it is, is secret.
    is_unsettled = Q(status="open") | Q(match__status="playing")
    disputes = Dispute.objects.filter(is_unsettled, match__in=tables.values("match"))
    disputes = disputes.exclude(match__status__in=WITHOUT_RESULT)
    disputed = set(disputes.values_list("match", flat=True))
    return [
        PlayedTable(
            table,
            seated[table.match_id],
            results.get(table.match_id),
            table.match_id in disputed and not table.is_cancelled,
        )
        for table in rows
    ]


def rank(
    tournament: Tournament, entrants: Collection[Entrant], played: Sequence[PlayedTable]
) -> list[Standing[UUID]]:
    """Whoever has finished no match comes last, unless they have withdrawn."""
    listed, tables = {one.pk for one in entrants if not one.is_erased}, []
    for one in played:
        if result := one.result:
            at = {
                place.seat: place.entrant_id for place in one.seated if place.entrant_id in listed
            }
            merits = tournament.played_game.merits(result.scores, result.winners)
            tables.append(
                [
                    Placing(at.get(seat), merit, seat in result.winners)
                    for seat, merit in enumerate(merits)
                ]
            )
    rows = standings(tables)
    ranked = {row.entrant for row in rows}
    last = 1 + sum(bool(row.points or row.wins) for row in rows)
    unranked = [one.pk for one in entrants if not (one.pk in ranked or one.withdrawn)]
    return rows + [Standing(entrant_id, last, Fraction(), 0, 0) for entrant_id in unranked]
