"""What clients are told about any match, whatever its game: people, results and their events."""

from typing import Literal

from apikit.shapes import Id, Json, Shape, Time, omitted
from games.engine.disclosure import EventData, Role
from games.engine.records import Judge, Verdict

RosterChange = Literal["joined", "left", "returned", "removed", "changed", "replaced"]
AbandonReason = Literal["idle", "empty", "replaced", "cancelled"]
Unrated = Literal["bots", "fixed_chance", "physical_cards", "judge", "short_timers", "not_ready"]

RevisionCause = Literal["ruling", "admin", "organiser", "table"]


class Seat(Shape):
    id: Id
    """Stays the same when the seats close up in the lobby."""
    seat: int
    name: str
    """As it was typed."""
    display_name: str
    """The one to show: `name`, numbered where two in the match would look alike: `Sara (2)`."""
    user_id: Id | None
    is_host: bool
    left: bool
    """The player has left the match in play, and may come back."""
    bot: bool
    """A bot plays it. If it has a `user_id`, only until that player acts or joins again."""
    ready: bool | None = omitted()
    """Its user asked for this very match, and is not gone from its lobby. Final at the start.

    Absent only from events that an earlier release wrote.
    """
    entropy: str
    """The player's share of the shuffle."""


class Official(Shape):
    """A table or the referee."""

    user_id: Id
    role: Role
    name: str
    is_host: bool


class TournamentPlace(Shape):
    """Names a tournament's match: round 2, table 5."""

    id: Id
    """The tournament's."""
    round: int
    table: int


class Result(Shape):
    scores: list[int]
    """By seat. In Banana a patient's score is what their own guesses earned the team."""
    winners: list[int]
    revision: int
    """1 as played; a later ruling adds one."""


class Revision(Shape):
    """A change of a match's result, or its voiding."""

    revision: int
    cause: RevisionCause
    """A `ruling` on a dispute; an `admin` voided the match; a tournament's `organiser` entered
    other scores or cancelled the table; the `table` corrected a report."""
    dispute_id: Id | None
    """For a ruling: its entry in `rulings`."""
    reason: str
    """The admin's own words for `ruling` and `admin`, and otherwise a fixed English sentence."""
    scores_before: list[int] | None
    """By seat. Null if a match without a result was voided."""
    scores: list[int] | None
    """Null if it voided the match."""
    at: Time


class Ruling(Shape):
    """An admin's decision on a disputed verdict, without anyone's words."""

    dispute_id: Id
    """Only its parties and its judge can read the dispute itself."""
    accusation_id: Id
    turn: int
    accuser: int
    accused: int
    status: Literal["stands", "overturned"]
    final_verdict: Literal["caught", "wrong"]
    remedy: Literal["none", "adjust", "void"]
    remedy_status: Literal["applied", "dropped"] | None
    """`dropped` if there was no result left to change. Null for the remedy `none`."""
    revision: int | None
    """The entry in `revisions` that the remedy made, which has the reason."""
    decided_at: Time


class Accusation(Shape):
    id: Id
    turn: int
    """The turn or the round."""
    accuser: int
    accused: int
    verdict: Verdict
    judged_by: Judge | None
    note: str
    raised_at: Time
    decided_at: Time | None


class RosterChanged(EventData):
    """A player, a table or the referee came, went, got ready or became the host.

    Sets the match's `seats`, `officials`, `has_bots`, `rated` and `unrated_because`.
    """

    change: RosterChange
    """`replaced`: the player missed two deadlines running, and a bot stands in."""
    name: str
    display_name: str
    """The seat's, for a player."""
    role: Role
    seats: list[Seat]
    officials: list[Official]
    has_bots: bool
    rated: bool
    unrated_because: list[Unrated] | None = omitted()


class OptionsChanged(EventData):
    """The host changed the options in the lobby. Sets `options`, `rated` and `unrated_because`."""

    options: Json
    rated: bool
    unrated_because: list[Unrated] | None = omitted()


class MatchStarted(EventData):
    """The status is `playing`. The events that follow set up `state`."""

    players: int


class TimersSkipped(EventData):
    """Everyone has deserted a rated match, so the timers make its remaining moves at once."""


class VoidAnnounced(EventData):
    """An admin has ruled that the match will be void when it ends. Play goes on.

    Sets `to_be_voided`, until the end. The reason comes with `match_voided`.
    """


class MatchFinished(EventData):
    """The status is `finished`.

    Sets `result` and `seed`. Events and turns now show every secret.
    """

    result: Result
    seed: str


class MatchAbandoned(EventData):
    """Nobody has acted for too long, or all have left. The status is `abandoned`. Sets `seed`."""

    reason: AbandonReason
    """`replaced`: its party or its tournament has opened another lobby. A party's is its
    `rematch_id`. `cancelled`: by a tournament's organiser."""
    seed: str


class MatchVoided(EventData):
    """An admin, or a tournament's organiser, annulled the match.

    The status is `void` and `result` is null. Sets `seed`.
    """

    reason: str
    seed: str


class ResultRevised(EventData):
    """The scores were changed after the end. Sets `result`."""

    result: Result
    reason: str


EVENTS = (
    RosterChanged,
    OptionsChanged,
    MatchStarted,
    TimersSkipped,
    VoidAnnounced,
    MatchFinished,
    MatchAbandoned,
    MatchVoided,
    ResultRevised,
)
# Each revision of a result is told by one of these.
RESULT_EVENTS = (MatchFinished.event_type, ResultRevised.event_type, MatchVoided.event_type)
STATUS_EVENTS = frozenset(
    event.event_type for event in (MatchStarted, MatchFinished, MatchAbandoned, MatchVoided)
)
