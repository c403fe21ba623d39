"""A dispute as its parties and its judge see it."""

from typing import Annotated, Literal

from pydantic import Field

from apikit.shapes import Id, ManyLines, Shape, Time, Trimmed, Visible
from games.disputes.models import DisputeStatus, Remedy, RemedyStatus
from games.shapes import Accusation, TournamentPlace
from games.shapes.unions import GameName

LONGEST_TEXT = 4000

Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT), Trimmed, ManyLines, Visible]


class DisputeParty(Shape):
    seat: int
    name: str
    display_name: str


class DisputeDecision(Shape):
    reason: str
    remedy: Remedy
    remedy_status: RemedyStatus | None
    """`waiting` for the match to end, `applied`, or `dropped` as there was no result to change.
    Null for the remedy `none`.
    """
    adjustments: list[int] | None
    """By seat, the points that `adjust` adds. Null for other remedies, and until the match ends."""
    revision: int | None
    """The revision of the result that the remedy made."""
    decided_at: Time


class Dispute(Shape):
    id: Id
    status: DisputeStatus
    match_id: Id
    game: GameName
    tournament: TournamentPlace | None
    accusation: Accusation
    """With the first verdict, which never changes."""
    final_verdict: Literal["caught", "wrong"]
    """The first verdict, or the other one if it was overturned."""
    opener: DisputeParty
    reason: str
    """The opener's side."""
    opened_at: Time
    respondent: DisputeParty
    statement: str | None
    """The respondent's side."""
    answered_at: Time | None
    referee_statement: str | None
    """By the referee or the table that gave the verdict."""
    referee_answered_at: Time | None
    is_your_verdict: bool
    """You gave it, as the referee or a table."""
    can_answer: bool
    """Whether you may send a statement now: the respondent's, or the judge's."""
    answers_as: Literal["respondent", "table", "referee"] | None
    """Whose statement that would be. A `table` sends the respondent's, and `referee` is whoever
    gave the verdict. Null unless `can_answer`.
    """
    decision: DisputeDecision | None
    """Null while `open`."""
