"""What a match of Banana tells its viewers. Each docstring says how the event changes `state`."""

from typing import Literal

from apikit.shapes import Shape, Time, omitted
from games.engine.disclosure import EventData
from games.rules.banana.board import BoardChange
from games.rules.banana.pictures import Picture
from games.rules.banana.score import Diagnosis


class RoundStarted(EventData):
    """The board and the symptoms are new.

    The phase is `ready`; `placed`, `talkers`, `gestures` and `diagnoses` are emptied.
    """

    round: int
    doctor: int
    change: BoardChange
    board: list[Picture]
    automatic: bool
    """The timer did it."""
    symptom: int | None = omitted()
    """Yours, if you are a patient."""
    symptoms: list[int | None] | None = omitted()
    """After the match: all of them by seat, with null for the doctor."""


class HourglassFlipped(EventData):
    """The sand runs until this event's `deadline`. The phase is `running`."""

    round: int
    automatic: bool
    """The timer did it."""


class CardPlaced(EventData):
    """A card of `seat` lies before `target`, in place of any that `seat` had there.

    It left `moved_from`.
    """

    round: int
    seat: int
    target: int
    moved_from: int | None
    number: int | None = omitted()
    """If yours."""


class CardWithdrawn(EventData):
    """The card of `seat` before `target` left `placed`."""

    round: int
    seat: int
    target: int
    number: int | None = omitted()
    """If yours."""


class GestureMade(EventData):
    """A patient sent a cue. It joins `gestures`, which keeps each patient's last 8."""

    round: int
    seat: int
    cue: str | None = omitted()
    """If you are a patient, or the doctor who was watching that one."""


class ScoringDelayed(EventData):
    """The sand ran out while an accusation was pending. The phase is `verdict`."""

    round: int


class RoundScored(EventData):
    """All cards were shown.

    Sets `diagnoses`, the scores and every number in `placed`. The phase is `reveal`, or `over`
    after the `last`, which also empties `gestures`. The doctor's `watching` ends.
    """

    round: int
    last: bool
    diagnoses: list[Diagnosis]
    """Patient by patient, starting left of the doctor."""
    points: list[int]
    """By seat, for this round."""
    scores: list[int]
    """By seat, for all rounds so far."""
    doctor_score: int
    patients_score: int


class BananaRound(Shape):
    """A finished round of Banana."""

    type: Literal["banana"] = "banana"
    number: int
    doctor: int
    board: list[Picture]
    diagnoses: list[Diagnosis]
    points: list[int]
    """By seat."""
    started_at: Time
    ended_at: Time


class PhysicalBananaRound(Shape):
    """A finished round of Banana, as the table reported it."""

    type: Literal["physical_banana"] = "physical_banana"
    number: int
    doctor: int
    diagnoses: list[Diagnosis]
    points: list[int]
    """By seat."""
    started_at: Time
    ended_at: Time
