"""The job that keeps the ratings in step with the results. Safe to run twice at once.

A batch is worked out with no lock held. It is written only if nobody has written that game's
ratings meanwhile, and is otherwise worked out again.
"""

import logging
from collections.abc import Callable
from itertools import product
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef

from accounts.models import User
from apikit import clock
from apikit.db import OUTAGE, bulk
from apikit.jobs.job import Job, stopping
from games.catalog import GAMES
from games.models import Match
from scoring.ratings import backlog, batch, ladder
from scoring.ratings.batch import IN_ORDER, Changes, SortKey
from scoring.ratings.models import Chore
from scoring.ratings.pools import POOLS, RATED, Pool
from scoring.ratings.record import Record

logger = logging.getLogger("scoring.follower")

# How much of a backlog a reader works off before being answered.
ROUNDS_FOR_A_READER = 3

# Seldom, as a batch's queries cost as much as rating ten matches. Readers don't wait for it.
RATINGS = Job("ratings", logger, every=2, rows=Chore.objects.filter(game__in=GAMES), key="match")


@RATINGS.does
def catch_up(after_round: Callable[[], object] = lambda: None) -> None:
    """The ladders take turns until no chore is left, apart from matches that ended meanwhile.

    Those wait for the next task, or a busy service would rate them in batches of one.
    """
    started_at = clock.now()
    while not stopping.is_set():
        for game, pool in product(GAMES, POOLS.values()):
            _round(game, pool)
        after_round()
        if not RATINGS.due().exclude(urgent=True, ended_at__gt=started_at).exists():
            return


def refresh(game: str, pool: Pool = RATED) -> None:
    """Before a read, so that it shows a match that has just ended, even with no worker."""
    try:
        for _ in range(ROUNDS_FOR_A_READER):
            if not _round(game, pool):
                return
    except OUTAGE as error:
        logger.warning("The ratings of %s are shown as they were: %s", game, error)


def refresh_all() -> None:
    for game, pool in product(GAMES, POOLS.values()):
        refresh(game, pool)


def rebuild(after_round: Callable[[], object] = lambda: None) -> None:
    """Work all ratings out again. They stay readable meanwhile, and matches may go on ending."""
    for pool in POOLS.values():
        misplaced = pool.entries.objects.exclude(
            ended_at=F("match__ended_at"), **{f"match__{pool.name}": True}
        )
        backlog.add(misplaced.values_list("game", "match", "ended_at").distinct(), pool)
    backlog.rate_again(Match.objects.all())
    catch_up(after_round)
    for game, pool in product(GAMES, POOLS.values()):
        own_entries = pool.entries.objects.filter(game=game, user=OuterRef("user"))
        with transaction.atomic():
            ledger = ladder.lock(game, pool)
            pool.ratings.objects.filter(~Exists(own_entries), game=game).delete()
            ledger.counted_version = None  # So that the players are counted again.
            ladder.replace(ledger, [])


def _round(game: str, pool: Pool = RATED) -> bool:
    """Whether there was work. New results don't wait for an old ruling, nor do they starve it."""
    chores = RATINGS.due().filter(pool=pool.name, game=game)
    waiting = chores.order_by(*IN_ORDER).values_list(*IN_ORDER)
    oldest = waiting.first()
    if oldest is None:
        return False
    urgent = waiting.filter(urgent=True).first()
    for start in dict.fromkeys((oldest, urgent or oldest)):
        version = pool.ledgers.objects.filter(game=game).values_list("version", flat=True).first()
        first = SortKey(*start)
        try:
            _write(game, version, batch.work_out(game, first, pool), pool)
        except OUTAGE:
            raise
        except Exception:  # One match at a time, until the one that fails is the first.
            with RATINGS.attempt(first.match_id):
                _write(game, version, batch.work_out(game, first, pool, alone=True), pool)
    return True


def _write(game: str, version: int | None, changes: Changes, pool: Pool = RATED) -> None:
    entries = [
        bulk.row(pool.entries, game=game, user_id=user, **place._asdict(), **record._asdict())
        for (place, user), record in changes.new_entries.items()
    ]
    ratings = [
        _rating_row(pool, game, user, record)
        for user, record in changes.present.items()
        if record.matches
    ]
    later = [
        Chore(pool=pool.name, game=game, urgent=False, **place._asdict())
        for place in changes.affected
    ]
    with transaction.atomic():
        ledger = ladder.lock(game, pool)
        if ledger.version != (version or 0):
            return
        pool.entries.objects.filter(pk__in=changes.outdated_entries).delete()
        # Read under the ledger's lock, which an erasure takes too.
        named = {standing.user_id for standing in (*entries, *ratings)}
        living = set(
            User.objects.filter(pk__in=named, deleted_at=None).values_list("pk", flat=True)
        )
        bulk.write([*(entry for entry in entries if entry.user_id in living), *later])
        ladder.replace(ledger, changes.present, [one for one in ratings if one.user_id in living])
        ladder.stamp(pool, changes.restated)
        Chore.objects.filter(pk__in=changes.done_chores).delete()


def _rating_row(pool: Pool, game: str, user: UUID, record: Record) -> Any:
    rating = GAMES[game].rating_method.rating(record.skill)
    columns = {"rating": rating, pool.merit: pool.merit_of(rating, record), **record._asdict()}
    return bulk.row(pool.ratings, game=game, user_id=user, **columns)
