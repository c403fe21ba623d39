"""Reads the ratings, best first."""

from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from accounts.models import User
from apikit.shapes import Id, Shape
from scoring.ratings import ladder
from scoring.ratings.models import Rating

BEST_FIRST = ("-rating", "user_id")


class LeaderboardRow(Shape):
    """A player's standing in one game."""

    rank: int
    """From 1. Equal ratings share a rank, and the next is skipped: 1, 2, 2, 4."""
    user_id: Id
    name: str
    rating: int
    """A cautious estimate of skill. Everyone starts from 1000."""
    mu: float
    """The estimated skill, on openskill's scale, which starts from 25."""
    sigma: float
    """How uncertain `mu` is."""
    matches: int
    """Rated matches only."""
    wins: int
    """In rated matches; a shared win counts."""


def listed(game: str) -> QuerySet[Rating]:
    return Rating.objects.filter(game=game, user__is_active=True).select_related("user")


def ranked(page: list[Rating]) -> list[LeaderboardRow]:
    """`page` holds rows of one leaderboard."""
    if not page:
        return []
    counts = ladder.players_by_rating(page[0].game)
    counts.subtract(_ratings_of_the_suspended(page[0].game))
    ranks, better = {}, 0
    for rating in sorted(counts.keys() | {row.rating for row in page}, reverse=True):
        ranks[rating], better = better + 1, better + counts[rating]
    return [
        LeaderboardRow.model_validate(
            {**vars(row), "rank": ranks[row.rating], "name": row.user.name}
        )
        for row in page
    ]


def row_of(game: str, user_id: UUID) -> LeaderboardRow | None:
    return next(iter(ranked(list(listed(game).filter(user=user_id)))), None)


def _ratings_of_the_suspended(game: str) -> list[int]:
    """From the users' side. For a join, the database might read the whole ladder."""
    own = Rating.objects.filter(game=game, user=OuterRef("pk")).values("rating")
    ratings = User.objects.filter(is_active=False).values_list(Subquery(own), flat=True)
    return [rating for rating in ratings if rating is not None]
