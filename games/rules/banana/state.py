"""The full state of a match of Banana. It is stored: see `games.referee.formats`."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from games.engine.judging import Charge

Phase = Literal["ready", "running", "verdict", "reveal", "over"]


@dataclass(frozen=True, slots=True)
class Board:
    pictures: tuple[int, ...]
    """By slot. Card `c` carries the pictures `2c` and `2c + 1`."""
    pile: tuple[int, ...]
    """The cards not yet used, top first."""
    shuffles: int


@dataclass(frozen=True, slots=True, order=True)
class Placement:
    seat: int
    target: int
    number: int


@dataclass(frozen=True, slots=True)
class Gesture:
    seat: int
    cue: str
    at: datetime
    watched: bool
    """Whether the doctor saw the cue."""


@dataclass(frozen=True, slots=True)
class State:
    phase: Phase
    round: int
    doctor: int
    board: Board
    symptoms: tuple[int | None, ...]
    """By seat; the doctor has none."""
    scores: tuple[int, ...]
    round_started_at: datetime
    deadline: datetime | None
    """The sand or the pause; None while the scoring waits for verdicts."""
    placed: tuple[Placement, ...] = ()
    """Sorted by seat and target, so that their order gives no number away."""
    accusations: tuple[Charge, ...] = ()
    """Those that are pending, oldest first."""
    talkers: tuple[int, ...] = ()
    accusations_made: int = 0
    gestures: tuple[Gesture, ...] = ()
    """This round's latest, oldest first."""
    watching: int | None = None
    """The patient whom the doctor chose last."""
    watching_too: tuple[int, ...] = ()
    """The others that are watched, the oldest choice first."""
    moves_made: tuple[int, ...] = field(default=(), compare=False)
    """By seat, in this round. A replay also counts those that an earlier release did not."""

    @property
    def watching_all(self) -> tuple[int, ...]:
        return () if self.watching is None else (*self.watching_too, self.watching)

    @property
    def patients(self) -> list[int]:
        return [seat for seat in range(len(self.scores)) if seat != self.doctor]
