"""What Moth's players may send, and why it may be refused."""

from typing import Annotated, Literal

from pydantic import Field

from apikit.problems import Reason
from apikit.shapes import Time, omitted
from games.engine import judging
from games.engine.protocol import Action, Count, LegalAction
from games.rules.moth.options import Card

PENALTY_CARDS = 2

NOT_YOUR_TURN = Reason(409, "not_your_turn", "This is another player's move. Wait for yours.")
CARD_NOT_HELD = Reason(409, "card_not_held", "Your hand lacks such a card. Choose from `hand`.")
ALREADY_REACHED = Reason(
    409, "already_reached", "You have stolen or feinted in this turn already. Announce now."
)
GARDEN_TOO_SMALL = Reason(409, "garden_too_small", "The garden has {size} card(s). Take no more.")
TOO_EARLY = Reason(
    409, "too_early", "The others may still react to the rustle. Announce from {time}."
)
OWN_TURN = Reason(409, "own_turn", "You can't accuse yourself. Wait for another player's turn.")
ALREADY_ACCUSED = judging.ALREADY_ACCUSED
NO_CARDS = Reason(409, "no_cards", "You have no card to stake, so leave accusing to the others.")


class MothAction(Action):
    turn: Count | None = omitted()
    """Refuse this as `stale` unless that turn is being played."""


class LayAction(MothAction):
    """Moth: lay a card from your hand."""

    type: Literal["lay"] = "lay"
    card: Card
    face_up: bool = False


class StealAction(MothAction):
    """Moth: secretly take cards from the top of the garden into your hand."""

    type: Literal["steal"] = "steal"
    count: Count


class FeintAction(MothAction):
    """Moth: take nothing, but sound as if you stole one card."""

    type: Literal["feint"] = "feint"


class AnnounceAction(MothAction):
    """Moth: show the laid card, take that much nectar and end your turn."""

    can_be_early = True

    type: Literal["announce"] = "announce"


class AccuseAction(MothAction):
    """Moth: say that the active player has stolen in this turn."""

    type: Literal["accuse"] = "accuse"
    turn: Count
    """The turn that you mean, so that a late accusation can't hit the next player."""


class PayAction(MothAction):
    """Moth: put two hand cards under the garden, in this order, as a penalty."""

    type: Literal["pay"] = "pay"
    cards: Annotated[list[Card], Field(min_length=PENALTY_CARDS, max_length=PENALTY_CARDS)]


class LegalLay(LegalAction):
    type: Literal["lay"] = "lay"
    cards: list[int]
    """The values to choose from."""


class LegalSteal(LegalAction):
    type: Literal["steal"] = "steal"
    max_count: int


class LegalFeint(LegalAction):
    type: Literal["feint"] = "feint"


class LegalAnnounce(LegalAction):
    type: Literal["announce"] = "announce"
    not_before: Time | None = omitted()
    """Present while you must still wait."""


class LegalAccuse(LegalAction):
    type: Literal["accuse"] = "accuse"
    turn: int


class LegalPay(LegalAction):
    type: Literal["pay"] = "pay"
    cards: list[int]
    """Your hand: choose two."""
