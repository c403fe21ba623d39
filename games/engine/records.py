"""What a move produces besides the next state. Seats are given by number."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from games.engine.disclosure import Disclosure

Judge = Literal["server", "table", "referee"]
Verdict = Literal["pending", "caught", "wrong", "lapsed"]
Reach = Literal["steal", "feint"]
Maker = Literal["person", "stand_in", "bot", "timer", "table"]

PLACED_CARD = "{seat}>{target}"
"""For `Rules.maker_keys`: the move that laid a `GuessRecord`'s card."""


@dataclass(frozen=True, slots=True)
class EmittedEvent:
    """An event that has no number yet."""

    type: str
    data: Disclosure


@dataclass(frozen=True, slots=True)
class SymptomRecord:
    seat: int
    number: int
    picture: str


@dataclass(frozen=True, slots=True)
class GuessRecord:
    guesser: int
    target: int
    number: int
    correct: bool
    points: int


@dataclass(frozen=True, slots=True)
class TurnRecord:
    """A finished turn or round. A game fills the fields that it has."""

    number: int
    seat: int
    started_at: datetime
    summary: Disclosure
    points: int | None
    team_points: int | None = None
    deal: int | None = None
    card: int | None = None
    face_up: bool | None = None
    reach: Reach | None = None
    loudness: int | None = None
    stolen_count: int | None = None
    nectar_count: int | None = None
    caught: bool | None = None
    symptoms: tuple[SymptomRecord, ...] = ()
    guesses: tuple[GuessRecord, ...] = ()


@dataclass(frozen=True, slots=True)
class AccusationRecord:
    id: UUID
    number: int
    turn: int
    accuser: int
    accused: int
    guilty: bool | None
    """What the server knows to be true; None where it can't know."""


@dataclass(frozen=True, slots=True)
class VerdictRecord:
    accusation: UUID
    verdict: Verdict
    judged_by: Judge | None
    note: str


@dataclass(frozen=True, slots=True)
class TurnCorrection:
    number: int
    turn: TurnRecord | None
    """None takes the turn back."""


@dataclass(frozen=True, slots=True)
class AccusationCorrection:
    accusation: UUID
    accuser: int
    accused: int
    verdict: VerdictRecord | None
    """None leaves the verdict as it is."""


Record = TurnRecord | AccusationRecord | VerdictRecord | TurnCorrection | AccusationCorrection


@dataclass(frozen=True, slots=True)
class Outcome:
    scores: tuple[int, ...]
    winners: tuple[int, ...]
