"""What clients are told about a tournament."""

from typing import Literal

from apikit.shapes import Id, Json, Shape, Time
from games.engine.protocol import Cards
from games.engine.records import Judge
from games.models import Status
from games.shapes import Result
from games.shapes.unions import GameName
from notices.shapes import NoticeData
from tournaments.pairing import Method

TournamentStatus = Literal["open", "playing", "finished"]
TournamentRole = Literal["player", "spectator", "referee"]
TableStatus = Literal[Status, "cancelled"]
TournamentChange = Literal["changed", "entrants", "entry", "round", "table", "standings", "closed"]


class TournamentReferee(Shape):
    user_id: Id
    name: str


class TournamentViewer(Shape):
    """The caller's part in a tournament."""

    is_organiser: bool
    role: TournamentRole | None
    """Null for an organiser who neither plays nor judges, and for someone who has just left."""
    entrant_id: Id | None
    table: int | None
    """Where you sit in the latest round."""
    match_id: Id | None
    """That table's."""


class Tournament(Shape):
    """Rounds of one game at several tables."""

    id: Id
    code: str
    """Admits entrants and spectators."""
    name: str
    """Empty once its organiser has been deleted."""
    status: TournamentStatus
    """`open` before the first round. `finished` after the last, or once it is closed."""
    game: GameName
    cards: Cards
    """A table at which someone has no user always has physical cards."""
    judge: Judge | None
    """Null: the referee if there is one, and otherwise the server or the table."""
    options: Json
    """Without those that fix what is shuffled."""
    pairing: Method
    table_size: int
    rounds: int
    """How many are planned."""
    round: int
    """The latest that was opened, or 0."""
    open_tables: int
    """Those of that round that wait or play. The next round needs it to be 0."""
    takes_entries: bool
    """Whether the code admits new entrants."""
    entrants: int
    """How many have entered and not withdrawn."""
    organiser_id: Id | None
    referee: TournamentReferee | None
    you: TournamentViewer
    created_at: Time
    closed_at: Time | None


class Entrant(Shape):
    id: Id
    name: str
    display_name: str
    """`name`, with a number where two would look alike."""
    user_id: Id | None
    """Null for someone who was entered by name, until they claim the entry."""
    withdrawn: bool
    """Is not paired, and stays in the standings."""
    sits_out_round: int | None
    """The one round for which they are not paired."""


class TournamentTable(Shape):
    number: int
    match_id: Id
    """It changes whenever the organiser changes the table, as that opens a new lobby."""
    entrants: list[Id]
    """In seat order. The first moves first, or is the doctor."""
    not_ready: list[Id]
    """In a lobby: those who have a user, and have not yet come to it."""
    status: TableStatus
    """Its match's, or `cancelled`. Only a `finished` one counts."""
    cards: Cards
    judge: Judge
    result: Result | None
    disputed: bool
    """A dispute of one of its verdicts is open, or was decided while the match is still in play.
    False at a table that can no longer count."""


class TournamentRound(Shape):
    number: int
    tables: list[TournamentTable]
    opened_at: Time


class TournamentStanding(Shape):
    entrant_id: Id
    name: str
    display_name: str
    rank: int
    """By points, then wins. Equals share one."""
    points: float
    """For each match, 100 times the share of the other seats beaten, a tie counting half."""
    matches: int
    wins: int
    withdrawn: bool
    provisional: bool
    """A dispute is open at one of this entrant's tables."""


class TournamentStandings(Shape):
    results: list[TournamentStanding]
    """Best first."""
    next: str | None
    """Always null: one page holds them all."""
    provisional: bool
    """A dispute is open, so any rank may still change."""


class TournamentChanged(NoticeData):
    """A tournament of yours has changed. Fetch what you show of it."""

    tournament_id: Id
    change: TournamentChange
    """`entry`: the organiser has changed or removed your own. That and `closed` arrive unread."""
