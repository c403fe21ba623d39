"""Whether a user follows their notices, in any process."""

from datetime import timedelta
from uuid import UUID

from apikit import clock
from games.live.models import Lease


def is_listening(user_id: UUID, within: timedelta = timedelta()) -> bool:
    """Whether they hold a `me/stream/` or a long poll, or did `within` so long (10 minutes at most).

    Give `within` to bridge a client's reconnection.
    """
    own = Lease.objects.filter(user_id=user_id, member_id=None)
    return own.filter(expires_at__gt=clock.now() - within).exists()
