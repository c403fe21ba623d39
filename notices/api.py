"""Routes for a user's notices: the list, the stream and its tickets, and marking them as read."""

from django.http import HttpResponse
from pydantic import Field
from pydantic_core import to_json

from apikit.languages import phrase
from apikit.operations import Call, Routes
from apikit.paging import link_to
from apikit.problems import Invalid
from apikit.responses import json_response
from apikit.shapes import LARGEST_INTEGER, Input, Query, Shape
from games.api import examples
from games.live import handover, limits, streaming
from games.live.streaming import StreamTicket, Ticket
from notices import feed, reading, shapes
from notices.feed import NoticeCursor
from notices.models import Inbox
from notices.reading import AnyNotice, ShownNotice

routes = Routes("notices")

STREAM = "notices"
NO_SUCH_NOTICE = phrase("Your last notice is {seq}. List your notices again, and go on from there.")

_EXAMPLE = ShownNotice(
    seq=7,
    type=shapes.MatchEnded.notice_type,
    at=examples.TIME,
    read=False,
    data=dict(
        shapes.MatchEnded(match_id=examples.example_id("match"), game="moth", status="finished")
    ),
)


class NoticeQuery(Query):
    after: int = Field(default=0, ge=0, le=LARGEST_INTEGER)
    """The `seq` of the last notice that you have."""
    limit: int = Field(default=200, ge=1, le=200)
    """The most results on a page."""
    unread: bool = False
    """Only those that are not read."""
    wait: int = Field(default=0, ge=0, le=limits.LONGEST_WAIT_SECONDS)
    """If there is none to list yet, wait up to this many seconds for one (long polling)."""


class NoticeStreamQuery(Query):
    after: int = Field(default=0, ge=0, le=LARGEST_INTEGER)
    """The `seq` of the last notice that you have."""
    ticket: Ticket | None = None
    """Stands in for the `Authorization` header, which `EventSource` can't send."""


class ReadNotices(Input):
    seq: int = Field(ge=0, le=LARGEST_INTEGER)
    """That of the last notice that was read."""


class NoticeCounts(Shape):
    last_seq: int
    """That of your latest notice, even if it has expired; 0 before the first."""
    unread: int
    """How many of all your notices are not read, counted up to 1,000."""


class NoticePage(NoticeCounts):
    """One page of your notices."""

    results: list[AnyNotice]
    next: str | None
    """The address of the next page, or null on the last."""


@routes.get(
    "me/notices/",
    scope="matches:read",
    returns=NoticePage,
    refusals=handover.REFUSALS,
    example=lambda: {"last_seq": 7, "unread": 1, "results": [_EXAMPLE], "next": None},
)
def list_notices(call: Call, query: NoticeQuery) -> HttpResponse:
    """Your notices of the last 30 days, oldest first.

    With `wait`, the answer comes as soon as there is a new notice, and is empty if the time runs
    out. A waiting request counts as one of your streams.
    """
    inbox = reading.inbox_of(call.user.pk)
    wanted = (reading.unread_in if query.unread else reading.notices_in)(inbox, query.after)
    rows = list(wanted[: query.limit + 1])
    page = [reading.show(row, inbox.read_seq) for row in rows[: query.limit]]
    link = link_to(call.request, "after", page[-1].seq) if len(rows) > len(page) else None
    answer = {**dict(_counts(inbox)), "results": page, "next": link}
    if query.wait and not rows:
        cursor = NoticeCursor(call.user.pk, call.language, inbox.last_seq, is_poll=True)
        handover.hold(
            call.request,
            call.token,
            None,
            cursor,
            feed.read,
            resumes=query.after > 0,
            wait_seconds=query.wait,
        )
    return json_response(to_json(answer))


@routes.post(
    "me/notices/read/",
    scope="matches:manage",
    request_examples={"read": {"seq": 7}},
    example=lambda: NoticeCounts(last_seq=7, unread=0),
)
def mark_notices_read(call: Call, body: ReadNotices) -> NoticeCounts:
    """Mark all your notices up to `seq` as read."""
    reading.mark_read(call.user.pk, body.seq)
    return _counts(reading.inbox_of(call.user.pk))


@routes.get(
    "me/stream/",
    # The handler asks for the token itself, as a ticket may stand in for it.
    scope="public",
    optional_token=True,
    refusals=streaming.REFUSALS,
    openapi=streaming.document(
        "Server-Sent Events. Without a name, `data` is a `Notice`; named `refused`, a "
        "`ProblemDetails`. Ignore other names.",
        f"retry: 1000\n\nid: 7\ndata: {_EXAMPLE.model_dump_json()}\n\n: heartbeat\n\n",
    ),
)
def stream_notices(call: Call, query: NoticeStreamQuery) -> HttpResponse:
    """Your notices as they come, as Server-Sent Events.

    Each has its `seq` as `id` and the notice as `data`. An idle stream carries a comment every
    10 seconds. It never ends by itself: after a close, resume it.

    Needs a token or a `ticket`. An API key needs the scope `matches:read`.
    """
    token = streaming.token_of(call, STREAM, query.ticket)
    field, after = streaming.resume_point(call, query.after)
    inbox = reading.inbox_of(token.user_id)
    if after > inbox.last_seq:
        raise Invalid.field(field, NO_SUCH_NOTICE, seq=inbox.last_seq)
    cursor = NoticeCursor(token.user_id, call.language, after)
    handover.hold(call.request, token, None, cursor, feed.read, resumes=after > 0)
    return streaming.response(feed.first_frames(inbox, cursor))


@routes.post(
    "me/stream/tickets/",
    scope="matches:read",
    status=201,
    gives_secret=True,
    example=lambda: streaming.example_ticket("me/"),
)
def create_notice_ticket(call: Call) -> StreamTicket:
    """Get a ticket for the stream of your notices.

    It lets a browser open this one stream for a minute, with no token in the URL. Revoking your
    token revokes it too.
    """
    return streaming.issue_ticket(call, STREAM)


def _counts(inbox: Inbox) -> NoticeCounts:
    return NoticeCounts(last_seq=inbox.last_seq, unread=reading.count_unread(inbox))
