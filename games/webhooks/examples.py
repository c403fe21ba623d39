"""Example answers for the OpenAPI document."""

from datetime import timedelta

from games.api.examples import TIME, example_id
from games.engine.judging import AccusationRaised, Evidence
from games.presentation import You
from games.webhooks import payloads
from games.webhooks.shapes import Webhook, WebhookAttempt, WebhookDelivery

WEBHOOK = Webhook(
    id=example_id("webhook"),
    url="https://referee.example/bananamoth",
    types=["accusation_raised"],
    status="active",
    created_at=TIME,
)


def ping() -> WebhookDelivery:
    payload = payloads.PingPayload(timestamp=TIME, data=payloads.WebhookPing(webhook_id=WEBHOOK.id))
    return WebhookDelivery(
        id=example_id("ping"),
        status="pending",
        payload=dict(payload),
        attempts=[],
        next_attempt_at=TIME,
        created_at=TIME,
    )


def delivery() -> WebhookDelivery:
    payload = payloads.AccusationRaisedPayload(
        timestamp=TIME,
        match=payloads.WebhookMatch(
            id=example_id("match"),
            game="moth",
            cards="virtual",
            judge="referee",
            you=You(role="referee", seat=None, is_host=False),
        ),
        seq=12,
        data=AccusationRaised(
            id=example_id("accusation"),
            turn=3,
            accuser=1,
            accused=0,
            verdict="pending",
            deadline=TIME + timedelta(seconds=30),
            evidence=Evidence(reach="steal", stolen_count=2),
        ),
    )
    attempt = WebhookAttempt(
        number=1,
        started_at=TIME,
        ended_at=TIME + timedelta(milliseconds=80),
        http_status=204,
        error=None,
        detail="",
    )
    return WebhookDelivery(
        id=example_id("delivery"),
        status="delivered",
        payload=dict(payload),
        attempts=[attempt],
        next_attempt_at=None,
        created_at=TIME,
    )
