"""What a game supplies for the dispute desk: its wording, its timeline and a proposed remedy."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from apikit.shapes import Json

Sentence = str | Callable[[Json, Sequence[str]], str]
"""A format string over an event's public data, in which `seat`, `target`, `accuser` and `accused`
are names; or a function of that data and the names by seat."""


class LoggedEvent(Protocol):
    seq: Any
    type: Any
    public: Any


@dataclass(frozen=True)
class Case:
    """A disputed verdict, as `Desk.propose` gets it."""

    options: Any
    is_physical: bool
    names: Sequence[str]
    """By seat."""
    accused: int
    turn: Json | None
    """The turn's summary with its secrets; None if the turn never ended."""
    caught_now: Collection[int]
    """The accused seat of each accusation in this turn that now counts as `caught`."""
    caught_after: Collection[int]
    """The same, if the verdict is overturned."""
    state_when_accused: Callable[[], Any]
    """The state just before the turn's last accusation. Replays the match."""


@dataclass(frozen=True)
class Proposal:
    why: str
    points: Mapping[int, int] = field(default_factory=dict)
    """The change to each seat's score; a seat that is left out gets none."""


@dataclass(frozen=True)
class Desk:
    """English only, for an admin who never played. The defaults suit any game."""

    turn: str = "turn"
    offence: str = "a foul"
    rule: str = "See this game's rules."
    why_unknown: str = "The server has no record of it."
    """Shown if the rules gave no `guilty`, with virtual cards."""
    explain: Callable[[str, Json], str] = lambda name, evidence: ""
    """What the accused had done, given their name and the accusation's evidence."""
    sentences: Mapping[str, Sentence] = field(default_factory=dict)
    """The timeline's line for each of the game's event types."""
    describe_secret: Callable[[str, Json], str] = lambda event_type, secret: ""
    """Words for the fields of an event that the other players could not see."""
    omit: Callable[[Sequence[LoggedEvent], int], Collection[int]] = lambda events, accused: ()
    """The `seq` of each event of the turn to leave out of the timeline."""
    propose: Callable[[Case], Proposal] = lambda case: Proposal(
        "The desk has no proposal for this game."
    )
    """The turn scored with the other verdict, less the turn as it now counts.

    So two disputes on one turn never give or take the same points twice.
    """
