"""Works out, without writing, the ratings over a batch of matches that ended one after another.

Invariant: a match either has a chore, or its entries follow from its result and from its
players' entries just before. So once no chore is left, all equals a recomputation from scratch.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Case, OuterRef, Q, QuerySet, Subquery, When

from accounts.models import User
from apikit.paging import beyond
from games.catalog import GAMES
from games.engine.skill import Finish
from games.models import Score
from scoring.ratings.models import AnyEntry, Chore
from scoring.ratings.pools import RANKED, RATED, Pool
from scoring.ratings.record import Lineup, Record

# Bounds the time for which one write holds SQLite's lock, and what a ruling works out in vain.
MOST_MATCHES = 20
# On PostgreSQL, where no move waits for the write, once the end of the rated ones is in reach.
MOST_NEW_MATCHES = 100
MOST_CHORES = 500
IN_ORDER = ("ended_at", "match_id")
BACKWARDS = ("-ended_at", "-match_id")


class SortKey(NamedTuple):
    """A match's place in the order of finishing."""

    ended_at: datetime
    match_id: UUID


Records = dict[tuple[SortKey, UUID], Record]


@dataclass(frozen=True)
class Changes:
    done_chores: list[int]
    outdated_entries: list[int]
    new_entries: Records
    affected: set[SortKey]
    """Later matches that now start from other ratings."""
    present: dict[UUID, Record]
    """For those who have not played since the batch."""
    restated: set[UUID]
    """Matches with a changed entry, or with one that is now a change from another rating."""


def work_out(game: str, start: SortKey, pool: Pool = RATED, alone: bool = False) -> Changes:
    most = 1 if alone else MOST_MATCHES
    from_start = beyond(IN_ORDER, start, or_at=True) & Q(game=game)
    # Chores are read before results: one that commits in between is left for the next time.
    chores = Chore.objects.filter(from_start, pool=pool.name).order_by(*IN_ORDER)
    due = {pk: SortKey(*place) for pk, *place in chores.values_list("pk", *IN_ORDER)[:MOST_CHORES]}
    entries = pool.entries.objects.filter(from_start).order_by(*IN_ORDER)
    rated = list(map(SortKey._make, entries.values_list(*IN_ORDER).distinct()[:most]))
    if not alone and len(rated) < most and connection.vendor == "postgresql":
        most = MOST_NEW_MATCHES
    places = sorted({start, *due.values(), *rated})[:most]
    match_ids = [place.match_id for place in places]

    lineups = _lineups(pool, match_ids)
    stored, entry_ids = _stored(pool, match_ids)
    users = {user for lineup in lineups.values() for user, _ in lineup if user}
    users |= {user for _, user in stored}
    before = _neighbours(pool, game, users, start, BACKWARDS).values_list("user", *pool.columns)
    records = dict.fromkeys(users, Record()) | {user: Record(*rest) for user, *rest in before}
    next_match = {}
    if entries.filter(beyond(IN_ORDER, places[-1])).exists():
        after = _neighbours(pool, game, users, places[-1], IN_ORDER).values_list("user", *IN_ORDER)
        next_match = {user: SortKey(*place) for user, *place in after}

    right: Records = {}
    for place in places:
        if lineup := lineups.get(place):
            for user, record in _rate(pool, game, lineup, records).items():
                records[user] = right[place, user] = record
    changed = {key for key in stored.keys() | right.keys() if stored.get(key) != right.get(key)}
    # Empty unless a match's `ended_at` was edited, which must not stop the updater.
    moved = lineups.keys() - set(places)
    affected = moved | {next_match[user] for _, user in changed if user in next_match}
    first_change = {user: place for place, user in sorted(changed, reverse=True)}
    following = {one for one, user in right if user in first_change and one > first_change[user]}
    return Changes(
        done_chores=[pk for pk, place in due.items() if place <= places[-1]],
        outdated_entries=[entry_ids[key] for key in changed if key in stored],
        new_entries={key: record for key, record in right.items() if key in changed},
        affected=affected,
        present={user: record for user, record in records.items() if user not in next_match},
        restated={one.match_id for one in {place for place, _ in changed} | following | affected},
    )


def _rate(pool: Pool, game: str, lineup: Lineup, records: dict[UUID, Record]) -> dict[UUID, Record]:
    return pool.rate(GAMES[game].rating_method, lineup, records)


def _lineups(pool: Pool, match_ids: list[UUID]) -> dict[SortKey, Lineup]:
    """Who finished how, by the latest revision, in those of the matches that count."""
    # A merged guest is marked as deleted, and keeps a seat only where the account has one too.
    has_player = Q(seat__user__deleted_at=None)
    if pool is RANKED:
        has_player &= Q(seat__unranked=None)
    lines = (
        Score.objects.filter(result__match__in=match_ids, result__match__status="finished")
        .filter(**{f"result__match__{pool.name}": True})
        .order_by("-result__revision", "seat__number")
        .values_list(
            "result__match__ended_at",
            "result__match",
            "result__revision",
            Case(When(has_player, then="seat__user")),
            "points",
            "won",
        )
    )
    latest: dict[UUID, int] = {}
    lineups: dict[SortKey, Lineup] = defaultdict(list)
    for ended_at, match_id, revision, user, points, won in lines:
        assert ended_at
        if revision == latest.setdefault(match_id, revision):
            lineups[SortKey(ended_at, match_id)].append((user, Finish(points, won)))
    return lineups


def _stored(pool: Pool, match_ids: list[UUID]) -> tuple[Records, dict[tuple[SortKey, UUID], int]]:
    records, ids = {}, {}
    rows = pool.entries.objects.filter(match__in=match_ids)
    for pk, ended_at, match_id, user, *record in rows.values_list(
        "pk", *IN_ORDER, "user", *pool.columns
    ):
        key = SortKey(ended_at, match_id), user
        records[key], ids[key] = Record(*record), pk
    return records, ids


def _neighbours(
    pool: Pool, game: str, users: Collection[UUID], place: SortKey, order: tuple[str, ...]
) -> QuerySet[AnyEntry]:
    """Each user's nearest entry beyond a place in that order, at one index seek each."""
    own = pool.entries.objects.filter(beyond(order, place), game=game, user=OuterRef("pk"))
    nearest = Subquery(own.order_by(*order).values("pk")[:1])
    found = User.objects.filter(pk__in=users).annotate(nearest=nearest)
    entries: QuerySet[AnyEntry] = pool.entries.objects.filter(pk__in=found.values("nearest"))
    return entries
