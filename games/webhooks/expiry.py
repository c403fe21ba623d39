"""Removes old logs, and what is left of deleted webhooks."""

from datetime import timedelta

from apikit import clock
from apikit.db.batches import delete_in_batches
from games.webhooks.models import Delivery, Webhook

KEEP_LOG = timedelta(days=7)
KEEP_DELETED = timedelta(hours=1)


def delete_old() -> None:
    now = clock.now()
    deleted = Webhook.objects.filter(deleted_at__lt=now - KEEP_DELETED)
    delete_in_batches(
        Delivery.objects.filter(created_at__lt=now - KEEP_LOG).exclude(status="pending")
    )
    delete_in_batches(Delivery.objects.filter(webhook__in=deleted))
    delete_in_batches(deleted)
