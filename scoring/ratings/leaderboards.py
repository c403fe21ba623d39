"""Reads the ratings, best first."""

from uuid import UUID

from django.db.models import QuerySet

from apikit.shapes import Id, Shape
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
    """`page` holds consecutive rows of one leaderboard, best first."""
    if not page:
        return []
    first, board = page[0], listed(page[0].game)
    better = board.filter(rating__gt=first.rating).count()
    earlier_ties = board.filter(rating=first.rating, user__lt=first.user_id).count()
    ranks = {first.rating: better + 1}
    return [
        LeaderboardRow.model_validate(
            {**vars(row), "rank": ranks.setdefault(row.rating, position), "name": row.user.name}
        )
        for position, row in enumerate(page, start=better + earlier_ties + 1)
    ]


def row_of(game: str, user_id: UUID) -> LeaderboardRow | None:
    return next(iter(ranked(list(listed(game).filter(user=user_id)))), None)
