"""Removes old notices. Their counters stay."""

from datetime import timedelta

from django.db.models import Exists, OuterRef

from accounts.models import User
from apikit import clock
from apikit.db.batches import delete_in_batches
from notices.models import Inbox, Notice

KEPT_FOR = timedelta(days=30)


def delete_old() -> None:
    """Ids rise with time, which spares every notice an entry in an index of times."""
    cutoff, in_order = clock.now() - KEPT_FOR, Notice.objects.order_by("pk")
    first_kept = in_order.filter(at__gte=cutoff).values_list("pk", flat=True).first()
    old = in_order.filter(at__lt=cutoff)
    delete_in_batches(old.filter(pk__lt=first_kept) if first_kept else old)


def delete_orphans() -> None:
    """Those of a transaction that committed during its recipient's erasure."""
    orphans = Inbox.objects.filter(~Exists(User.objects.filter(pk=OuterRef("user_id"))))
    delete_in_batches(Notice.objects.filter(user_id__in=orphans.values("user_id")))
    delete_in_batches(orphans)
