"""Routes for leaderboards and statistics."""

from functools import partial
from uuid import UUID

from pydantic import Field

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import Problem, Reason
from apikit.shapes import Query
from games.api.examples import TIME, example_id
from games.catalog import GAMES
from scoring.ratings import history, leaderboards, statistics, updater
from scoring.ratings.batch import BACKWARDS
from scoring.ratings.history import RatingChange
from scoring.ratings.leaderboards import LeaderboardRow, Surroundings
from scoring.ratings.pools import POOLS, Pool, PoolName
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
    provisional=False,
    matches_to_go=0,
)
_EXAMPLE_CHANGE = RatingChange(
    match_id=example_id("match"),
    ended_at=TIME,
    won=True,
    counted=True,
    change=138,
    rating=1138,
    mu=27.635,
    sigma=8.066,
    provisional=False,
)
_EXAMPLE_STATISTICS = PlayerStatistics(
    user_id=_EXAMPLE_ROW.user_id,
    name=_EXAMPLE_ROW.name,
    includes_unrated=False,
    games=[
        GameStatistics(
            game="moth",
            standing=_EXAMPLE_ROW,
            ranked_standing=None,
            matches=1,
            wins=1,
            thefts=2,
            cards_stolen=3,
            times_caught=1,
            accusations=2,
            right_accusations=1,
            accusation_accuracy=0.5,
        ),
        GameStatistics(
            game="banana", standing=None, ranked_standing=None, accusation_accuracy=None
        ),
    ],
)


class PoolQuery(Query):
    pool: PoolName = "rated"
    """Which ladder: that of all `rated` matches, or of the `ranked` ones, which the queue made."""


class PoolPageQuery(PoolQuery, PageQuery):
    pass


class SurroundingsQuery(PoolQuery):
    each_side: int = Field(default=3, ge=0, le=50)
    """The most rows above yours, and below it."""


class StatisticsQuery(Query):
    include_unrated: bool = False
    """Also count unrated matches, such as those with physical cards or a referee."""


@routes.get(
    "leaderboards/<str:game>/",
    scope="public",
    optional_token=True,
    refusals=[UNKNOWN_GAME],
    example=lambda: Page(results=[_EXAMPLE_ROW], next=None),
)
def get_leaderboard(call: Call, game: str, query: PoolPageQuery) -> Page[LeaderboardRow]:
    """Everyone who has finished a rated match of a game, best first.

    `game` is an `id` from `games/`. Guests are listed; suspended users are not. With a token,
    those whom you have blocked get neutral names. A token that is not valid is ignored.
    """
    game, pool = _refreshed(game, query)
    show = partial(leaderboards.ranked, pool=pool, viewer_id=_viewer_id(call))
    rows = leaderboards.listed(game, pool)
    return paginate(call.request, query, rows, pool.best_first, show, many_ties=True)


@routes.get(
    "leaderboards/<str:game>/me/",
    scope="matches:read",
    refusals=[UNKNOWN_GAME],
    example=lambda: Surroundings(above=[], own=_EXAMPLE_ROW, below=[]),
)
def get_my_surroundings(call: Call, game: str, query: SurroundingsQuery) -> Surroundings:
    """Your row on a leaderboard, and the rows around it."""
    game, pool = _refreshed(game, query)
    return leaderboards.around(game, call.user.pk, pool, query.each_side)


@routes.get(
    "me/ratings/<str:game>/",
    scope="matches:read",
    refusals=[UNKNOWN_GAME],
    example=lambda: Page(results=[_EXAMPLE_CHANGE], next=None),
)
def list_my_ratings(call: Call, game: str, query: PoolPageQuery) -> Page[RatingChange]:
    """Your rating after each match, the latest first.

    A ruling, a void or an opponent's deletion rewrites it from that match on.
    """
    game, pool = _refreshed(game, query)
    entries = pool.entries.objects.filter(game=game, user=call.user)
    return paginate(call.request, query, entries, BACKWARDS, partial(history.changes, pool=pool))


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
    updater.refresh_all()
    return statistics.of_player(id, query.include_unrated, call.user.pk)


def _refreshed(typed_game: str, query: PoolQuery) -> tuple[str, Pool]:
    game, pool = typed_game.strip().lower(), POOLS[query.pool]
    if game not in GAMES:
        raise Problem(UNKNOWN_GAME, games=", ".join(GAMES))
    updater.refresh(game, pool)
    return game, pool


def _viewer_id(call: Call) -> UUID | None:
    """A public list stays readable with a dead token, or a suspended user's."""
    try:
        return call.user.pk if call.user else None
    except Problem:
        return None
