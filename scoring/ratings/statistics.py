"""One player's totals and standings, as the API shows them."""

from uuid import UUID

from accounts import public_names
from accounts.models import User
from apikit.problems import NOT_FOUND, Problem
from apikit.shapes import Id, Shape
from games.catalog import GAMES
from games.shapes.unions import GameName
from scoring.ratings import leaderboards, tallies
from scoring.ratings.leaderboards import LeaderboardRow
from scoring.ratings.pools import RANKED, RATED


class GameStatistics(Shape):
    """A player's totals in one game. What the game lacks is 0."""

    game: GameName
    standing: LeaderboardRow | None
    """The player's row on the leaderboard; null before their first rated match."""
    ranked_standing: LeaderboardRow | None
    """The same on the ranked ladder."""
    matches: int = 0
    wins: int = 0
    """By the latest revision of each result; a shared win counts."""
    thefts: int = 0
    """Moth turns with a `steal`, caught or not."""
    cards_stolen: int = 0
    feints: int = 0
    times_caught: int = 0
    """Accusations against the player whose final verdict is `caught`."""
    accusations: int = 0
    """Those that the player made and that got a verdict."""
    right_accusations: int = 0
    """Of those, the ones whose final verdict is `caught`."""
    accusation_accuracy: float | None
    """`right_accusations` over `accusations`; null if there are none."""
    diagnoses: int = 0
    """The cards that the player had before patients, as doctor, when the sand ran out."""
    right_diagnoses: int = 0
    guesses: int = 0
    """The same, as a patient."""
    right_guesses: int = 0


class PlayerStatistics(Shape):
    user_id: Id
    name: str
    """Your own as you typed it; another's as on a leaderboard."""
    includes_unrated: bool
    games: list[GameStatistics]
    """One for every game, played or not."""


def of_player(
    user_id: UUID, include_unrated: bool, viewer_id: UUID | None = None
) -> PlayerStatistics:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None:
        raise Problem(NOT_FOUND)
    totals = tallies.totals_of(user.pk, include_unrated)
    is_own = user.pk == viewer_id
    return PlayerStatistics(
        user_id=user.pk,
        name=user.name if is_own else public_names.shown_to(viewer_id, [user])[user.pk],
        includes_unrated=include_unrated,
        games=[_of_game(game, user.pk, viewer_id, totals[game]) for game in GAMES],
    )


def _of_game(
    game: str, user_id: UUID, viewer_id: UUID | None, totals: dict[str, int]
) -> GameStatistics:
    made = totals.get("accusations")
    return GameStatistics(
        game=game,
        standing=leaderboards.row_of(game, user_id, RATED, viewer_id),
        ranked_standing=leaderboards.row_of(game, user_id, RANKED, viewer_id),
        accusation_accuracy=totals["right_accusations"] / made if made else None,
        **totals,
    )
