"""What a party decides for its match. `games` can't import the app `parties`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import UUID

from accounts.models import User
from apikit.problems import Reason
from games.models import Match
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot

CLOSED = Reason(409, "party_closed", "This party is over. Start a new one.")
FULL = Reason(
    409, "party_full", "This party has no room for more than {limit} in this role. Ask the host."
)
TOO_MANY_PARTIES = Reason(429, "too_many_parties", "You are in {limit} parties. Leave one first.")
REFUSALS = (CLOSED, FULL, TOO_MANY_PARTIES)

Rematcher = Callable[[UUID, UUID, User], Snapshot]
"""Takes the party's id, the ended match's id, and who asks."""


@dataclass(frozen=True)
class Naming:
    """What a new seat's number must heed, as not all of a party have a seat."""

    wanted: int | None = None
    taken: Sequence[str] = ()


Numberer = Callable[[Sitting, User | None], Naming]

_rematcher: Rematcher
_numberer: Numberer


def gives_rematches(rematcher: Rematcher) -> Rematcher:
    global _rematcher
    _rematcher = rematcher
    return rematcher


def rematch(match_id: UUID, user: User) -> Snapshot | None:
    """None if the match has no party. Call it with no lock held: the party's comes first."""
    own = Match.objects.filter(pk=match_id, members__user=user)
    party_id = own.values_list("party_id", flat=True).first()
    return _rematcher(party_id, match_id, user) if party_id else None


def numbers_seats(numberer: Numberer) -> Numberer:
    global _numberer
    _numberer = numberer
    return numberer


def naming(sitting: Sitting, user: User | None) -> Naming:
    return _numberer(sitting, user) if sitting.match.party_id else Naming()
