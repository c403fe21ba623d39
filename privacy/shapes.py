"""All that is held about a user, as they download it."""

from accounts.shapes import ApiKey, LogInToken, User
from apikit.shapes import Id, Json, Shape, Time
from games.disputes.shapes import Dispute
from games.engine.disclosure import Role
from games.presentation import Match
from games.shapes.unions import GameName
from games.webhooks.shapes import Webhook, WebhookDelivery


class OwnUser(User):
    email: str | None
    created_at: Time
    last_admin_log_in_at: Time | None
    is_staff: bool
    is_superuser: bool
    groups: list[str]
    permissions: list[str]


class OwnStream(Shape):
    """A stream or a long poll that is open now."""

    address: str


class OwnMove(Shape):
    """Without its number, whose gaps would tell of others' unseen moves."""

    at: Time
    action: Json


class OwnMatch(Shape):
    match: Match
    """As you may see it."""
    name: str
    role: Role
    joined_at: Time
    age: int | None
    """Kept only while the lobby is open."""
    moves: list[OwnMove]
    """Those of your seat, also where a bot stood in."""


class OwnDeparture(Shape):
    """A match that you left or were removed from."""

    match_id: Id
    name: str
    blocked: bool


class OwnVerdict(Shape):
    """One that you gave as a referee or a table."""

    match_id: Id
    accusation_id: Id
    verdict: str
    decided_at: Time | None


class OwnNote(Shape):
    """A verdict or a correction with a note, sent in a role that you held at the time."""

    match_id: Id
    at: Time
    action: Json


class OwnRating(Shape):
    """Your standing after one match."""

    game: GameName
    match_id: Id
    ended_at: Time
    rating: int
    mu: float
    sigma: float
    matches: int
    wins: int


class OwnAdminAct(Shape):
    at: Time
    what: str
    """In English, without the admin's reason."""


class OwnData(Shape):
    """All that is held about you."""

    made_at: Time
    user: OwnUser
    tokens: list[LogInToken]
    api_keys: list[ApiKey]
    streams: list[OwnStream]
    matches: list[OwnMatch]
    departures: list[OwnDeparture]
    verdicts: list[OwnVerdict]
    notes: list[OwnNote]
    disputes: list[Dispute]
    ratings: list[OwnRating]
    webhooks: list[Webhook]
    webhook_deliveries: list[WebhookDelivery]
    admin_acts_on_you: list[OwnAdminAct]
    admin_acts_by_you: list[OwnAdminAct]
