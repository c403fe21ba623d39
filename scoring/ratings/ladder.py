"""Writes the present ratings, and keeps count of how many players have each.

A rank is a sum over these counts, so its cost depends on the spread of the ratings, a few thousand
points, and not on the number of players.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Count

from apikit.db import bulk
from scoring.ratings.models import Ledger, Rating


def lock(game: str) -> Ledger:
    """Call it in the transaction that writes the game's entries or ratings."""
    return Ledger.objects.select_for_update().get_or_create(game=game)[0]


def replace(ledger: Ledger, users: Collection[UUID], ratings: Sequence[Rating] = ()) -> None:
    """Put `ratings` in the place of all that `users` have. This makes a new version."""
    counts = _counts(ledger)
    old = dict(Rating.objects.filter(game=ledger.game, user__in=users).values_list("pk", "rating"))
    Rating.objects.filter(pk__in=old).delete()
    bulk.write(ratings)
    counts.subtract(old.values())
    counts.update(one.rating for one in ratings)
    ledger.version = ledger.counted_version = ledger.version + 1
    ledger.counts = list((+counts).items())
    ledger.save()


def players_by_rating(game: str) -> Counter[int]:
    """Suspended users included."""
    return _counts(Ledger.objects.filter(game=game).first() or Ledger(game=game))


def _counts(ledger: Ledger) -> Counter[int]:
    if ledger.counts is not None and ledger.counted_version == ledger.version:
        return Counter(dict(ledger.counts))
    by_rating = Rating.objects.filter(game=ledger.game).values_list("rating")
    return Counter(dict(by_rating.annotate(Count("pk"))))
