"""Who may stop and start the clock, beyond the referee's right that the rules know of."""

from datetime import datetime, timedelta
from uuid import UUID

from games.engine.disclosure import Viewer
from games.engine.driver import LegalPause, LegalResume, Position
from games.engine.protocol import LegalAction
from games.referee.snapshot import Snapshot

# Nobody can take the host's role from an official, so the players may resume without one.
OFFICIAL_GONE = timedelta(minutes=2)


def may_resume(snapshot: Snapshot, user_id: UUID | None, now: datetime) -> bool:
    match = snapshot.match
    if user_id is None or match.paused_at is None:
        return False
    if user_id == match.host_id:
        return True
    host = match.host_id and snapshot.member(match.host_id)
    if host:
        lacks_host = host.role != "player" and host.is_away(OFFICIAL_GONE, now)
    else:  # There is none, or it is a spectator who is not connected.
        lacks_host = now - match.paused_at >= OFFICIAL_GONE
    return snapshot.seat_of(user_id) is not None and (match.waiting or lacks_host)


def legal_actions(
    snapshot: Snapshot, user_id: UUID, viewer: Viewer, now: datetime
) -> list[LegalAction]:
    match, position = snapshot.match, snapshot.position
    if position is None or match.status not in ("playing", "finished"):
        return []  # A finished match with physical cards can still be corrected.
    if match.waiting and position.paused_at and viewer.role == "player":
        now = position.paused_at
        position = Position(position.state)
    legal = snapshot.driver.legal_actions(position, viewer, now)
    if viewer.role == "referee":
        return [one for one in legal if not (match.rated and isinstance(one, LegalPause))]
    return [*legal, LegalResume()] if may_resume(snapshot, user_id, now) else legal
