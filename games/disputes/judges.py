"""How often a referee's or a table's verdicts contradict the server, or are overturned.

Only matches that have ended count. Of one in play, a count would tell what the server knows.
"""

from dataclasses import dataclass, fields
from typing import Any

from django.db.models import Count, QuerySet

from games.disputes.track_records import OVERTURNED, contradicts_server
from games.models import Accusation, Match

_COUNTS = {
    "verdicts": Count("pk"),
    "checked": Count("guilty"),
    "contradicted": Count("pk", filter=contradicts_server()),
    "disputed": Count("dispute"),
    "overturned": Count("pk", filter=OVERTURNED),
}


@dataclass(frozen=True)
class Tally:
    verdicts: int = 0
    checked: int = 0
    """Those on which the server knows the truth."""
    contradicted: int = 0
    disputed: int = 0
    overturned: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, one.name) + getattr(other, one.name) for one in fields(self)))

    @property
    def contradicted_share(self) -> float | None:
        return self.contradicted / self.checked if self.checked else None

    @property
    def overturned_share(self) -> float | None:
        return self.overturned / self.verdicts if self.verdicts else None


def verdicts() -> QuerySet[Accusation]:
    """Those that a user gave."""
    # Exactly the open matches are due, and an index holds only those. That saves a join.
    in_play = Match.objects.filter(due_at__isnull=False).values("pk")
    given = Accusation.objects.filter(judge__isnull=False, judged_by__in=("referee", "table"))
    return given.exclude(match__in=in_play)


def tallies(among: QuerySet[Accusation], *by: str) -> dict[tuple[Any, ...], Tally]:
    rows = among.values_list(*by).annotate(**_COUNTS).order_by()
    return {tuple(row[: len(by)]): Tally(*row[len(by) :]) for row in rows}


def faulted(among: QuerySet[Accusation]) -> QuerySet[Accusation]:
    """Those that contradict the server or were overturned, latest first."""
    rows = among.filter(contradicts_server() | OVERTURNED).order_by("-raised_at", "-number")
    return rows.select_related("match", "accuser", "accused", "dispute").defer("match__state")
