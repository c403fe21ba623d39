"""Webhooks, their outbox and its log."""

import uuid
from typing import Literal, get_args

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.match import choices_of
from games.webhooks.sending import Error

LONGEST_URL = 2000

DeliveryStatus = Literal["pending", "delivered", "failed", "cancelled"]


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=LONGEST_URL)
    types = models.JSONField()
    secret = models.CharField(max_length=64, help_text="Kept as it is, as signing needs it.")
    failing = models.BooleanField(default=False, help_text="Its latest attempt failed.")
    created_at = models.DateTimeField()
    disabled_at = models.DateTimeField(null=True, help_text="When it answered 410 or was deleted.")
    # The row stays a while: a move that is just writing a delivery for it must still commit.
    deleted_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.CheckConstraint(
                condition=Q(deleted_at__isnull=True) | Q(disabled_at__isnull=False),
                name="webhook_disabled_if_deleted",
            ),
        )

    def __str__(self) -> str:
        return f"Webhook {self.id}"


class Delivery(models.Model):
    """One message for one webhook. Its id is the `webhook-id` of every attempt."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    type = models.CharField(max_length=40)
    body = models.TextField(help_text="What the owner could see then, exactly as it is sent.")
    status = models.CharField(max_length=10, choices=choices_of(DeliveryStatus), default="pending")
    attempt_count = models.PositiveIntegerField(default=0)
    failure_count = models.PositiveIntegerField(default=0, help_text="Not the interrupted ones.")
    next_attempt_at = models.DateTimeField(
        null=True, help_text="During an attempt: when its worker is taken for dead."
    )
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = (
            models.Index(fields=["webhook", "-created_at", "-id"], name="delivery_log"),
            models.Index(
                fields=["next_attempt_at"],
                condition=Q(next_attempt_at__isnull=False),
                name="delivery_due",
            ),
        )
        constraints = (
            models.CheckConstraint(
                condition=Q(status__in=get_args(DeliveryStatus)), name="delivery_status_known"
            ),
            models.CheckConstraint(
                condition=Q(status="pending", next_attempt_at__isnull=False)
                | (~Q(status="pending") & Q(next_attempt_at__isnull=True)),
                name="delivery_due_if_pending",
            ),
        )

    def __str__(self) -> str:
        return f"{self.type}: {self.status}"


class Attempt(models.Model):
    """Written before the request leaves. It has neither status nor error while under way."""

    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="attempts", db_index=False)
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    http_status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=20, choices=choices_of(Error), null=True)
    detail = models.TextField(blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["delivery", "number"], name="attempt_number_once"),
        )

    def __str__(self) -> str:
        return f"Attempt {self.number}"
