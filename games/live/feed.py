"""Reads what is new for many listeners at once, in a few queries however many they are."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Model, Q, QuerySet
from pydantic_core import to_json

from apikit import clock, problems
from apikit.db.compiled import Compiled, Select, fetch
from apikit.languages import Language
from apikit.problems import Problem
from games import presentation
from games.live import access, frames, limits
from games.live.access import Access
from games.live.cursors import Batch, Cursor, Marks, Scene, marks_of
from games.models import Event, Member
from games.models.match import GONE_FROM_LOBBY
from games.presentation import Views
from games.referee import snapshot
from games.referee.snapshot import Snapshot

logger = logging.getLogger(__name__)

SCENES_KEPT = 128
# A view's `now` must be close to the time at which it is sent.
FRESH_FOR = timedelta(milliseconds=250)

# A span is a topic and the `seq` after which to read.
_SPANS = {
    "sqlite": "SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(%s)",
    "postgresql": "SELECT (span->>0)::uuid, (span->>1)::int FROM jsonb_array_elements(%s) span",
}
_NEXT_ROWS = """
WITH span (topic, low) AS ({spans})
SELECT told.* FROM span JOIN {table} told ON told.{column} = span.topic
AND told.seq > low AND told.seq <= low + {most:d}
"""

_own_moves: dict[UUID, Scene] = {}
_own_moves_lock = threading.Lock()


def keep_own_moves(moves: list[tuple[Views, list[Event]]], **_: Any) -> None:
    """So that `read` need not load again what this process has just committed."""
    with _own_moves_lock:
        for views, events in moves:
            _own_moves[views.snapshot.match.id] = Scene(views.snapshot.match, events, views)
        while len(_own_moves) > SCENES_KEPT:
            del _own_moves[next(iter(_own_moves))]


def read(cursors: dict[int, Cursor]) -> dict[int, Batch]:
    """By lease, for those who have something new. Moves their cursors on, unless it raises.

    Each listener's right to listen is checked anew, so nothing is sent after it is lost.
    """
    accesses, batches = access.of(cursors), {}
    behind: dict[UUID, dict[int, Cursor]] = defaultdict(dict)
    level: dict[int, Cursor] = {}
    for key, cursor in cursors.items():
        if reason := access.refusal(accesses.get(key)):
            batches[key] = refused(access.explained(reason, key), cursor.language)
        elif cursor.is_poll:
            if accesses[key].seq > cursor.after:
                batches[key] = Batch(is_last=True)
        elif accesses[key].seq > cursor.after or (
            cursor.wants_match and cursor.version != accesses[key].version
        ):
            behind[cursor.match_id][key] = cursor
        elif cursor.wants_match:
            level[key] = cursor
    present = _present({cursor.match_id: accesses[key].status for key, cursor in level.items()})
    for key, cursor in level.items():
        if cursor.marks != present.get(cursor.match_id, frozenset()):
            behind[cursor.match_id][key] = cursor
    scenes = _scenes(behind, accesses)
    for match_id, group in behind.items():
        for key, cursor in group.items():
            batch = _batch(scenes.get(match_id), cursor, accesses[key])
            if batch.body or batch.is_last:
                batches[key] = batch
    return batches


def first_batch(seen: Snapshot, cursor: Cursor) -> Batch:
    [events] = fetch(_events([cursor])) if cursor.span(seen.match.seq) else [[]]
    endings = presentation.endings([seen.match] if cursor.wants_match else [])
    views = Views(seen, endings[seen.match.pk], clock.now()) if cursor.wants_match else None
    return Scene(seen.match, events, views).batch(cursor, seen.viewer(cursor.user_id))


def next_rows(model: type[Model], column: str, spans: Iterable[tuple[UUID, int]]) -> Select:
    """A batch of rows for each span, from a table with a `seq` and with the topic in `column`."""
    table, most = model._meta.db_table, limits.EVENTS_PER_BATCH
    sql = _NEXT_ROWS.format(spans=_SPANS[connection.vendor], table=table, column=column, most=most)
    return Select(model, sql, [to_json({(topic.hex, after) for topic, after in spans}).decode()])


def refused(problem: Problem, language: Language) -> Batch:
    return Batch(frames.refusal(problem, language), is_last=True)


def _batch(scene: Scene | Exception | None, cursor: Cursor, right: Access) -> Batch:
    try:
        if not isinstance(scene, Scene):
            raise scene or Problem(problems.NOT_FOUND)
        # A seat must be of the same moment as the match.
        viewer = scene.views.snapshot.viewer(cursor.user_id) if scene.views else right.viewer
        return scene.batch(cursor, viewer)
    except Problem as problem:
        return refused(problem, cursor.language)
    except Exception:
        logger.exception("Match %s could not be streamed; the others go on.", cursor.match_id)
        return refused(Problem(problems.SERVER_ERROR), cursor.language)


def _scenes(
    behind: dict[UUID, dict[int, Cursor]], accesses: dict[int, Access]
) -> dict[UUID, Scene | Exception]:
    scenes: dict[UUID, Scene | Exception] = {}
    unread: list[Cursor] = []
    rows = {match_id: accesses[next(iter(group))] for match_id, group in behind.items()}
    with _own_moves_lock:
        own = {match_id: _own_moves.pop(match_id, None) for match_id in behind}
    for match_id, group in behind.items():
        if (scene := own[match_id]) and _serves(scene, rows[match_id], group.values()):
            scenes[match_id] = scene
        else:
            unread += group.values()
    seen, events = _load(unread)
    endings, now = presentation.endings([one.match for one in seen]), clock.now()
    for one in seen:
        match_id = one.match.id
        try:
            scenes[match_id] = Scene(
                one.match, events[match_id], Views(one, endings[match_id], now)
            )
        except Exception as error:
            scenes[match_id] = error
    for match_id in {cursor.match_id for cursor in unread if not cursor.wants_match} - set(scenes):
        scenes[match_id] = Scene(rows[match_id].as_match(match_id), events[match_id], None)
    return scenes


def _serves(scene: Scene, row: Access, cursors: Iterable[Cursor]) -> bool:
    """Whether it is the match as the database has it, with all that these listeners need."""
    assert scene.views
    seen, first = scene.views.snapshot, min(scene.events, default=row.seq + 1)
    return (
        scene.version == row.version
        and clock.now() - scene.views.now < FRESH_FOR
        and all(
            one.version != scene.version
            and (one.after + 1 >= first or not one.wants_events)
            and seen.member(one.user_id)
            for one in cursors
        )
    )


def _load(cursors: list[Cursor]) -> tuple[list[Snapshot], dict[UUID, list[Event]]]:
    """The matches of those who want them whole, and everyone's next events."""
    whole = {cursor.match_id for cursor in cursors if cursor.wants_match}
    readers = [cursor.user_id for cursor in cursors if cursor.match_id in whole]
    wanting = [cursor for cursor in cursors if cursor.wants_events]
    also = [_events(wanting)] if wanting else []
    seen, found = snapshot.read_all(list(whole), readers, *also) if whole else ([], fetch(*also))
    events: dict[UUID, list[Event]] = defaultdict(list)
    for event in found[0] if found else ():
        events[event.match_id].append(event)
    return seen, events


def _events(cursors: list[Cursor]) -> Select:
    return next_rows(Event, "match_id", ((cursor.match_id, cursor.after) for cursor in cursors))


@Compiled
def _marked(match_ids: list[UUID], now: datetime, gone_since: datetime, /) -> QuerySet[Member]:
    is_marked = Q(connected_until__gt=now) | Q(seen_at__lte=gone_since)
    members = Member.objects.filter(is_marked, match__in=match_ids)
    return members.only("match", "role", "joined_at", "connected_until", "seen_at")


def _present(statuses: dict[UUID, str]) -> dict[UUID, Marks]:
    members: dict[UUID, list[Member]] = defaultdict(list)
    now = clock.now()
    for member in _marked(list(statuses), now, now - GONE_FROM_LOBBY) if statuses else ():
        members[member.match_id].append(member)
    return {key: marks_of(some, statuses[key] == "lobby", now) for key, some in members.items()}
