"""Registering, testing and deleting a user's webhooks."""

import base64
import secrets
import threading
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from accounts.services import lock
from apikit import clock
from apikit.problems import NOT_FOUND, Invalid, InvalidValue, Problem, Reason
from games.webhooks import addresses, outbox, payloads
from games.webhooks.models import Delivery, Webhook

MOST_WEBHOOKS = 10
MOST_PINGS_A_MINUTE = 30
SECONDS_TO_LOOK_UP = 3.0

TOO_MANY = Reason(409, "too_many_webhooks", "You have {limit} webhooks. Delete one first.")
DISABLED = Reason(
    409, "webhook_disabled", "This webhook's receiver answered 410. Delete it and register anew."
)
TOO_MANY_PINGS = Reason(
    429, "too_many_pings", "You may send {limit} pings a minute. Wait a little."
)
BUSY = Reason(429, "too_many_checks", "Other webhooks are being checked. Try again in a moment.")

# A slow name server holds a web thread while it is asked, and must not hold them all.
_look_ups = threading.BoundedSemaphore(2)


def webhooks_of(user: User) -> QuerySet[Webhook]:
    return Webhook.objects.filter(owner=user, deleted_at=None)


def find(user: User, webhook_id: UUID) -> Webhook:
    if webhook := webhooks_of(user).filter(pk=webhook_id).first():
        return webhook
    raise Problem(NOT_FOUND)


def register(user: User, url: str, types: Sequence[str]) -> Webhook:
    _check(url)
    with transaction.atomic():
        lock(user.pk)  # So that requests made at once can't pass the limit together.
        if webhooks_of(user).count() >= MOST_WEBHOOKS:
            raise Problem(TOO_MANY, limit=MOST_WEBHOOKS)
        return Webhook.objects.create(
            owner=user,
            url=url,
            types=list(dict.fromkeys(types)),
            secret="whsec_" + base64.b64encode(secrets.token_bytes(32)).decode(),
            created_at=clock.now(),
        )


def delete(user: User, webhook_id: UUID) -> None:
    if not mark_deleted(webhooks_of(user).filter(pk=webhook_id)):
        raise Problem(NOT_FOUND)


@transaction.atomic
def mark_deleted(webhooks: QuerySet[Webhook]) -> int:
    now = clock.now()
    return webhooks.update(deleted_at=now, disabled_at=now, secret="")


def ping(user: User, webhook_id: UUID) -> Delivery:
    with transaction.atomic():
        lock(user.pk)
        webhook, now = find(user, webhook_id), clock.now()
        if webhook.disabled_at:
            raise Problem(DISABLED)
        recent = Delivery.objects.filter(
            webhook__owner=user, type="ping", created_at__gt=now - timedelta(minutes=1)
        )
        if recent.count() >= MOST_PINGS_A_MINUTE:
            raise Problem(TOO_MANY_PINGS, retry_after=60, limit=MOST_PINGS_A_MINUTE)
        payload = payloads.PingPayload(
            timestamp=now, data=payloads.WebhookPing(webhook_id=webhook.id)
        )
        delivery = outbox.addressed(webhook, payload.model_dump(mode="json"), now)
        delivery.save(force_insert=True)
        return delivery


def _check(url: str) -> None:
    if not _look_ups.acquire(timeout=0.25):
        raise Problem(BUSY, retry_after=1)
    try:
        addresses.checked_addresses(addresses.Target.of(url).host, SECONDS_TO_LOOK_UP)
    except InvalidValue as cause:
        raise Invalid({"url": [cause]}) from None
    finally:
        _look_ups.release()
