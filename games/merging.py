"""What becomes of a guest's matches when the guest is merged into an account."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.fates import Column
from accounts.merging import GUEST_IN_MATCH
from accounts.models import User
from apikit import clock
from apikit.problems import Problem
from games.models import Accusation, Invitation, Match, Member, Seat
from games.models.match import OPEN


def lock(guest: User) -> None:
    list(_matches_of(guest).select_for_update(no_key=True).order_by("pk").values_list("pk"))


def prepare(guest: User, account: User) -> None:
    """A seat that the guest has left can move while its match goes on, unless both are in it."""
    left = Seat.objects.filter(match=OuterRef("match"), user=guest, left_at__isnull=False)
    own, accounts = (Member.objects.filter(user=user) for user in (guest, account))
    is_shared = Exists(accounts.filter(match=OuterRef("match")))
    if own.filter(~Exists(left) | is_shared, match__status__in=OPEN).exists():
        raise Problem(GUEST_IN_MATCH)
    for watcher in accounts.filter(role="spectator", match__in=own.values("match")):
        watcher.delete()
    own.filter(is_shared).update(stays=False)  # Or a rematch would seat the guest.
    Invitation.objects.filter(inviter__in=(guest, account), invitee__in=(guest, account)).delete()
    _matches_of(guest).update(updated_at=clock.now())  # For exports by `updated_since`.


def follows_unless_shared(column: Column, guest: User, account: User) -> None:
    """A user has one role in a match, so where both had one, the guest's stays the guest's."""
    is_shared = Exists(Member.objects.filter(user=account, match=OuterRef("match")))
    column.move(column.rows_of(guest).exclude(is_shared), account)


def _matches_of(guest: User) -> QuerySet[Match]:
    joined = Member.objects.filter(user=guest).values("match")
    hosted = Match.objects.filter(host=guest).values("pk")
    # A referee who has left still reads the disputes of their verdicts, and so will the account.
    judged = Accusation.objects.filter(judge=guest).values("match")
    return Match.objects.filter(pk__in=joined.union(hosted, judged))
