"""How a Django view, having admitted a listener, leaves the waiting to `games.live.asgi`."""

from dataclasses import dataclass

from rest_framework.request import Request

from accounts.models import Token
from apikit.addresses import address_of
from apikit.operations import Call
from games.live import feed, leases, limits
from games.live.cursors import Cursor, Place, Read
from games.live.models import Lease
from games.models import Member
from games.referee.snapshot import Snapshot

SCOPE_KEY = "bananamoth.handover"
REFUSALS = (leases.USER_AT_LIMIT, leases.ADDRESS_AT_LIMIT)


@dataclass
class Handover:
    """Comes empty in the request's ASGI scope. A view that fills it has its request held."""

    held: tuple[Lease, Place, Read] | None = None
    wait_seconds: int = 0


def hold(
    request: Request,
    token: Token,
    member: Member | None,
    cursor: Place,
    read: Read,
    *,
    resumes: bool,
    wait_seconds: int = 0,
) -> Lease | None:
    """Keep a stream open, or with `wait_seconds` run the request again once there is news.

    None where nothing can hold the request, as under a plain WSGI server. A client then comes
    back for more, as after any drop.
    """
    if (handover := _handover_of(request)) is None:
        return None
    lease = leases.take(member, token, address_of(request), resumes=resumes)
    handover.held, handover.wait_seconds = (lease, cursor, read), wait_seconds
    return lease


def open_stream(request: Request, token: Token, seen: Snapshot, cursor: Cursor) -> bytes:
    """The first frames of a match's stream."""
    member = seen.member(cursor.user_id)
    is_far_behind = cursor.wants_events and seen.match.seq - cursor.after > limits.EVENTS_PER_BATCH
    goes_on, resumes = is_far_behind or not seen.match.has_ended, cursor.after > 0
    if (
        member
        and goes_on
        and (lease := hold(request, token, member, cursor, feed.read, resumes=resumes))
    ):
        member.connected_until = lease.expires_at
    return feed.first_batch(seen, cursor).body


def wait_for_events(call: Call, seen: Snapshot, after: int, seconds: int) -> None:
    if member := seen.member(call.user.pk):
        cursor = Cursor(seen.match.pk, call.user.pk, call.language, after, wants_events=False)
        hold(
            call.request,
            call.token,
            member,
            cursor,
            feed.read,
            resumes=after > 0,
            wait_seconds=seconds,
        )


def _handover_of(request: Request) -> Handover | None:
    handover: Handover | None = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
    return handover
