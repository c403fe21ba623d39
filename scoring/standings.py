"""The standings over several matches, of any games and table sizes. Pure."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

Entrant = TypeVar("Entrant", bound=Hashable)

POINTS_FOR_BEATING_ALL = 100


@dataclass(frozen=True)
class Placing(Generic[Entrant]):
    """How one seat ended a match."""

    entrant: Entrant | None
    """None for a seat that gets no row. The others still beat it, or lose to it."""
    merit: int
    won: bool


@dataclass(frozen=True)
class Standing(Generic[Entrant]):
    entrant: Entrant
    rank: int
    points: Fraction
    """Exact, so that equal sums of thirds and sevenths tie."""
    matches: int
    wins: int


def points(merits: Sequence[int]) -> list[Fraction]:
    """By seat: 100 times the share of the other seats that it beat, a tie counting half."""
    halves = (sum((own > other) + (own >= other) for other in merits) - 1 for own in merits)
    return [Fraction(POINTS_FOR_BEATING_ALL * won, 2 * (len(merits) - 1)) for won in halves]


def standings(tables: Iterable[Sequence[Placing[Entrant]]]) -> list[Standing[Entrant]]:
    """Best first, by points and then wins. Equals share a rank, in order of first appearance."""
    earned: dict[Entrant, list[Fraction]] = defaultdict(list)
    wins: dict[Entrant, int] = defaultdict(int)
    for table in tables:
        for placing, gain in zip(table, points([one.merit for one in table]), strict=True):
            if placing.entrant is not None:
                earned[placing.entrant].append(gain)
                wins[placing.entrant] += placing.won
    totals = {one: (sum(gains, Fraction()), wins[one]) for one, gains in earned.items()}
    ranks: dict[tuple[Fraction, int], int] = {}
    rows = []
    for place, one in enumerate(sorted(totals, key=totals.__getitem__, reverse=True), start=1):
        rank = ranks.setdefault(totals[one], place)
        rows.append(Standing(one, rank, totals[one][0], len(earned[one]), wins[one]))
    return rows
