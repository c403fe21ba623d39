"""Webhooks and their logs, as their owner is shown them."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from apikit.shapes import Id, Json, Shape, Time, tagged_union
from games.shapes.notices import envelopes
from games.webhooks import models, payloads
from games.webhooks.sending import Error

if TYPE_CHECKING:
    WebhookType = str
    AnyPayload = Json
else:
    _of_notices = envelopes(payloads.NoticePayload, "Payload", without=payloads.DEFAULT_TYPES)
    WebhookType = Literal[(*payloads.DEFAULT_TYPES, *_of_notices)]
    AnyPayload = tagged_union(
        "WebhookPayload",
        "type",
        [
            payloads.AccusationRaisedPayload,
            payloads.VerdictGivenPayload,
            payloads.MatchFinishedPayload,
            payloads.DisputeDecidedPayload,
            payloads.PingPayload,
            *_of_notices.values(),
        ],
    )


class Webhook(Shape):
    id: Id
    url: str
    types: list[WebhookType]
    status: Literal["active", "failing", "disabled"]
    """`failing` if its latest attempt failed; `disabled` for good once it has answered 410."""
    created_at: Time


class IssuedWebhook(Webhook):
    secret: str
    """Shown only here. Give it to a Standard Webhooks library, to verify each request."""


class WebhookAttempt(Shape):
    number: int
    started_at: Time
    ended_at: Time | None
    """Null while it is under way."""
    http_status: int | None
    error: Error | None
    """Why there is no `http_status`."""
    detail: str
    """More about the error, in English."""


class WebhookDelivery(Shape):
    id: Id
    """The header `webhook-id` of every attempt."""
    status: models.DeliveryStatus
    payload: AnyPayload
    """The body that is posted."""
    attempts: list[WebhookAttempt]
    next_attempt_at: Time | None
    """Null unless it is pending. During an attempt: when it is tried again if the worker dies."""
    created_at: Time


def show_webhook(row: models.Webhook) -> Webhook:
    status = "disabled" if row.disabled_at else "failing" if row.failing else "active"
    return Webhook.model_validate({**vars(row), "status": status})


def show_delivery(row: models.Delivery, attempts: Iterable[models.Attempt]) -> WebhookDelivery:
    return WebhookDelivery.model_validate(
        {
            **vars(row),
            "payload": json.loads(row.body),
            "attempts": [vars(attempt) for attempt in attempts],
        }
    )
