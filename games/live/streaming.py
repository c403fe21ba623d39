"""What the routes of all streams share: tickets, resuming, the answer and its documentation."""

from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from pydantic import Field

from accounts.models import Token
from apikit.endpoints import require_scope
from apikit.languages import phrase
from apikit.operations import Call
from apikit.problems import MISSING_SCOPE, NOT_AUTHENTICATED, Invalid
from apikit.shapes import LARGEST_INTEGER, Json, Shape, Time
from games.api import examples
from games.live import frames, handover, tickets

LAST_EVENT_ID = "Last-Event-ID"
NOT_A_SEQ = phrase("Give the `seq` of the last event that you have: a whole number.")
REFUSALS = (NOT_AUTHENTICATED, tickets.BAD_TICKET, MISSING_SCOPE, *handover.REFUSALS)

Ticket = Annotated[str, Field(max_length=500)]

_HEADERS = {
    # Both tell a proxy to pass each event on at once, and as it is.
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}


class StreamTicket(Shape):
    ticket: str
    url: str
    """The stream's address, with the ticket in it."""
    expires_at: Time
    """Open the stream before this. An open stream outlives its ticket."""


def token_of(call: Call, stream: UUID | str, ticket: str | None) -> Token:
    token: Token = tickets.redeem(ticket, stream) if ticket is not None else call.token
    require_scope(token, "matches:read")
    return token


def issue_ticket(call: Call, stream: UUID | str) -> StreamTicket:
    """For a route whose path is the stream's, with `tickets/` after it."""
    ticket, expires_at = tickets.issue(call.token, stream)
    url = call.request.build_absolute_uri(call.request.path.removesuffix("tickets/"))
    return StreamTicket(ticket=ticket, url=f"{url}?ticket={ticket}", expires_at=expires_at)


def resume_point(call: Call, after: int) -> tuple[str, int]:
    """The header wins: `EventSource` comes back with its first URL and its latest id."""
    header = call.request.headers.get(LAST_EVENT_ID, "").strip()
    if not header:
        return "after", after
    if not (header.isascii() and header.isdecimal() and len(header) <= 10):
        raise Invalid.field(LAST_EVENT_ID, NOT_A_SEQ)
    return LAST_EVENT_ID, int(header)


def response(first_frames: bytes) -> HttpResponse:
    media_type = f"{frames.MEDIA_TYPE}; charset=utf-8"
    return HttpResponse(frames.OPENING + first_frames, content_type=media_type, headers=_HEADERS)


def document(description: str, example: str, other_responses: Json | None = None) -> Json:
    resuming = OpenApiParameter(
        LAST_EVENT_ID,
        {"type": "integer", "minimum": 0, "maximum": LARGEST_INTEGER},
        OpenApiParameter.HEADER,
        description="Like `after`, which it overrides. `EventSource` sends it by itself.",
    )
    content = {
        # Open: some tools validate the whole text by it, others each event.
        "schema": {"description": "Server-Sent Events."},
        "examples": {"example": {"value": example}},
    }
    stream = {"description": description, "content": {frames.MEDIA_TYPE: content}}
    return {"parameters": [resuming], "responses": {"200": stream, **(other_responses or {})}}


def example_ticket(path: str) -> StreamTicket:
    ticket = "WyI1ZjNh.kq7M2x"
    url = f"https://example.org/api/v1/{path}stream/?ticket={ticket}"
    return StreamTicket(ticket=ticket, url=url, expires_at=examples.TIME)
