"""Routes for leaderboards and statistics."""

from uuid import UUID

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import Problem, Reason
from apikit.shapes import Query
from games.api.examples import example_id
from games.catalog import GAMES
from scoring.ratings import leaderboards, statistics, updater
from scoring.ratings.leaderboards import LeaderboardRow
from scoring.ratings.statistics import GameStatistics, PlayerStatistics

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
_EXAMPLE_STATISTICS = PlayerStatistics(
    user_id=_EXAMPLE_ROW.user_id,
    name=_EXAMPLE_ROW.name,
    includes_unrated=False,
    games=[
        GameStatistics(
            game="moth",
            standing=_EXAMPLE_ROW,
            matches=1,
            wins=1,
            thefts=2,
            cards_stolen=3,
            times_caught=1,
            accusations=2,
            right_accusations=1,
            accusation_accuracy=0.5,
        ),
        GameStatistics(game="banana", standing=None, accusation_accuracy=None),
    ],
)


class StatisticsQuery(Query):
    include_unrated: bool = False
    """Also count unrated matches, such as those with physical cards or a referee."""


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
    updater.refresh(game)
    rows, order = leaderboards.listed(game), leaderboards.BEST_FIRST
    return paginate(call.request, query, rows, order, leaderboards.ranked, many_ties=True)


@routes.get("me/statistics/", scope="matches:read", example=lambda: _EXAMPLE_STATISTICS)
def get_my_statistics(call: Call, query: StatisticsQuery) -> PlayerStatistics:
    """Your totals and your rank in each game.

    Only finished matches count. Where a ruling overturned a verdict, the final one counts.
    """
    return get_statistics(call, call.user.pk, query)


@routes.get(
    "players/<uuid:id>/statistics/", scope="matches:read", example=lambda: _EXAMPLE_STATISTICS
)
def get_statistics(call: Call, id: UUID, query: StatisticsQuery) -> PlayerStatistics:
    """A player's totals and rank in each game.

    `id` is a `user_id` from a leaderboard or a seat. Only finished matches count. Where a ruling
    overturned a verdict, the final one counts.
    """
    for game in GAMES:
        updater.refresh(game)
    return statistics.of_player(id, query.include_unrated)
