"""What a table has reported of a match of Banana. The scores are worked out from it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from games.engine.sheet import Sheet
from games.rules.banana.state import Placement

Phase = Literal["ready", "running", "verdict", "reveal", "over"]


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    started_at: datetime
    symptoms: tuple[int | None, ...]
    """By seat; None for the doctor and for a patient who is not yet reported."""
    placed: tuple[Placement, ...] = ()
    ended_at: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class State(Sheet):
    doctor: int
    hourglass: Literal["ready", "running", "empty"]
    rounds: tuple[Round, ...]
    """The last is the one being played."""
    scores: tuple[int, ...]

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def phase(self) -> Phase:
        if self.ended_at:
            return "over"
        if self.hourglass != "empty":
            return self.hourglass
        return "verdict" if self.pending else "reveal"

    @property
    def patients(self) -> list[int]:
        """In the order of the reveal: from the doctor's left."""
        return [(self.doctor + step) % self.players for step in range(1, self.players)]

    @property
    def unreported(self) -> list[int]:
        return [seat for seat in self.patients if self.round.symptoms[seat] is None]

    def accused_in(self, number: int, *verdicts: str) -> list[int]:
        return [one.accused for one in self.charges_in(number) if one.verdict in verdicts]
