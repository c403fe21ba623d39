"""The table `ratings`: each player's standing after each match, on both ladders."""

from dataclasses import replace

from django.db.models import F, OuterRef, Q, Subquery, Value

from apikit.paging import beyond
from games.catalog import GAMES
from games.engine.skill import NEWCOMER, Skill
from scoring.exports.columns import Column, Table
from scoring.exports.selection import Selection
from scoring.exports.shared_columns import of_match, seat_name
from scoring.ratings import updater
from scoring.ratings.batch import BACKWARDS
from scoring.ratings.models import Stamp
from scoring.ratings.pools import RANKED, RATED, Pool


def _rating(game: str, mu: float | None, sigma: float | None) -> int:
    skill = NEWCOMER if mu is None or sigma is None else Skill(mu, sigma)
    return GAMES[game].rating_method.rating(skill)


def _change(game: str, mu: float, sigma: float, *before: float | None) -> int:
    return _rating(game, mu, sigma) - _rating(game, *before)


def _has_grown(count: int, before: int | None) -> bool:
    return count > (before or 0)


def _given_to(selection: Selection) -> Q:
    """The API shows a history only to its owner.

    A void match's entries, and those of a seat that has lost its user, await the updater. They are
    left out at once, so that a match's last rows vanish only when the match itself changes.
    """
    standing = Q(match__status="finished", match__seats__user=F("user"))
    return standing & Q(user=selection.limited_to) if selection.limited_to else standing


def _of_ladder(pool: Pool) -> Table:
    def before(field: str) -> Subquery:
        earlier = beyond(BACKWARDS, (OuterRef("ended_at"), OuterRef("match_id")))
        own = pool.entries.objects.filter(earlier, game=OuterRef("game"), user=OuterRef("user"))
        return Subquery(own.order_by(*BACKWARDS).values(field)[:1])

    skill, skill_before = (F("mu"), F("sigma")), (before("mu"), before("sigma"))
    counted = "counted" if pool is RANKED else "matches"
    stamp = Stamp.objects.filter(match=OuterRef("match"), pool=pool.name)
    return Table(
        "ratings",
        model=pool.entries,
        to_match="match__",
        order=(Value(int(pool is RANKED)), "match__seats__number"),
        matches_at_once=200,
        rows=_given_to,
        columns=(
            *of_match(),
            Column("pool", "text", Value(pool.name), nullable=False),
            Column("ended_at", "time"),
            Column("seat", "integer", "match__seats__number", nullable=False),
            replace(seat_name("name", "match__seats__"), nullable=False),
            Column("user_id", "id"),
            Column("rating", "integer", "game", pick=_rating, inputs=skill, nullable=False),
            Column(
                "change",
                "integer",
                "game",
                pick=_change,
                inputs=(*skill, *skill_before),
                nullable=False,
            ),
            Column("mu", "decimal"),
            Column("sigma", "decimal"),
            Column("matches", "integer"),
            Column("wins", "integer"),
            Column(
                "counted",
                "boolean",
                counted,
                pick=_has_grown,
                inputs=(before(counted),),
                nullable=False,
            ),
            Column(
                "provisional",
                "boolean",
                Q((f"{counted}__lt", pool.provisional_matches)),
                nullable=False,
            ),
            Column("rated_at", "time", Subquery(stamp.values("at"))),
        ),
    )


RATINGS = replace(
    _of_ladder(RATED),
    merged_with=(_of_ladder(RANKED),),
    stamps=Stamp.objects.all(),
    prepare=updater.refresh_all,
)
