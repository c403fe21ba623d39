"""The protocol that a game implements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from types import ModuleType
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, Field

from apikit.languages import Language
from apikit.problems import Problem, Reason
from apikit.shapes import LARGEST_INTEGER, Input, Json, Shape, omitted
from games.engine.chance import Chance
from games.engine.disclosure import Disclosure, EventData, Role, Secret, Viewer
from games.engine.disputes import Desk
from games.engine.records import EmittedEvent, Judge, Outcome, Record, TurnRecord
from games.engine.skill import FREE_FOR_ALL, Finish, RatingMethod

Cards = Literal["virtual", "physical"]

Seconds = Annotated[int, Field(ge=1, le=600)]
SeatNumber = Annotated[int, Field(ge=0, le=LARGEST_INTEGER)]
Count = Annotated[int, Field(ge=1, le=LARGEST_INTEGER)]

WRONG_PHASE = Reason(
    409, "wrong_phase", "That can't be done at this point. Fetch the match and see `legal_actions`."
)
STALE = Reason(409, "stale", "The action names a turn or round that is not being played. Drop it.")
OPTIONS_MISMATCH = Reason(
    409,
    "options_mismatch",
    "The option `{option}` does not fit {players} players. Change who plays, or the match.",
)


def require_phase(phase: str, *allowed: str) -> None:
    if phase not in allowed:
        raise Problem(WRONG_PHASE)


class Options(Input):
    """What the host chooses. `secret_names` fix what would be shuffled, and unrate the match."""

    secret_names: ClassVar[frozenset[str]] = frozenset()
    virtual_names: ClassVar[frozenset[str]] = frozenset()
    """Options that mean nothing with physical cards."""
    least_when_rated: ClassVar[Mapping[str, int]] = {}
    """By option: the shortest timer that gives everyone a real chance."""
    fair_by_players: ClassVar[Mapping[int, Json]] = {}
    """By number of players: values that even out the sides. The defaults are rated too."""
    leader_option: ClassVar[str | None] = None
    """The option that names the seat with the leading part. Without one, seat 0 moves first."""
    for_tournaments: ClassVar[Mapping[str, Any]] = {}
    """Defaults that even out the seats, where one match must be fair by itself."""
    for_strangers: ClassVar[Mapping[str, Any]] = {}
    """What people need who share no room."""

    verdict_seconds: Seconds = 30
    """How long play waits for the verdict of a referee or a table."""
    turn_clock: bool = False
    """With physical cards: run the game's timers. Without it only Banana's hourglass runs."""
    grace_ms: int = Field(default=0, ge=0, le=1000)
    """For slow links: each deadline and catch time is enforced this much later than it is shown."""

    @property
    def grace(self) -> timedelta:
        return timedelta(milliseconds=self.grace_ms)

    @property
    def fixes_chance(self) -> bool:
        return any(getattr(self, name) is not None for name in self.secret_names)

    def is_default(self, name: str) -> bool:
        return bool(getattr(self, name) == type(self).model_fields[name].default)

    def give_a_chance(self, players: int) -> bool:
        """Whether they are fair enough to be rated. A lobby may have too few players yet."""
        sizes = self.fair_by_players
        fair = sizes[max(players, min(sizes))] if sizes else {}
        return all(
            getattr(self, name) >= least for name, least in self.least_when_rated.items()
        ) and all(self.is_default(name) or getattr(self, name) == fair[name] for name in fair)

    def misfit(self, players: int) -> str | None:
        """The name of an option that does not fit this number of players."""
        return None

    @classmethod
    def merged(cls, stored: Json, changes: Json) -> Json:
        """A lobby's options after the host's changes, not yet validated."""
        return stored | changes

    def fitted(self, players: int) -> "Options":
        """At the start: with the values that follow from the number of players."""
        return self

    def reseated(self, new_numbers: Sequence[int | None]) -> "Options":
        """After a lobby's seats have shifted. By old seat, its new number, or None if it went."""
        return self

    def without_secrets(self) -> "Options":
        if not self.fixes_chance:
            return self
        return self.model_copy(update=dict.fromkeys(self.secret_names))


class Action(Input):
    """Something that a person asks for."""

    roles: ClassVar[frozenset[Role]] = frozenset({"player"})
    can_be_early: ClassVar[bool] = False
    """Others have a right to the time before it, so it is refused if it arrived too soon."""

    type: str

    @property
    def named_turn(self) -> int | None:
        """The value of the action's field `turn` or `round`, if it has one."""
        return vars(self).get("turn") or vars(self).get("round")


class SharedAction(Action):
    """An action that is the same in every game."""

    turn: Count | None = omitted()
    """In a game of turns: refuse this as `stale` unless that turn is being played."""
    round: Count | None = omitted()
    """In a game of rounds: refuse this as `stale` unless that round is being played."""


class LegalAction(Shape):
    """An action that would be accepted, with the choices that it allows."""

    type: str


AnyShape = TypeVar("AnyShape", bound=BaseModel)
State = TypeVar("State")
GameOptions = TypeVar("GameOptions", bound=Options)


@dataclass(frozen=True, slots=True)
class Setup(Generic[GameOptions]):
    """What is fixed when a match starts."""

    players: int
    options: GameOptions
    judge: Judge
    chance: Chance
    youngest: int = 0


@dataclass(slots=True)
class MoveContext(Generic[GameOptions]):
    """The setup and time of one move. It collects the events and records that the move causes."""

    setup: Setup[GameOptions]
    now: datetime
    events: list[EmittedEvent] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)

    @property
    def options(self) -> GameOptions:
        return self.setup.options

    def after(self, seconds: int) -> datetime:
        return self.now + timedelta(seconds=seconds)

    def emit(self, public: EventData, *secrets: Secret) -> None:
        self.events.append(EmittedEvent(public.event_type, Disclosure.of(public, secrets)))


def shapes_in(module: ModuleType, base: type[AnyShape]) -> list[type[AnyShape]]:
    """The subclasses of `base` that a module defines, in its order, which OpenAPI keeps."""
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return [one for one in classes if issubclass(one, base) and one.__module__ == module.__name__]


def reasons_in(module: ModuleType) -> list[Reason]:
    """In the module's order. OpenAPI shows the first of each code as its example."""
    return [value for value in vars(module).values() if isinstance(value, Reason)]


@dataclass(frozen=True)
class Rules(Generic[State, GameOptions]):
    """A game as functions over a frozen state. They refuse by raising a `Problem`."""

    state: type[State]
    start: Callable[[MoveContext[GameOptions]], State]
    apply: Callable[[MoveContext[GameOptions], State, Viewer, Any], State]
    time_out: Callable[[MoveContext[GameOptions], State], State]
    """Acts on the earliest timer, which has run out."""
    delay: Callable[[State, timedelta], State]
    """Moves every running timer later, after a pause or an outage."""
    due: Callable[[State], datetime | None]
    """When the earliest timer runs out."""
    deadline: Callable[[State], datetime | None]
    """The timer that players are shown."""
    turn: Callable[[State], int]
    outcome: Callable[[State], Outcome | None]
    view: Callable[[Setup[GameOptions], State, Viewer], Shape]
    legal_actions: Callable[[Setup[GameOptions], State, Viewer, datetime], list[LegalAction]]

    # What crosses the wire, for validation and for OpenAPI.
    action_modules: Sequence[ModuleType]
    """Every `Action` and `LegalAction` that these define with a `type` belongs to the rules."""
    events: Sequence[type[EventData]]
    view_shape: type[Shape]
    turn_shape: type[Shape]
    refusals: Sequence[Reason]

    to_move: Callable[[State], tuple[int, ...]] = lambda state: ()
    """The seats whose move it is. It must follow from what everyone sees."""
    deal_event: str | None = None
    """The type of the event that tells what the shuffle gave."""
    maker_keys: Mapping[str, str] = field(default_factory=dict)
    """By type of event: where the maker of its move is recorded. A column of `Turn` such as
    `laid_by`, or `PLACED_CARD`, which is filled in from the event's public data."""
    has_secret_turns: bool = True
    """Whether a ruling on a dispute must wait for the `TurnRecord` of its turn."""
    check_limits: Callable[[State, Viewer, Any], None] = lambda state, actor, action: None
    """Refuses a legal action that is past a limit. A replay does not ask, so a match that was
    stored under a higher limit, or none, still replays."""

    @cached_property
    def actions(self) -> list[type[Action]]:
        return self._defined(Action)

    @cached_property
    def legal_action_shapes(self) -> list[type[LegalAction]]:
        return self._defined(LegalAction)

    def _defined(self, base: type[AnyShape]) -> list[type[AnyShape]]:
        shapes = (shape for module in self.action_modules for shape in shapes_in(module, base))
        return [shape for shape in shapes if not shape.model_fields["type"].is_required()]


@dataclass(frozen=True, slots=True)
class Sight(Generic[GameOptions]):
    """All that a bot is told: what a person in its seat would be shown."""

    seat: int
    options: GameOptions
    state: Any
    """The rules' `view`."""
    legal: Mapping[str, Any]
    """Its `legal_actions`, by type."""
    now: datetime


@dataclass(frozen=True, slots=True)
class Intent:
    """What a bot means to do, and how long a person would take over it."""

    action: Action
    seconds: tuple[float, float]
    """The least and the most. Others can time it, so it must not depend on a secret."""
    not_before: datetime | None = None
    """The seconds count from here."""
    by: datetime | None = None
    """Act before this time, as well as before the match's deadline."""


@dataclass(frozen=True)
class Bot(Generic[GameOptions]):
    """Plays a seat of a game with virtual cards."""

    decide: Callable[[Sight[GameOptions], Chance], Intent | None]
    """Called repeatedly for one position. The `Chance` is independent of the match's seed."""
    missed: Callable[[GameOptions, Mapping[str, Json]], int | None]
    """The seat whose deadline ran out, given the public data of one move's events, by type."""
    needs: Json = field(default_factory=dict)
    """The option values that the bot requires."""
    unseen: tuple[str, ...] = ()
    """The types of action that no other player may learn of."""
    tally: Callable[[TurnRecord], Iterable[tuple[str, bool]]] = lambda turn: ()
    """For the command `simulate`: the attempts in a turn, each as a column and its success."""


@dataclass(frozen=True)
class Statistic:
    """Counts a player's rows in finished matches, or adds up one of their columns."""

    rows: Literal["turns", "guesses"]
    where: Json = field(default_factory=dict)
    """Values that columns must have. A guess also has `own_turn`: it is the turn's seat's."""
    sum_of: str | None = None


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    min_players: int
    max_players: int
    options: type[Options]
    rules: Mapping[Cards, Rules[Any, Any]]
    outcome_of: Callable[[Any, tuple[int, ...]], Outcome]
    """Who wins, given the options and the scores by seat."""
    localize: Callable[[Json, Language], Json] = lambda document, language: document
    """Translates the names in a state, an event's data or a turn's summary, and adds to them
    what is not stored."""
    bot: Bot[Any] | None = None
    desk: Desk = field(default_factory=Desk)
    rating_method: RatingMethod = FREE_FOR_ALL
    merit: Callable[[Finish], int] = lambda finish: finish.points
    """For standings: a seat has beaten those with less."""
    statistics: Mapping[str, Statistic] = field(default_factory=dict)
    """By the name of their field in `GameStatistics`."""
    has_public_points: bool = False
    """Whether a turn's points may be shown while the match is in play."""

    def merits(self, scores: Sequence[int], winners: Sequence[int]) -> list[int]:
        """By seat. The higher beats the lower."""
        return [self.merit(Finish(score, seat in winners)) for seat, score in enumerate(scores)]
