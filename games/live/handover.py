"""How a Django view, having admitted a listener, leaves the waiting to `games.live.asgi`."""

from dataclasses import dataclass
from uuid import UUID

from rest_framework.request import Request

from accounts.models import Token
from apikit.addresses import address_of
from apikit.operations import Call
from games.live import feed, frames, leases, limits
from games.live.cursors import Cursor
from games.live.models import Lease
from games.referee.snapshot import Snapshot

SCOPE_KEY = "bananamoth.handover"
REFUSALS = (leases.USER_AT_LIMIT, leases.ADDRESS_AT_LIMIT)


@dataclass
class Handover:
    """Comes empty in the request's ASGI scope. A view that fills it has its request held."""

    held: tuple[Lease, Cursor] | None = None
    wait_seconds: int = 0


def open_stream(request: Request, token: Token, seen: Snapshot, cursor: Cursor) -> bytes:
    """The start of a stream.

    It is also the end where nothing can hold the request, as under a plain WSGI server. A client
    then comes back for more, as after any drop.
    """
    handover, member = _handover_of(request), seen.member(cursor.user_id)
    is_far_behind = cursor.wants_events and seen.match.seq - cursor.after > limits.EVENTS_PER_BATCH
    is_all_here = seen.match.has_ended and not is_far_behind
    if handover and member and not is_all_here:
        lease = leases.take(member, token, address_of(request), resumes=cursor.after > 0)
        handover.held, member.connected_until = (lease, cursor), lease.expires_at
    return frames.OPENING + feed.first_batch(seen, cursor).body


def wait_for_events(call: Call, seen: Snapshot, after: int, seconds: int) -> None:
    """Have this request run again once there are events, or the time is up."""
    user_id: UUID = call.user.pk
    if (handover := _handover_of(call.request)) and (member := seen.member(user_id)):
        lease = leases.take(member, call.token, call.address, resumes=after > 0)
        cursor = Cursor(seen.match.pk, user_id, call.language, after, wants_events=False)
        handover.held, handover.wait_seconds = (lease, cursor), seconds


def _handover_of(request: Request) -> Handover | None:
    handover: Handover | None = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
    return handover
