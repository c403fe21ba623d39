"""The stream's route and its tickets. `games.live.asgi` keeps the stream open."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from pydantic import Field

from accounts.models import Token
from apikit.endpoints import require_scope
from apikit.languages import phrase
from apikit.operations import Call, Routes
from apikit.problems import MISSING_SCOPE, NOT_AUTHENTICATED, Invalid
from apikit.responses import json_response
from apikit.shapes import LARGEST_INTEGER, Query, Shape, Time
from games.api import examples
from games.live import frames, handover, tickets
from games.live.cursors import Cursor
from games.referee import snapshot

routes = Routes("play")

LAST_EVENT_ID = "Last-Event-ID"
NOT_A_SEQ = phrase("Give the `seq` of the last event that you have: a whole number.")
NO_SUCH_EVENT = phrase("This match's last event is {seq}. Read the match again, and go on from it.")
NOTHING_TO_SEND = phrase("Without events there is nothing to send. Add `match` or `patch`.")

_STREAM_HEADERS = {
    # Both tell a proxy to pass each event on at once, and as it is.
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}
_STREAM_EXAMPLE = (
    'retry: 1000\n\nid: 7\ndata: {"seq":7,"type":"rustle","at":"2026-01-31T18:00:05.250Z",'
    '"deadline":null,"data":{"turn":1,"seat":0,"loudness":2}}\n\n: heartbeat\n\n'
)
_STREAM_DOCUMENT = {
    "parameters": [
        OpenApiParameter(
            LAST_EVENT_ID,
            {"type": "integer", "minimum": 0, "maximum": LARGEST_INTEGER},
            OpenApiParameter.HEADER,
            description="Like `after`, which it overrides. `EventSource` sends it by itself.",
        )
    ],
    "responses": {
        "200": {
            "description": "Server-Sent Events. Without a name, `data` is an `Event`; named "
            "`match`, a `Match`; named `patch`, a JSON Patch (RFC 6902) for the last match; named "
            "`refused`, a `ProblemDetails`. Ignore other names.",
            "content": {
                frames.MEDIA_TYPE: {
                    # Open: some tools validate the whole text by it, others each event.
                    "schema": {"description": "Server-Sent Events."},
                    "examples": {"example": {"value": _STREAM_EXAMPLE}},
                }
            },
        },
        "204": {"description": "The match has ended, and you have all its events."},
    },
}


class StreamQuery(Query):
    after: int = Field(default=0, ge=0, le=LARGEST_INTEGER)
    """The `seq` of the last event that you have."""
    match: bool = False
    """Also send the whole match, as an event named `match`, at first and whenever it changes."""
    patch: bool = False
    """Send the whole match once, then a JSON Patch for each change, as an event named `patch`."""
    events: bool | None = None
    """Whether to send the events. They are sent by default, but not with `patch`."""
    ticket: Annotated[str, Field(max_length=500)] | None = None
    """Stands in for the `Authorization` header, which `EventSource` can't send."""


class StreamTicket(Shape):
    ticket: str
    url: str
    """The stream's address, with the ticket in it."""
    expires_at: Time
    """Open the stream before this. An open stream outlives its ticket."""


@routes.get(
    "matches/<uuid:id>/stream/",
    # The handler asks for the token itself, as a ticket may stand in for it.
    scope="public",
    optional_token=True,
    refusals=(NOT_AUTHENTICATED, tickets.BAD_TICKET, MISSING_SCOPE, *handover.REFUSALS),
    openapi=_STREAM_DOCUMENT,
)
def stream_events(call: Call, id: UUID, query: StreamQuery) -> HttpResponse:
    """A match's events as they happen, as Server-Sent Events.

    Each has its `seq` as `id` and the event as `data`. An idle stream carries a comment every
    10 seconds. It closes after an ended match's last event; after any other close, resume it.

    Needs a token or a `ticket`. An API key needs the scope `matches:read`.
    """
    token = _token_of(call, id, query.ticket)
    seen = snapshot.read(id, token.user_id)
    seen.viewer(token.user_id)
    field, after = _resume_point(call, query)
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
    body = handover.open_stream(call.request, token, seen, cursor)
    media_type = f"{frames.MEDIA_TYPE}; charset=utf-8"
    return HttpResponse(body, content_type=media_type, headers=_STREAM_HEADERS)


@routes.post(
    "matches/<uuid:id>/stream/tickets/",
    scope="matches:read",
    status=201,
    gives_secret=True,
    example=lambda: StreamTicket(
        ticket="WyI1ZjNh.kq7M2x",
        url=f"https://example.org/api/v1/matches/{examples.example_id('match')}/stream/"
        "?ticket=WyI1ZjNh.kq7M2x",
        expires_at=examples.TIME,
    ),
)
def create_stream_ticket(call: Call, id: UUID) -> StreamTicket:
    """Get a ticket for a match's stream.

    It lets a browser open this one stream for a minute, with no token in the URL. Revoking your
    token revokes it too.
    """
    snapshot.read(id, call.user.pk).viewer(call.user.pk)
    ticket, expires_at = tickets.issue(_token_of(call, id), id)
    url = call.request.build_absolute_uri(call.request.path.removesuffix("tickets/"))
    return StreamTicket(ticket=ticket, url=f"{url}?ticket={ticket}", expires_at=expires_at)


def _token_of(call: Call, match_id: UUID, ticket: str | None = None) -> Token:
    token: Token = tickets.redeem(ticket, match_id) if ticket is not None else call.token
    require_scope(token, "matches:read")
    return token


def _resume_point(call: Call, query: StreamQuery) -> tuple[str, int]:
    """The header wins: `EventSource` comes back with its first URL and its latest id."""
    header = call.request.headers.get(LAST_EVENT_ID, "").strip()
    if not header:
        return "after", query.after
    if not (header.isascii() and header.isdecimal() and len(header) <= 10):
        raise Invalid.field(LAST_EVENT_ID, NOT_A_SEQ)
    return LAST_EVENT_ID, int(header)
