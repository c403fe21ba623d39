"""Whether a user follows their notices, in any process."""

from datetime import timedelta
from uuid import UUID

from apikit import clock
from games.live.models import Lease


def is_listening(user_id: UUID, within: timedelta = timedelta()) -> bool:
    """Whether they hold a `me/stream/` or wait on `me/notices/`, or did `within` so long.

    `within` bridges a client's reconnection. It reaches back 10 minutes at most.
    """
    own = Lease.objects.filter(user_id=user_id, member_id=None)
    return own.filter(expires_at__gt=clock.now() - within).exists()
