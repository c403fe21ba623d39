"""What a match of Moth tells its viewers. Each docstring says how the event changes `state`."""

from typing import Literal

from apikit.shapes import Shape, Time, omitted
from games.engine.disclosure import EventData
from games.engine.records import Reach


class InTurn(Shape):
    """The fields that every event of a turn begins with."""

    turn: int
    seat: int


class CardsDealt(EventData):
    """A deal began. Sets the fields of the same names; all nectar is gone."""

    deal: int
    hand_sizes: list[int]
    garden: int
    hand: list[int] | None = omitted()
    """Yours, if you play."""
    deck: list[int] | None = omitted()
    """After the match: all 50 cards, top first."""


class TurnStarted(InTurn, EventData):
    """`seat` is `active` and the phase is `lay`; `laid`, `rustle`, `catch_until`, `accusation` and
    `accused` are cleared.
    """


class CardLaid(InTurn, EventData):
    """A card left the active hand and is `laid`. The phase is `cheat`."""

    face_up: bool
    automatic: bool
    """The timer did it."""
    card: int | None = omitted()
    """If face up, or yours."""


class Rustle(InTurn, EventData):
    """The active player stole or feinted. Sets `rustle` and `catch_until`, and clears `accused`."""

    loudness: int
    catch_until: Time
    """The player can't announce before this."""
    stolen: list[int] | None = omitted()
    """If yours: the cards that went from the garden to your hand; none for a feint."""


class CheatCaught(InTurn, EventData):
    """The verdict was `caught`, so the laid card is shown."""

    card: int
    returned: list[int] | None = omitted()
    """If yours: the stolen cards that went from your hand back under the garden."""


class PenaltyDue(InTurn, EventData):
    """`seat` is the `payer`, and the phase is `penalty`."""


class PenaltyPaid(InTurn, EventData):
    """`count` cards went from a hand under the garden.

    `accusation` and `payer` are cleared, and the phase is `cheat`.
    """

    count: int
    automatic: bool
    """The timer did it, or there was no choice."""
    cards: list[int] | None = omitted()
    """If yours."""


class Announced(InTurn, EventData):
    """The laid card was shown, and the player took nectar."""

    card: int
    nectar_count: int
    automatic: bool
    """The timer did it."""
    nectar: list[int] | None = omitted()
    """If yours: the cards that join your `nectar`."""


class TurnEnded(InTurn, EventData):
    """Sets the true sizes, which now include any theft."""

    hand_sizes: list[int]
    nectar_sizes: list[int]
    garden: int


class DealEnded(EventData):
    """The nectar was counted.

    Sets `banked`. After the `last` deal the phase is `over`, and the turn's fields are cleared.
    """

    deal: int
    last: bool
    nectar_by_seat: list[list[int]]
    """The piles are empty if a table with physical cards gave only the `scores`."""
    scores: list[int]
    """By seat, for this deal."""
    banked: list[int]
    """By seat, for all deals so far."""


class MothTurn(Shape):
    """A finished turn of Moth."""

    type: Literal["moth"] = "moth"
    number: int
    deal: int
    seat: int
    card: int
    face_up: bool
    loudness: int | None
    """Null if there was no rustle."""
    caught: bool
    nectar_count: int
    reach: Reach | None = omitted()
    """If yours or after the match, and if there was a rustle."""
    stolen: list[int] | None = omitted()
    """If yours, or after the match."""
    nectar: list[int] | None = omitted()
    """If yours, or after the match."""
    started_at: Time
    ended_at: Time
