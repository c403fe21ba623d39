"""What a client's home screen lists: open matches, and the people whom one has played with."""

from uuid import UUID

from django.db.models import Count, Exists, Max, OuterRef, QuerySet

from accounts.models import User
from games.engine.judging import LegalVerdict
from games.models import Member, Seat
from games.models.match import UNARCHIVED
from games.referee.snapshot import Snapshot

RECENT_MATCHES = 100


def open_memberships(user_id: UUID) -> QuerySet[Member]:
    """Without the matches in play that the user has left."""
    left = Seat.objects.filter(match=OuterRef("match"), user=user_id, left_at__isnull=False)
    recent = Member.objects.filter(user=user_id, shelf=UNARCHIVED)
    return recent.filter(~Exists(left), match__due_at__isnull=False)


def waits_for(snapshot: Snapshot, user_id: UUID) -> bool:
    """For their move or their verdict. Their own view of the match tells the same."""
    match, position, viewer = snapshot.match, snapshot.position, snapshot.viewer(user_id)
    if position is None or match.status != "playing":
        return False
    if viewer.role == match.judge:
        legal = snapshot.driver.legal_actions(position, viewer, match.updated_at)
        if any(isinstance(action, LegalVerdict) for action in legal):
            return True
    if match.paused_at:
        return match.waiting and viewer.seat is not None
    return viewer.seat in snapshot.rules.to_move(position.state)


def recent_players(user_id: UUID) -> QuerySet[User]:
    """With `last_played_at` and `matches`. Each step is bounded, whatever the user's history."""
    latest = Member.objects.filter(user=user_id).order_by("-joined_at", "match_id")
    match_ids = list(latest.values_list("match", flat=True)[:RECENT_MATCHES])
    seats = Seat.objects.filter(match__in=match_ids, match__started_at__isnull=False)
    # The user's seats are picked out here: SQL might read them all, by the index on the user.
    played = [match for match, user in seats.values_list("match", "user") if user == user_id]
    others = User.objects.filter(seats__match__in=played, is_active=True).exclude(pk=user_id)
    return others.only("name").annotate(
        last_played_at=Max("seats__match__started_at"), matches=Count("seats")
    )
