"""Routes for leaderboards and statistics."""

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import Problem, Reason
from games.api.examples import example_id
from games.catalog import GAMES
from scoring import follower, leaderboards
from scoring.leaderboards import LeaderboardRow

routes = Routes("scoring")

UNKNOWN_GAME = Reason(404, "not_found", "There is no such game. Use one of: {games}.")

_EXAMPLE_ROW = LeaderboardRow(
    rank=1,
    user_id=example_id("Ada"),
    name="Ada",
    rating=1138,
    mu=27.635,
    sigma=8.066,
    matches=1,
    wins=1,
)


@routes.get(
    "leaderboards/<str:game>/",
    scope="public",
    refusals=[UNKNOWN_GAME],
    example=lambda: Page(results=[_EXAMPLE_ROW], next=None),
)
def get_leaderboard(call: Call, game: str, query: PageQuery) -> Page[LeaderboardRow]:
    """Everyone who has finished a rated match of a game, best first.

    `game` is an `id` from `games/`. Guests are listed; suspended users are not.
    """
    game = game.strip().lower()
    if game not in GAMES:
        raise Problem(UNKNOWN_GAME, games=", ".join(GAMES))
    follower.freshen(game)
    return paginate(
        call.request, query, leaderboards.listed(game), leaderboards.BEST_FIRST, leaderboards.ranked
    )
