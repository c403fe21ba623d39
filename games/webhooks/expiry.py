"""Removes old logs, and what is left of deleted webhooks."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Model, QuerySet

from apikit import clock
from games.webhooks.models import Delivery, Webhook

KEEP_LOG = timedelta(days=7)
KEEP_DELETED = timedelta(hours=1)
BATCH = 500


def forget_old() -> None:
    now = clock.now()
    deleted = Webhook.objects.filter(deleted_at__lt=now - KEEP_DELETED)
    _delete(Delivery.objects.filter(created_at__lt=now - KEEP_LOG).exclude(status="pending"))
    _delete(Delivery.objects.filter(webhook__in=deleted))
    _delete(deleted)


def _delete(rows: QuerySet[Model]) -> None:
    """In short transactions, so that moves get their turn between them."""
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            rows.filter(pk__in=batch).delete()
