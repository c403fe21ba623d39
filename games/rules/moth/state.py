"""The full state of a match of Moth. It is stored: see `games.referee.formats`."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from games.engine.judging import Charge, Evidence
from games.engine.records import Reach

Phase = Literal["lay", "cheat", "verdict", "penalty", "over"]
Pile = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    seat: int
    started_at: datetime
    laid: int | None = None
    face_up: bool = False
    reach: Reach | None = None
    stolen: Pile = ()
    stolen_returned: bool = False
    loudness: int | None = None
    catch_until: datetime | None = None
    accused: bool = False
    """Whether the present moment, before the rustle or after it, has been accused."""
    caught: bool = False

    @property
    def kept_count(self) -> int:
        return 0 if self.stolen_returned else len(self.stolen)

    @property
    def guilty(self) -> bool:
        return bool(self.stolen)

    @property
    def evidence(self) -> Evidence:
        return Evidence(reach=self.reach, stolen_count=len(self.stolen))


@dataclass(frozen=True, slots=True)
class State:
    phase: Phase
    deal: int
    turn: Turn
    hands: tuple[Pile, ...]
    """By seat, each lowest first."""
    garden: Pile
    """Top first."""
    nectar: tuple[Pile, ...]
    played: Pile
    """The cards of this deal's finished turns."""
    banked: tuple[int, ...]
    """By seat, the points of finished deals."""
    deadline: datetime | None
    accusation: Charge | None = None
    accusations_made: int = 0

    @property
    def payer(self) -> int | None:
        if self.accusation is None or self.phase != "penalty":
            return None
        return self.accusation.accused if self.turn.caught else self.accusation.accuser

    @property
    def charges(self) -> tuple[Charge, ...]:
        return (self.accusation,) if self.accusation else ()
