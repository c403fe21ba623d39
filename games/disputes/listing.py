"""Finds a page of a user's disputes without reading all their others.

Each dispute is listed under its readers. That only narrows a search: `selectors.readable_by`
decides, so a row that outlives its user's right shows nothing.
"""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver

from games import signals
from games.disputes import selectors
from games.disputes.models import Dispute, DisputeStatus, Listing
from games.models import Member
from games.referee.sitting import Sitting

NEWEST_FIRST = ("-opened_at", "dispute_id")


def of(
    user_id: UUID, status: DisputeStatus | None, match_id: UUID | None, as_referee: bool
) -> QuerySet[Listing]:
    readable = selectors.readable_by(user_id).filter(pk=OuterRef("dispute"))
    rows = Listing.objects.filter(Exists(readable), user=user_id)
    if status:
        rows = rows.filter(status=status)
    if match_id:  # By their ids, or the database may walk all the user's rows to spare a sort.
        in_match = Dispute.objects.filter(match=match_id).values_list("pk", flat=True)
        own = Listing.objects.filter(dispute__in=in_match, user=user_id)
        rows = rows.filter(pk__in=list(own.values_list("pk", flat=True)))
    return rows.filter(as_referee=True) if as_referee else rows


def disputes_of(listings: list[Listing]) -> list[Dispute]:
    found = selectors.with_parties().in_bulk([one.dispute_id for one in listings])
    return [found[one.dispute_id] for one in listings]


@receiver(signals.dispute_opened)
@receiver(signals.dispute_decided)
def _note_change(sitting: Sitting, dispute_id: UUID, **_: Any) -> None:
    for dispute in selectors.with_parties().filter(pk=dispute_id):
        dispute.listings.update(status=dispute.status)
        readers = {*selectors.audience(sitting.snapshot, dispute), selectors.judge_of(dispute)}
        _list_under(dispute, [user_id for user_id in readers if user_id])


@receiver(signals.member_enrolled)
def _note_newcomer(sitting: Sitting, member: Member, **_: Any) -> None:
    """A table that joins late, or whoever claims a seat, comes to speak for a party."""
    if sitting.match.started_at and member.role in ("player", "table"):
        for dispute in selectors.readable_by(member.user_id).filter(match=sitting.match):
            _list_under(dispute, [member.user_id])


def _list_under(dispute: Dispute, user_ids: list[UUID]) -> None:
    listings = (
        Listing(
            dispute=dispute,
            user_id=user_id,
            opened_at=dispute.opened_at,
            status=dispute.status,
            as_referee=user_id == selectors.judge_of(dispute),
        )
        for user_id in user_ids
    )
    Listing.objects.bulk_create(listings, ignore_conflicts=True)
