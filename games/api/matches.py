"""Routes for reading matches and acting in them."""

from uuid import UUID

from django.http import HttpResponse

from apikit import etags
from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from games import models, presentation, referee, shapes
from games.api import actions, examples
from games.lobby import history
from games.presentation import Match
from games.referee import snapshot
from games.shapes.unions import AnyTurn, GameName

routes = Routes("play")

_LAST_FIRST = ("-joined_at", "match_id")


class MatchQuery(PageQuery):
    game: GameName | None = None
    status: models.Status | None = None


@routes.get(
    "matches/", scope="matches:read", example=lambda: Page(results=[examples.match()], next=None)
)
def list_matches(call: Call, query: MatchQuery) -> Page[Match]:
    """Your matches, in any role, the last joined first."""
    user_id = call.user.pk
    memberships = models.Member.objects.filter(user=user_id)
    if query.game or query.status:
        memberships = models.Member.objects.filter(pk__in=_candidates(call, query))

    def show(page: list[models.Member]) -> list[Match]:
        found = snapshot.snapshots([member.match for member in page], user_id)
        still_in = [one for one in found if one.member(user_id) and one.is_readable]
        return presentation.show_matches(still_in, user_id, call.language)

    return paginate(call.request, query, memberships.select_related("match"), _LAST_FIRST, show)


def _candidates(call: Call, query: MatchQuery) -> list[int]:
    """A page of each partition, and one more row, which tells whether there is a next page."""
    longer = query.model_copy(update={"limit": query.limit + 1})
    return [
        member.pk
        for partition in history.partitions_of(call.user.pk, query.game, query.status)
        for member in paginate(call.request, longer, partition, _LAST_FIRST, list).results
    ]


@routes.get(
    "matches/<uuid:id>/",
    scope="matches:read",
    returns=Match,
    example=examples.match,
    openapi=etags.documented("Of your view, `now` aside."),
)
def get_match(call: Call, id: UUID) -> HttpResponse:
    """A match as you may see it."""
    match = presentation.show_match(
        referee.read_restored(id, call.user.pk), call.user.pk, call.language
    )
    # Made from the viewer's own answer, so it can't tell what the answer does not.
    timeless = match.model_dump_json(exclude={"now"}).encode()
    return etags.respond(call.request, match.model_dump_json().encode(), timeless)


routes.operations += actions.routes.operations


@routes.get(
    "matches/<uuid:id>/turns/",
    scope="matches:read",
    example=lambda: Page(results=[examples.turn()], next=None),
)
def list_turns(call: Call, id: UUID, query: PageQuery) -> Page[AnyTurn]:
    """A match's finished turns or rounds, in order."""
    seen = snapshot.read(id, call.user.pk)
    viewer = seen.viewer(call.user.pk)
    return paginate(
        call.request,
        query,
        seen.match.turns.all(),
        ("number",),
        lambda page: [
            presentation.show_record(seen.match, turn, viewer, call.language) for turn in page
        ],
    )


@routes.get(
    "matches/<uuid:id>/accusations/",
    scope="matches:read",
    example=lambda: Page(results=[examples.accusation()], next=None),
)
def list_accusations(call: Call, id: UUID, query: PageQuery) -> Page[shapes.Accusation]:
    """A match's accusations, in order."""
    seen = snapshot.read(id, call.user.pk)
    seen.viewer(call.user.pk)
    return paginate(
        call.request,
        query,
        seen.match.accusations.select_related("accuser", "accused"),
        ("number",),
        lambda page: [presentation.show_accusation(accusation) for accusation in page],
    )
