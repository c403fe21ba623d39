"""Reads what is new for many listeners at once: one query for all, and one for each match."""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection
from django.db.models import Q

from apikit import clock, problems
from apikit.languages import Language
from apikit.problems import Problem, Reason
from games import presentation, snapshot
from games.engine.disclosure import Role, Viewer
from games.live import frames, limits
from games.models import Event, Match, Member
from games.snapshot import Snapshot

logger = logging.getLogger(__name__)

REPLACED = Reason(
    429, "too_many_streams", "A newer stream of yours has taken this one's place. Close one."
)

# What a `match` frame was made from: the match's `seq`, and the users who were connected.
Edition = tuple[int, set[UUID]]


@dataclass(slots=True)
class Place:
    """What one listener asked for, and how far it has come."""

    match_id: UUID
    user_id: UUID
    language: Language
    after: int
    wants_events: bool = True
    """False for a long poll, which only wants to know that there are some."""
    wants_match: bool = False
    edition: Edition | None = None


class Batch(NamedTuple):
    body: bytes = b""
    is_last: bool = False
    has_more: bool = False


class _Standing(NamedTuple):
    has_token: bool
    is_active: bool
    role: Role | None
    seat: int | None
    # These, with the id, are in the order of the model's fields.
    game: str
    cards: str
    judge: str
    status: str
    seq: int


# One statement, so that a viewer's seat and the match's `seq` are of the same moment. By hand, as
# it runs after every move, and the ORM takes longer to write it than the database to answer.
_STANDINGS = """
SELECT lease.id, token.id IS NOT NULL, person.is_active, member.role, seat.number,
       played.game, played.cards, played.judge, played.status, played.seq
FROM live_lease lease
LEFT JOIN accounts_token token ON token.id = lease.token_id
LEFT JOIN accounts_user person ON person.id = lease.user_id
LEFT JOIN games_member member ON member.id = lease.member_id
LEFT JOIN games_match played ON played.id = member.match_id
LEFT JOIN games_seat seat ON seat.match_id = member.match_id AND seat.user_id = member.user_id
WHERE lease.id IN ({})
"""


def read(places: dict[int, Place]) -> dict[int, Batch]:
    """By lease, for those who have something new. Moves their places on.

    Each listener's right to listen is checked anew, so nothing is sent after it is lost.
    """
    standings, batches = _standings(places), {}
    streams: dict[int, Place] = {}
    for key, place in places.items():
        if reason := _refusal(standings.get(key)):
            batches[key] = _refused(place, reason)
        elif place.wants_events:
            streams[key] = place
        elif standings[key].seq > place.after:
            batches[key] = Batch(is_last=True)
    present = _present({place.match_id for place in streams.values() if place.wants_match})
    behind: dict[UUID, dict[int, Place]] = defaultdict(dict)
    for key, place in streams.items():
        seq = standings[key].seq
        outdated = place.wants_match and place.edition != (seq, present[place.match_id])
        if seq > place.after or outdated:
            behind[place.match_id][key] = place
    for match_id, group in behind.items():
        try:
            batches |= _catch_up(match_id, group, standings)
        except (OperationalError, InterfaceError):
            # Those before have moved on, and must get their batches. These are tried again.
            connection.close()
            batches |= dict.fromkeys(group, Batch(has_more=True))
        except Exception:
            logger.exception("Match %s could not be streamed; the others go on.", match_id)
            batches |= {key: _refused(place, problems.SERVER_ERROR) for key, place in group.items()}
    return batches


def first_batch(seen: Snapshot, place: Place) -> Batch:
    pages = _Pages(seen.match, [place])
    return pages.batch(place, seen.viewer(place.user_id), seen)


def _catch_up(
    match_id: UUID, group: dict[int, Place], standings: dict[int, _Standing]
) -> dict[int, Batch]:
    seen, viewers = None, {}
    if any(place.wants_match for place in group.values()):
        seen = snapshot.read(match_id)
        if missing := [place.user_id for place in group.values() if not seen.member(place.user_id)]:
            seen.members += Member.objects.filter(match=match_id, user__in=missing)
        match = seen.match
    else:
        columns = ("id", *_Standing._fields[4:])
        match = Match.from_db("default", columns, (match_id, *standings[next(iter(group))][4:]))
    for key, place in group.items():
        if seen is None:
            viewers[key] = Viewer(standings[key].role or "spectator", standings[key].seat)
        elif seen.member(place.user_id):
            viewers[key] = seen.viewer(place.user_id)
    pages = _Pages(match, list(group.values()))
    return {
        key: pages.batch(place, viewers[key], seen)
        if key in viewers
        else _refused(place, problems.NOT_FOUND)
        for key, place in group.items()
    }


class _Pages:
    """The next events of one match for some places. Like viewers share one rendering."""

    def __init__(self, match: Match, places: Sequence[Place]) -> None:
        self.match, self.rendered = match, dict[tuple[int, Viewer, Language], bytes]()
        spans = Q()
        for after in {place.after for place in places if place.after < match.seq}:
            spans |= Q(seq__range=(after + 1, self._last(after)))
        rows = Event.objects.filter(spans, match_id=match.pk) if spans else ()
        self.events = {row.seq: row for row in rows}
        self.result = None
        if any(place.wants_match for place in places):
            self.result = presentation.current_results([match]).get(match.pk)

    def batch(self, place: Place, viewer: Viewer, seen: Snapshot | None) -> Batch:
        last, now = self._last(place.after), clock.now()
        parts = [
            self._frame(seq, viewer, place.language) for seq in range(place.after + 1, last + 1)
        ]
        is_current = last == self.match.seq
        if seen and place.wants_match and is_current:
            view = presentation.match_view(seen, place.user_id, self.result, now, place.language)
            parts.append(frames.match(view))
            present = (one.user_id for one in seen.members if (one.connected_until or now) > now)
            place.edition = (last, set(present))
        place.after = max(place.after, last)
        return Batch(b"".join(parts), is_current and self.match.has_ended, not is_current)

    def _last(self, after: int) -> int:
        return min(after + limits.EVENTS_PER_BATCH, self.match.seq)

    def _frame(self, seq: int, viewer: Viewer, language: Language) -> bytes:
        key = (seq, viewer, language)
        if key not in self.rendered:
            shown = presentation.show_event(self.match, self.events[seq], viewer, language)
            self.rendered[key] = frames.event(shown)
        return self.rendered[key]


def _standings(leases: Collection[int]) -> dict[int, _Standing]:
    with connection.cursor() as cursor:
        cursor.execute(_STANDINGS.format(",".join(f"{key:d}" for key in leases)))
        return {row[0]: _Standing._make(row[1:]) for row in cursor.fetchall()}


def _present(matches: set[UUID]) -> dict[UUID, set[UUID]]:
    present: dict[UUID, set[UUID]] = defaultdict(set)
    if matches:
        members = Member.objects.filter(match__in=matches, connected_until__gt=clock.now())
        for match_id, user_id in members.values_list("match", "user"):
            present[match_id].add(user_id)
    return present


def _refusal(standing: _Standing | None) -> Reason | None:
    if standing is None:
        return REPLACED
    if not standing.has_token:
        return problems.BAD_TOKEN
    if not standing.is_active:
        return problems.SUSPENDED
    return None if standing.role else problems.NOT_FOUND


def _refused(place: Place, reason: Reason) -> Batch:
    return Batch(frames.refusal(Problem(reason), place.language), is_last=True)
