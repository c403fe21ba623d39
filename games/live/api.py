"""The stream's route and its tickets. `games.live.asgi` keeps the stream open."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from pydantic import Field

from apikit.languages import phrase
from apikit.operations import Call, Routes
from apikit.problems import Invalid
from apikit.responses import json_response
from apikit.shapes import LARGEST_INTEGER, Query
from games.api import examples
from games.live import handover, streaming
from games.live.cursors import Cursor
from games.live.streaming import StreamTicket, Ticket
from games.referee import snapshot

routes = Routes("play")

NO_SUCH_EVENT = phrase("This match's last event is {seq}. Read the match again, and go on from it.")
NOTHING_TO_SEND = phrase("Without events there is nothing to send. Add `match` or `patch`.")

_STREAM_DOCUMENT = streaming.document(
    "Server-Sent Events. Without a name, `data` is an `Event`; named `match`, a `Match`; named "
    "`patch`, a JSON Patch (RFC 6902) for the last match; named `refused`, a `ProblemDetails`. "
    "Ignore other names.",
    'retry: 1000\n\nid: 7\ndata: {"seq":7,"type":"rustle","at":"2026-01-31T18:00:05.250Z",'
    '"deadline":null,"data":{"turn":1,"seat":0,"loudness":2}}\n\n: heartbeat\n\n',
    {"204": {"description": "The match has ended, and you have all its events."}},
)


class StreamQuery(Query):
    after: int = Field(default=0, ge=0, le=LARGEST_INTEGER)
    """The `seq` of the last event that you have."""
    match: bool = False
    """Also send the whole match, as an event named `match`, at first and whenever it changes."""
    patch: bool = False
    """Send the whole match once, then a JSON Patch for each change, as an event named `patch`."""
    events: bool | None = None
    """Whether to send the events. They are sent by default, but not with `patch`."""
    ticket: Ticket | None = None
    """Stands in for the `Authorization` header, which `EventSource` can't send."""


@routes.get(
    "matches/<uuid:id>/stream/",
    # The handler asks for the token itself, as a ticket may stand in for it.
    scope="public",
    optional_token=True,
    refusals=streaming.REFUSALS,
    openapi=_STREAM_DOCUMENT,
)
def stream_events(call: Call, id: UUID, query: StreamQuery) -> HttpResponse:
    """A match's events as they happen, as Server-Sent Events.

    Each has its `seq` as `id` and the event as `data`. An idle stream carries a comment every
    10 seconds. It closes after an ended match's last event; after any other close, resume it.

    Needs a token or a `ticket`. An API key needs the scope `matches:read`.
    """
    token = streaming.token_of(call, id, query.ticket)
    seen = snapshot.read(id, token.user_id)
    seen.viewer(token.user_id)
    field, after = streaming.resume_point(call, query.after)
    if seen.match.has_ended and after >= seen.match.seq:
        return json_response(b"", HTTPStatus.NO_CONTENT)  # This stops an `EventSource` for good.
    if after > seen.match.seq:
        raise Invalid.field(field, NO_SUCH_EVENT, seq=seen.match.seq)
    cursor = Cursor(
        id,
        token.user_id,
        call.language,
        after,
        wants_events=not query.patch if query.events is None else query.events,
        wants_match=query.match or query.patch,
        wants_patches=query.patch,
    )
    if cursor.is_poll:
        raise Invalid.field("events", NOTHING_TO_SEND)
    return streaming.response(handover.open_stream(call.request, token, seen, cursor))


@routes.post(
    "matches/<uuid:id>/stream/tickets/",
    scope="matches:read",
    status=201,
    gives_secret=True,
    example=lambda: streaming.example_ticket(f"matches/{examples.example_id('match')}/"),
)
def create_stream_ticket(call: Call, id: UUID) -> StreamTicket:
    """Get a ticket for a match's stream.

    It lets a browser open this one stream for a minute, with no token in the URL. Revoking your
    token revokes it too.
    """
    snapshot.read(id, call.user.pk).viewer(call.user.pk)
    return streaming.issue_ticket(call, id)
