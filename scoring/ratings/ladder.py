"""Writes the present ratings, and keeps count of how many players have each.

A rank is a sum over these counts, so its cost depends on the spread of the ratings, a few thousand
points, and not on the number of players.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Count

from apikit import clock
from apikit.db import bulk
from scoring.ratings.models import AnyLedger, AnyRating, Stamp
from scoring.ratings.pools import POOLS, RATED, Pool


def lock(game: str, pool: Pool = RATED) -> AnyLedger:
    """Call it in the transaction that writes the game's entries or ratings."""
    ledger: AnyLedger = pool.ledgers.objects.select_for_update().get_or_create(game=game)[0]
    return ledger


def replace(ledger: AnyLedger, users: Collection[UUID], ratings: Sequence[AnyRating] = ()) -> None:
    """Put `ratings` in the place of all that `users` have. This makes a new version."""
    pool = next(one for one in POOLS.values() if isinstance(ledger, one.ledgers))
    counts, rows = _counts(pool, ledger), pool.ratings.objects
    old = dict(rows.filter(game=ledger.game, user__in=users).values_list("pk", pool.merit))
    rows.filter(pk__in=old).delete()
    bulk.write(ratings)
    counts.subtract(old.values())
    counts.update(getattr(one, pool.merit) for one in ratings)
    ledger.version = ledger.counted_version = ledger.version + 1
    ledger.counts = list((+counts).items())
    ledger.save()


def stamp(pool: Pool, match_ids: Collection[UUID]) -> None:
    """Call it under the ledger's lock, for matches whose entries change or follow changed ones."""
    now = clock.now()
    Stamp.objects.filter(pool=pool.name, match__in=match_ids).delete()
    bulk.write([bulk.row(Stamp, pool=pool.name, match_id=one, at=now) for one in match_ids])


def players_by_merit(game: str, pool: Pool) -> Counter[int]:
    """Suspended users included."""
    return _counts(pool, pool.ledgers.objects.filter(game=game).first() or pool.ledgers(game=game))


def _counts(pool: Pool, ledger: AnyLedger) -> Counter[int]:
    if ledger.counts is not None and ledger.counted_version == ledger.version:
        return Counter(dict(ledger.counts))
    by_merit = pool.ratings.objects.filter(game=ledger.game).values_list(pool.merit)
    return Counter(dict(by_merit.annotate(Count("pk"))))
