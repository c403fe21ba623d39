"""A tournament's tables for export. A column keeps its name, kind and position for ever."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from apikit.shapes import Json
from scoring.exports.columns import Batch, Column, Layout
from scoring.exports.meanings import Meaning
from scoring.standings import points
from tournaments import progress, standings
from tournaments.models import Tournament
from tournaments.presentation import show_entrants, show_standings
from tournaments.shapes import Entrant


@dataclass(frozen=True)
class Sheet(Layout):
    rows: Callable[[Tournament], Iterator[Json]]
    """What a row lacks is null."""

    def batches(self, tournament: Tournament) -> Iterator[Batch]:
        """Lazy, so that a download that is refused reads nothing."""
        if rows := list(self.rows(tournament)):
            yield [[row.get(column.name) for row in rows] for column in self.columns]


def _person(entrant: Entrant) -> Json:
    return {"name": entrant.display_name, "user_id": entrant.user_id and str(entrant.user_id)}


def _standings(tournament: Tournament) -> Iterator[Json]:
    rows, entrants = show_standings(tournament).results, show_entrants(tournament)
    for row in (one for one in rows if one.entrant_id in entrants):
        yield row.model_dump(mode="json") | _person(entrants[row.entrant_id])


def _results(tournament: Tournament) -> Iterator[Json]:
    tables = standings.read(progress.tables_of(tournament.pk))
    entrants, game = show_entrants(tournament), tournament.played_game
    for played in tables:
        table, result = played.table, played.result
        earned = points(game.merits(result.scores, result.winners)) if result else []
        # Someone at a table that has not started may have left between the two reads.
        for place in (one for one in played.seated if one.entrant_id in entrants):
            row: Json = {
                "round": table.round.number,
                "table": table.number,
                "match_id": str(table.match_id),
                "seat": place.seat,
                "entrant_id": str(place.entrant_id),
                **_person(entrants[place.entrant_id]),
                "status": table.status,
                "disputed": played.disputed,
            }
            if result:
                row |= {
                    "score": result.scores[place.seat],
                    "points": float(earned[place.seat]),
                    "won": place.seat in result.winners,
                    "result_revision": result.revision,
                }
            yield row


STANDINGS = Sheet(
    "standings",
    (
        Column("rank", "integer"),
        Column("entrant_id", "id"),
        Column("name", "text"),
        Column("points", "decimal"),
        Column("matches", "integer"),
        Column("wins", "integer"),
        Column("withdrawn", "boolean"),
        Column("provisional", "boolean"),
        Column("user_id", "id", nullable=True),
    ),
    _standings,
)

RESULTS = Sheet(
    "results",
    (
        Column("round", "integer"),
        Column("table", "integer"),
        Column("match_id", "id"),
        Column("seat", "integer"),
        Column("entrant_id", "id"),
        Column("name", "text"),
        Column("score", "integer", nullable=True),
        Column("points", "decimal", nullable=True),
        Column("won", "boolean", nullable=True),
        Column("result_revision", "integer", nullable=True),
        Column("status", "text"),
        Column("disputed", "boolean"),
        Column("user_id", "id", nullable=True),
    ),
    _results,
)

SHEETS = {sheet.name: sheet for sheet in (STANDINGS, RESULTS)}

_ENTRANT = {
    "entrant_id": "The entrant",
    "name": "With a number where two would look alike",
    "user_id": "Null for an entry that nobody has claimed",
}
MEANINGS = {
    "standings": Meaning(
        "A row for each entrant in the standings, best first.",
        {
            **_ENTRANT,
            "rank": "Equals share one",
            "points": "Over all rounds",
            "matches": "How many they have finished",
            "wins": "How many they have won",
            "withdrawn": "They have left the tournament",
            "provisional": "A dispute is open at one of their tables",
        },
    ),
    "results": Meaning(
        "A row for each seat of each table, by round, table and seat.",
        {
            **_ENTRANT,
            "round": "The round's number",
            "table": "The table's number",
            "match_id": "The latest that was opened for the table",
            "seat": "The entrant's seat",
            "score": "In the game's own points. This and the next three are null unless `status` "
            "is `finished`",
            "points": "What the seat earned for the standings",
            "won": "The seat is among the winners",
            "result_revision": "1 as played, and one more for each change",
            "status": "The match's, or `cancelled`",
            "disputed": "A dispute may still change this table's result",
        },
    ),
}
