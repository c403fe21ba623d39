"""What a table has reported of a match of Moth. All else is worked out from it by `tally`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from games.engine.sheet import Sheet
from games.rules.moth.state import Pile

Phase = Literal["turn", "verdict", "count", "over"]


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    seat: int
    started_at: datetime
    after_gap: bool = False
    """Unreported turns came before it."""
    ended_at: datetime | None = None
    card: int | None = None
    nectar_count: int | None = None
    """None where the table left it to follow from the card."""
    nectar: Pile | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    turns: tuple[Turn, ...] = ()
    """The finished ones."""
    nectar: tuple[Pile, ...] | None = None
    """By seat, once counted."""
    exact: bool = False
    """The count said that all of this nectar came from reported turns."""
    scores: tuple[int, ...] | None = None
    """By seat, if the count gave only these. The piles are then empty."""

    @property
    def points(self) -> tuple[int, ...]:
        return self.scores or tuple(sum(pile) for pile in self.nectar or ())


@dataclass(frozen=True, slots=True, kw_only=True)
class State(Sheet):
    first_seat: int
    deals: tuple[Deal, ...]
    turn: Turn
    """The one being played."""

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def banked(self) -> tuple[int, ...]:
        counts = [deal.points for deal in self.deals if deal.nectar]
        return tuple(sum(points[seat] for points in counts) for seat in range(self.players))

    @property
    def next_in_order(self) -> int:
        turns = self.deal.turns
        seat = turns[-1].seat + 1 if turns else self.first_seat + len(self.deals) - 1
        return seat % self.players

    @property
    def follows_each_turn(self) -> bool:
        """Whether the server knows whose turn it is, rather than hearing only of accusations."""
        return bool(self.deal.turns) and not self.turn.after_gap

    def caught_in(self, turn: Turn) -> bool:
        return "caught" in self.verdicts_in(turn.number)
