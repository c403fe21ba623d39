"""How each type of notice is pushed: its words, its kind and its time to live."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from apikit.languages import phrase
from games.catalog import GAMES
from notices.models import Notice

Kind = Literal["turns", "matches", "invitations", "disputes", "other"]

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True)
class Style:
    kind: Kind
    text: str
    lifetime: timedelta
    """A notice's own `deadline` takes its place."""
    subject: str = "match_id"
    """The key in the notice's data of what it is about. A later push on that replaces this one."""
    is_urgent: bool = False
    """Someone waits for the user, so it may wake the phone."""

    def __post_init__(self) -> None:
        phrase(self.text)


TITLES = {name: phrase(game.title) for name, game in GAMES.items()}
GENERAL = Style("other", "There is news for you.", DAY, "")

STYLES: dict[str, Style | None] = {
    "your_turn": Style("turns", "It is your turn.", HOUR, is_urgent=True),
    "verdict_wanted": Style(
        "turns", "An accusation waits for your verdict.", HOUR, "accusation_id", is_urgent=True
    ),
    "match_opened": Style("matches", "Your next match is ready.", HOUR, is_urgent=True),
    "match_started": Style("matches", "Your match has started.", 10 * MINUTE, is_urgent=True),
    "match_ended": Style("matches", "Your match has ended.", 6 * HOUR),
    "tournament_changed": Style(
        "matches", "There is news of your tournament.", DAY, "tournament_id"
    ),
    "invited": Style(
        "invitations", "You have an invitation.", 7 * DAY, "invitation_id", is_urgent=True
    ),
    "invitation_declined": Style(
        "invitations", "Your invitation was declined.", HOUR, "invitation_id"
    ),
    "referee_appointed": Style(
        "invitations", "You have been made the referee.", DAY, "", is_urgent=True
    ),
    "dispute_opened": Style("disputes", "A verdict is disputed.", 3 * DAY, "dispute_id"),
    "dispute_answered": Style("disputes", "A dispute has a new statement.", 3 * DAY, "dispute_id"),
    "dispute_decided": Style("disputes", "A dispute has been decided.", 7 * DAY, "dispute_id"),
    "result_revised": Style("disputes", "The result of your match has changed.", 7 * DAY),
    "report_decided": Style("other", "Your report has been dealt with.", 7 * DAY, "report_id"),
    "name_reset": Style("other", "A moderator has hidden your name from strangers.", 7 * DAY, ""),
    "transfer_code_used": Style(
        "other", "Another device has logged in as you.", 7 * DAY, "", is_urgent=True
    ),
    # These are read from the start.
    "invitation_revoked": None,
    "match_found": None,
    "party_changed": None,
    "ruling_published": None,
    "ticket_lapsed": None,
}


def style_of(notice: Notice) -> Style:
    return STYLES.get(notice.type) or GENERAL


def expiry_of(notice: Notice) -> datetime:
    if deadline := notice.data.get("deadline"):
        return datetime.fromisoformat(deadline)
    return notice.at + style_of(notice).lifetime


def subject_of(notice: Notice) -> str:
    """The collapse key. APNs takes up to 64 bytes."""
    return str(notice.data.get(style_of(notice).subject) or f"notice-{notice.seq}")
