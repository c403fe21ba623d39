"""The route that lists a match's events."""

from uuid import UUID

from pydantic import Field

from apikit.operations import Call, Routes
from apikit.paging import Page, link_to
from apikit.shapes import LARGEST_INTEGER, Query
from games import presentation, snapshot
from games.api import examples
from games.unions import AnyEvent

routes = Routes("play")


class EventQuery(Query):
    after: int = Field(default=0, ge=0, le=LARGEST_INTEGER)
    """The `seq` of the last event that you have."""
    limit: int = Field(default=500, ge=1, le=1000)
    """The most results on a page."""


@routes.get(
    "matches/<uuid:id>/events/",
    scope="matches:read",
    example=lambda: Page(results=examples.events(), next=None),
)
def list_events(call: Call, id: UUID, query: EventQuery) -> Page[AnyEvent]:
    """A match's events, in order.

    Each shows what you could see at the time, and everything once the match has ended.
    """
    seen = snapshot.read(id, call.user.pk)
    match, viewer = seen.match, seen.viewer(call.user.pk)
    last = min(query.after + query.limit, match.seq)
    rows = match.events.filter(seq__gt=query.after, seq__lte=last).order_by("seq")
    shown = [presentation.show_event(match, row, viewer, call.language) for row in rows]
    return Page(
        results=shown, next=link_to(call.request, "after", last) if last < match.seq else None
    )
