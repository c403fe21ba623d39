"""Downloads and erases a user's ratings, and passes a guest's matches on to an account."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from django.db import transaction

from accounts import fates
from accounts.data_hooks import Hooks, Step, each
from accounts.models import User
from apikit.db.batches import BATCH
from apikit.shapes import Id, Shape, Time
from games.catalog import GAMES
from games.engine.skill import Skill
from games.models import Match, Seat
from games.shapes.unions import GameName
from scoring.ratings import backlog, ladder, tallies
from scoring.ratings.models import UnrankedSeat
from scoring.ratings.pools import POOLS, RANKED, RATED, Pool


class OwnRating(Shape):
    """Your standing after one match."""

    game: GameName
    match_id: Id
    ended_at: Time
    rating: int
    mu: float
    sigma: float
    matches: int
    wins: int


def _own_ratings(user: User, pool: Pool) -> Iterator[OwnRating]:
    for entry in each(pool.entries.objects.filter(user=user)):
        rating = GAMES[entry.game].rating_method.rating(Skill(entry.mu, entry.sigma))
        yield OwnRating.model_validate({**vars(entry), "rating": rating})


def _steps(user: User) -> list[Step]:
    has_entries = any(pool.entries.objects.filter(user=user).exists() for pool in POOLS.values())
    return [partial(_delete, user, BATCH)] if has_entries else []


@transaction.atomic
def _delete(user: User, most: int | None = None) -> None:
    # Waits for a write of the updater that began before the user was marked as deleted.
    for game, pool in product(sorted(GAMES), POOLS.values()):
        ladder.lock(game, pool)
    for pool in POOLS.values():
        for game in pool.ratings.objects.filter(user=user).values_list("game", flat=True):
            ladder.replace(ladder.lock(game, pool), [user.pk])
        entries = pool.entries.objects
        own = list(entries.filter(user=user).values_list("pk", "match")[:most])
        for first in range(0, len(own), BATCH):
            some = dict(own[first : first + BATCH])
            entries.filter(pk__in=some).delete()
            ladder.stamp(pool, list(some.values()))


def _before_merge(guest: User, account: User) -> None:
    """The account's ratings are worked out again from the seats, once those have moved."""
    ranked = Seat.objects.filter(match__ranked=True)
    begun = ranked.filter(user=account).values("match__game")
    surplus = ranked.filter(user=guest, match__game__in=begun)
    UnrankedSeat.objects.bulk_create(UnrankedSeat(seat=seat) for seat in surplus)
    backlog.rate_again(Match.objects.filter(seats__user=guest))
    _delete(guest)
    tallies.empty([account.pk])


_MODELS = ("Entry", "Rating", "RankedEntry", "RankedRating", "Tally")
_FIELDS = [f"scoring.{model}.user" for model in _MODELS]
hooks = Hooks(
    _FIELDS,
    download=lambda user, _: {
        "ratings": _own_ratings(user, RATED),
        "ranked_ratings": _own_ratings(user, RANKED),
    },
    erasure_steps=_steps,
    before_delete=_delete,  # Whatever such a write has added since the last step.
    merge=dict.fromkeys(_FIELDS, fates.is_deleted),
    before_merge=_before_merge,
)
