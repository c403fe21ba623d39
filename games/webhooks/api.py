"""Routes for a user's webhooks and their delivery logs."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.shapes import Input, OneLine, Trimmed
from games.webhooks import examples, services
from games.webhooks.models import LONGEST_URL
from games.webhooks.payloads import DEFAULT_TYPES
from games.webhooks.shapes import (
    IssuedWebhook,
    Webhook,
    WebhookDelivery,
    WebhookType,
    show_delivery,
    show_webhook,
)

routes = Routes("webhooks")


class NewWebhook(Input):
    url: Annotated[str, Field(min_length=1, max_length=LONGEST_URL), Trimmed, OneLine]
    """Where to post. It must be public, unless the operator allows its network."""
    types: Annotated[list[WebhookType], Field(min_length=1, max_length=50)] | None = None
    """What to be told. By default `accusation_raised`, `verdict_given`, `match_finished` and
    `dispute_decided`. The others are the types of notices."""


@routes.post(
    "webhooks/",
    scope="webhooks:manage",
    status=201,
    gives_secret=True,
    refusals=[services.TOO_MANY, services.BUSY],
    request_examples={"referee": {"url": examples.WEBHOOK.url, "types": examples.WEBHOOK.types}},
    example=lambda: IssuedWebhook(secret="whsec_" + "A" * 43 + "=", **dict(examples.WEBHOOK)),
)
def create_webhook(call: Call, body: NewWebhook) -> IssuedWebhook:
    """Register a webhook for the matches that you are in, and for your notices.

    Each request to it is a POST of a `WebhookPayload`, signed as Standard Webhooks lays down.
    Answer 2xx within 15 seconds. Anything else is tried again for two days, with the same
    `webhook-id`, except 410, which disables the webhook.
    """
    row = services.register(call.user, body.url, body.types or DEFAULT_TYPES)
    return IssuedWebhook(secret=row.secret, **dict(show_webhook(row)))


@routes.get(
    "webhooks/",
    scope="webhooks:manage",
    example=lambda: Page(results=[examples.WEBHOOK], next=None),
)
def list_webhooks(call: Call, query: PageQuery) -> Page[Webhook]:
    """Your webhooks, oldest first."""
    rows = services.webhooks_of(call.user)
    return paginate(
        call.request, query, rows, ("created_at", "id"), lambda page: [*map(show_webhook, page)]
    )


@routes.get("webhooks/<uuid:id>/", scope="webhooks:manage", example=lambda: examples.WEBHOOK)
def get_webhook(call: Call, id: UUID) -> Webhook:
    """One of your webhooks."""
    return show_webhook(services.find(call.user, id))


@routes.delete("webhooks/<uuid:id>/", scope="webhooks:manage")
def delete_webhook(call: Call, id: UUID) -> None:
    """Delete a webhook, with its log and what it has not yet been sent."""
    services.delete(call.user, id)


@routes.post(
    "webhooks/<uuid:id>/ping/",
    scope="webhooks:manage",
    status=202,
    refusals=[services.DISABLED, services.TOO_MANY_PINGS],
    example=examples.ping,
)
def ping_webhook(call: Call, id: UUID) -> WebhookDelivery:
    """Have a test sent to a webhook.

    It is tried once. The outcome appears among the webhook's deliveries.
    """
    return show_delivery(services.ping(call.user, id), ())


@routes.get(
    "webhooks/<uuid:id>/deliveries/",
    scope="webhooks:manage",
    example=lambda: Page(results=[examples.delivery()], next=None),
)
def list_webhook_deliveries(call: Call, id: UUID, query: PageQuery) -> Page[WebhookDelivery]:
    """A webhook's deliveries of the last 7 days, newest first, with every attempt."""
    return paginate(
        call.request,
        query,
        services.find(call.user, id).deliveries.prefetch_related("attempts"),
        ("-created_at", "-id"),
        lambda page: [show_delivery(row, row.attempts.all()) for row in page],
    )
