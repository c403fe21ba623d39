"""The bodies that are posted to a webhook."""

from typing import Literal

from apikit.shapes import Id, Json, Shape, Time
from games.disputes.models import Remedy
from games.engine.judging import AccusationRaised, VerdictGiven
from games.engine.protocol import Cards
from games.engine.records import Judge
from games.presentation import You
from games.shapes import MatchFinished
from games.shapes.unions import GameName

# A notice of one of these types is not posted, as the type has its own payload.
DEFAULT_TYPES = ("accusation_raised", "verdict_given", "match_finished", "dispute_decided")


class WebhookMatch(Shape):
    """The match in which it happened, and your place in it."""

    id: Id
    game: GameName
    cards: Cards
    judge: Judge
    you: You


class _Payload(Shape):
    type: str
    timestamp: Time
    """When it happened, however late it arrives."""


class _EventPayload(_Payload):
    match: WebhookMatch
    seq: int
    """The event's number in its match. Deliveries may arrive out of order."""


class AccusationRaisedPayload(_EventPayload):
    """A player accused another. The judging referee gets the `evidence`."""

    type: Literal["accusation_raised"] = "accusation_raised"
    data: AccusationRaised


class VerdictGivenPayload(_EventPayload):
    """An accusation was decided, or lapsed."""

    type: Literal["verdict_given"] = "verdict_given"
    data: VerdictGiven


class MatchFinishedPayload(_EventPayload):
    """A match was played to its end."""

    type: Literal["match_finished"] = "match_finished"
    data: MatchFinished


class WebhookRuling(Shape):
    id: Id
    """The dispute's."""
    accusation_id: Id
    status: Literal["stands", "overturned"]
    remedy: Remedy
    reason: str


class DisputeDecidedPayload(_Payload):
    """An admin ruled on a dispute that you may read."""

    type: Literal["dispute_decided"] = "dispute_decided"
    match: WebhookMatch
    data: WebhookRuling


class NoticePayload(_Payload):
    match: WebhookMatch | None
    """Null unless the notice is about a match that you are in."""
    seq: int
    """The notice's number among yours. Deliveries may arrive out of order."""
    data: Json


class WebhookPing(Shape):
    webhook_id: Id


class PingPayload(_Payload):
    """A test that you asked for."""

    type: Literal["ping"] = "ping"
    data: WebhookPing


EVENT_TYPES = frozenset(data.event_type for data in (AccusationRaised, VerdictGiven, MatchFinished))
