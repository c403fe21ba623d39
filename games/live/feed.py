"""Reads what is new for many listeners at once: two queries, however many they are."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from apikit import clock, problems
from apikit.languages import Language
from apikit.problems import Problem, Reason
from games import presentation
from games.engine.disclosure import Viewer
from games.live import access, frames, limits
from games.models import Event, Match, Member
from games.referee import snapshot
from games.referee.snapshot import Snapshot

logger = logging.getLogger(__name__)

_EVENTS = """
WITH span (match_id, low, high) AS (VALUES {})
SELECT event.* FROM span
JOIN games_event event ON event.match_id = span.match_id AND event.seq BETWEEN low AND high
"""

# What a `match` frame was made from: the match's `seq`, and the users who were connected.
Version = tuple[int, set[UUID]]


@dataclass(slots=True)
class Cursor:
    """What one listener asked for, and how far it has come."""

    match_id: UUID
    user_id: UUID
    language: Language
    after: int
    wants_events: bool = True
    """False for a long poll, which only wants to know that there are some."""
    wants_match: bool = False
    version: Version | None = None


class Batch(NamedTuple):
    body: bytes = b""
    is_last: bool = False
    has_more: bool = False


def read(places: dict[int, Cursor]) -> dict[int, Batch]:
    """By lease, for those who have something new. Moves their places on, unless it raises.

    Each listener's right to listen is checked anew, so nothing is sent after it is lost.
    """
    standings, batches = access.of(places), {}
    streams: dict[int, Cursor] = {}
    for key, place in places.items():
        if reason := access.refusal(standings.get(key)):
            batches[key] = _refused(place, reason)
        elif place.wants_events:
            streams[key] = place
        elif standings[key].seq > place.after:
            batches[key] = Batch(is_last=True)
    present = _present({place.match_id for place in streams.values() if place.wants_match})
    behind = {
        key: place
        for key, place in streams.items()
        if standings[key].seq > place.after
        or (place.wants_match and place.version != (standings[key].seq, present[place.match_id]))
    }
    seen = _snapshots([place for place in behind.values() if place.wants_match])
    matches = {match_id: one.match for match_id, one in seen.items()}
    for key, place in behind.items():
        if place.match_id not in matches:
            matches[place.match_id] = standings[key].as_match(place.match_id)
    pages = _Pages(matches, behind.values(), seen)
    for key, place in behind.items():
        try:
            # A snapshot is later than the standing, and the viewer must be of the match's moment.
            whole = seen.get(place.match_id)
            viewer = whole.viewer(place.user_id) if whole else standings[key].viewer
            batches[key] = pages.batch(place, viewer)
        except Problem as problem:
            batches[key] = _refused(place, problem.reason)
        except Exception:
            logger.exception("Match %s could not be streamed; the others go on.", place.match_id)
            batches[key] = _refused(place, problems.SERVER_ERROR)
    return batches


def first_batch(seen: Snapshot, place: Cursor) -> Batch:
    match_id = place.match_id
    pages = _Pages({match_id: seen.match}, [place], {match_id: seen} if place.wants_match else {})
    return pages.batch(place, seen.viewer(place.user_id))


class _Pages:
    """What comes next for some places, read at once. Like viewers share one rendering."""

    def __init__(
        self, matches: dict[UUID, Match], places: Iterable[Cursor], seen: dict[UUID, Snapshot]
    ) -> None:
        self.matches, self.seen = matches, seen
        self.events = _events({(place.match_id, self._span(place)) for place in places})
        self.results = presentation.current_results([one.match for one in seen.values()])
        self.rendered: dict[tuple[int, Viewer, Language], bytes] = {}

    def batch(self, place: Cursor, viewer: Viewer) -> Batch:
        match, span = self.matches[place.match_id], self._span(place)
        parts = [self._frame(match, seq, viewer, place.language) for seq in span]
        is_current = span.stop > match.seq
        if place.wants_match and is_current:
            seen, result, now = self.seen[match.pk], self.results.get(match.pk), clock.now()
            view = presentation.match_view(seen, place.user_id, result, now, place.language)
            parts.append(frames.match(view))
            present = {one.user_id for one in seen.members if (one.connected_until or now) > now}
            place.version = (match.seq, present)
        place.after += len(span)
        return Batch(b"".join(parts), is_current and match.has_ended, not is_current)

    def _span(self, place: Cursor) -> range:
        last = min(place.after + limits.EVENTS_PER_BATCH, self.matches[place.match_id].seq)
        return range(place.after + 1, last + 1)

    def _frame(self, match: Match, seq: int, viewer: Viewer, language: Language) -> bytes:
        event = self.events[match.pk, seq]
        if (key := (event.pk, viewer, language)) not in self.rendered:
            shown = presentation.show_event(match, event, viewer, language)
            self.rendered[key] = frames.event(shown)
        return self.rendered[key]


def _events(spans: set[tuple[UUID, range]]) -> dict[tuple[UUID, int], Event]:
    stored = partial(Match._meta.pk.get_db_prep_value, connection=connection)
    wanted = [(stored(match_id), span.start, span[-1]) for match_id, span in spans if span]
    if not wanted:
        return {}
    query = _EVENTS.format(",".join(["(%s, %s, %s)"] * len(wanted)))
    rows = Event.objects.raw(query, [value for span in wanted for value in span])
    return {(row.match_id, row.seq): row for row in rows}


def _snapshots(places: list[Cursor]) -> dict[UUID, Snapshot]:
    if not places:
        return {}
    matches = list(Match.objects.filter(pk__in={place.match_id for place in places}))
    seen = {one.match.pk: one for one in snapshot.snapshots(matches)}
    for place in places:
        whole = seen.get(place.match_id)
        if whole and not whole.member(place.user_id):  # A spectator whose presence has lapsed.
            whole.members += Member.objects.filter(match=place.match_id, user=place.user_id)
    return seen


def _present(matches: set[UUID]) -> dict[UUID, set[UUID]]:
    present: dict[UUID, set[UUID]] = defaultdict(set)
    if matches:
        members = Member.objects.filter(match__in=matches, connected_until__gt=clock.now())
        for match_id, user_id in members.values_list("match", "user"):
            present[match_id].add(user_id)
    return present


def _refused(place: Cursor, reason: Reason) -> Batch:
    return Batch(frames.refusal(Problem(reason), place.language), is_last=True)
