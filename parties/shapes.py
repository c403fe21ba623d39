"""What clients are told about a party."""

from typing import Literal

from apikit.shapes import Id, Shape, Time
from games.engine.disclosure import Role
from games.models import Status
from notices.shapes import NoticeData

PartyChange = Literal[
    "joined", "left", "removed", "changed", "host", "match", "standings", "closed"
]


class PartyMember(Shape):
    user_id: Id
    name: str
    display_name: str
    """`name`, with a number where two in the party would look alike. Its matches show the same."""
    role: Role
    sits_out: bool
    """A player who watches for now. The server also sets it for one who is plainly gone."""


class PartyStanding(Shape):
    user_id: Id | None
    """Null for someone who was seated by name."""
    name: str
    display_name: str
    rank: int
    """By points, then wins. Equals share one."""
    points: float
    """For each match, 100 times the share of the other seats beaten, a tie counting half."""
    matches: int
    wins: int


class Party(Shape):
    """The same people, match after match."""

    id: Id
    code: str
    """Admits players and spectators until the party closes."""
    name: str
    """Empty if it was given none."""
    creator_id: Id | None
    host_id: Id | None
    """Null once everyone has left."""
    members: list[PartyMember]
    """In order of joining."""
    match_id: Id | None
    """The latest match. You are not in it if you came after its end, or have left it."""
    match_status: Status | None
    """The latest match's."""
    standings: list[PartyStanding]
    """Best first: all who have finished a match, bots aside, even if they have gone home."""
    created_at: Time
    closed_at: Time | None


class PartyChanged(NoticeData):
    """A party of yours has changed. Fetch it, unless you are the one who left or was removed."""

    party_id: Id
    change: PartyChange
    """`match` tells that one has been opened, has started or has ended. It and `standings` go only
    to those who are not in the match concerned."""
