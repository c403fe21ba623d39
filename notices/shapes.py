"""The notices about matches. They hold only what their reader could see in the match."""

from typing import Literal

from apikit.shapes import Id, Time, omitted
from games.engine.disclosure import Role
from games.shapes import Result, TournamentPlace
from games.shapes.notices import NoticeData as NoticeData
from games.shapes.unions import GameName


class _AboutMatch(NoticeData):
    match_id: Id
    game: GameName


class MatchOpened(_AboutMatch):
    """A rematch, a party or a tournament has put you into a lobby."""

    role: Role
    party_id: Id | None
    tournament: TournamentPlace | None = None
    previous_match_id: Id | None
    """The match whose `rematch_id` this is."""


# Two have longer names, as an event has each short one in the OpenAPI document.
class OwnMatchStarted(_AboutMatch):
    """A match that you are in has started."""

    notice_type = "match_started"


class MatchEnded(_AboutMatch):
    """A match that you are in has ended. It comes again if an ended match is voided."""

    status: Literal["finished", "abandoned", "void"]


class YourTurn(_AboutMatch):
    """It is your move, and you are not connected to the match."""

    turn: int
    """The turn or the round."""
    deadline: Time | None


class VerdictWanted(_AboutMatch):
    """An accusation waits for your verdict."""

    accusation_id: Id
    deadline: Time | None


class _AboutDispute(_AboutMatch):
    dispute_id: Id
    """Those who speak for a party can read the dispute, and so can a referee who judged it."""
    accusation_id: Id


class DisputeOpened(_AboutDispute):
    """A verdict that concerns you, or that you gave, is disputed."""


class DisputeAnswered(_AboutDispute):
    """The other party to a dispute, or the referee, has given a statement."""


class DisputeDecided(_AboutDispute):
    """An admin has ruled on a dispute."""

    status: Literal["stands", "overturned"] | None = omitted()
    """Only for those who can read the dispute."""


class RulingPublished(_AboutMatch):
    """An ended match that you were in has a new entry in `rulings`, and the same result."""


class OwnResultRevised(_AboutMatch):
    """The result of a match that you were in has changed."""

    notice_type = "result_revised"

    result: Result | None
    """Null if the match was voided."""
    reason: str


class TransferCodeUsed(NoticeData):
    """Another device has logged in as you with a transfer code."""

    token_id: Id
    """Its token, which `DELETE tokens/{id}/` revokes."""
