"""Reads what is new for many listeners at once: two queries, however many they are."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Literal, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Q

from apikit import clock, problems
from apikit.db import bulk
from apikit.languages import Language
from apikit.problems import Problem, Reason
from games import presentation
from games.engine.disclosure import Viewer
from games.live import access, frames, limits
from games.models import Event, Match, Member
from games.models.match import GONE_FROM_LOBBY
from games.referee import snapshot
from games.referee.snapshot import Snapshot

logger = logging.getLogger(__name__)

_EVENTS = """
WITH span (match_id, low, high) AS (VALUES {})
SELECT event.* FROM span
JOIN games_event event ON event.match_id = span.match_id AND event.seq BETWEEN low AND high
"""

# What a `match` frame was made from: the match's `seq`, and the presence that no event tells.
Marks = set[tuple[UUID, Literal["connected", "gone"]]]
Version = tuple[int, Marks]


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


def read(cursors: dict[int, Cursor]) -> dict[int, Batch]:
    """By lease, for those who have something new. Moves their cursors on, unless it raises.

    Each listener's right to listen is checked anew, so nothing is sent after it is lost.
    """
    accesses, batches = access.of(cursors), {}
    streams: dict[int, Cursor] = {}
    for key, cursor in cursors.items():
        if reason := access.refusal(accesses.get(key)):
            batches[key] = _refused(cursor, reason)
        elif cursor.wants_events:
            streams[key] = cursor
        elif accesses[key].seq > cursor.after:
            batches[key] = Batch(is_last=True)
    present = _present({cursor.match_id for cursor in streams.values() if cursor.wants_match})
    behind = {
        key: cursor
        for key, cursor in streams.items()
        if accesses[key].seq > cursor.after
        or (cursor.wants_match and cursor.version != (accesses[key].seq, present[cursor.match_id]))
    }
    seen = _snapshots([cursor for cursor in behind.values() if cursor.wants_match])
    matches = {match_id: one.match for match_id, one in seen.items()}
    for key, cursor in behind.items():
        if cursor.match_id not in matches:
            matches[cursor.match_id] = accesses[key].as_match(cursor.match_id)
    pages = _Pages(matches, behind.values(), seen)
    for key, cursor in behind.items():
        try:
            # A snapshot was read after the access row, so the viewer comes from it if it can.
            whole = seen.get(cursor.match_id)
            viewer = whole.viewer(cursor.user_id) if whole else accesses[key].viewer
            batches[key] = pages.batch(cursor, viewer)
        except Problem as problem:
            batches[key] = _refused(cursor, problem.reason)
        except Exception:
            logger.exception("Match %s could not be streamed; the others go on.", cursor.match_id)
            batches[key] = _refused(cursor, problems.SERVER_ERROR)
    return batches


def first_batch(seen: Snapshot, cursor: Cursor) -> Batch:
    match_id = cursor.match_id
    pages = _Pages({match_id: seen.match}, [cursor], {match_id: seen} if cursor.wants_match else {})
    return pages.batch(cursor, seen.viewer(cursor.user_id))


class _Pages:
    """What comes next for some cursors, read at once. Equal viewers share one rendering."""

    def __init__(
        self, matches: dict[UUID, Match], cursors: Iterable[Cursor], seen: dict[UUID, Snapshot]
    ) -> None:
        self.matches, self.seen = matches, seen
        self.events = _events({(cursor.match_id, self._span(cursor)) for cursor in cursors})
        self.results = presentation.current_results([one.match for one in seen.values()])
        self.rendered: dict[tuple[int, Viewer, Language], bytes] = {}

    def batch(self, cursor: Cursor, viewer: Viewer) -> Batch:
        match, span = self.matches[cursor.match_id], self._span(cursor)
        parts = [self._frame(match, seq, viewer, cursor.language) for seq in span]
        is_current = span.stop > match.seq
        if cursor.wants_match and is_current:
            seen, result, now = self.seen[match.pk], self.results.get(match.pk), clock.now()
            view = presentation.match_view(seen, cursor.user_id, result, now, cursor.language)
            parts.append(frames.match(view))
            cursor.version = (match.seq, _marks(seen.members, match.status == "lobby", now))
        cursor.after += len(span)
        return Batch(b"".join(parts), is_current and match.has_ended, not is_current)

    def _span(self, cursor: Cursor) -> range:
        last = min(cursor.after + limits.EVENTS_PER_BATCH, self.matches[cursor.match_id].seq)
        return range(cursor.after + 1, last + 1)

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


def _snapshots(cursors: list[Cursor]) -> dict[UUID, Snapshot]:
    if not cursors:
        return {}
    matches = list(Match.objects.filter(pk__in={cursor.match_id for cursor in cursors}))
    seen = {one.match.pk: one for one in snapshot.snapshots(matches)}
    for cursor in cursors:
        whole = seen.get(cursor.match_id)
        if whole and not whole.member(cursor.user_id):  # A spectator whose presence has lapsed.
            whole.members += Member.objects.filter(match=cursor.match_id, user=cursor.user_id)
    return seen


def _present(matches: set[UUID]) -> dict[UUID, Marks]:
    present: dict[UUID, Marks] = defaultdict(set)
    if matches:
        now = clock.now()
        gone = Q(match__status="lobby", seen_at__lte=now - GONE_FROM_LOBBY)
        members = Member.objects.filter(Q(connected_until__gt=now) | gone, match__in=matches)
        for columns in members.values("match_id", "user_id", "role", "connected_until", "seen_at"):
            present[columns["match_id"]] |= _marks([bulk.row(Member, **columns)], True, now)
    return present


def _marks(members: list[Member], in_lobby: bool, now: datetime) -> Marks:
    marks: Marks = set()
    for member in members:
        if member.is_connected(now):
            marks.add((member.user_id, "connected"))
        elif in_lobby and member.role == "player" and member.is_gone_from_lobby(now):
            marks.add((member.user_id, "gone"))
    return marks


def _refused(cursor: Cursor, reason: Reason) -> Batch:
    return Batch(frames.refusal(Problem(reason), cursor.language), is_last=True)
