"""Every event of a webhook's types must have been delivered: signed, unaltered, under one id."""

import base64
import hmac
from collections import defaultdict
from urllib.parse import urlsplit

from pydantic_core import from_json

from drill.checks.findings import Verdict
from drill.checks.stored import Stored
from drill.checks.streams import forms_of, viewer_of
from drill.clients.receiver import WEBHOOK_TYPES
from drill.logs import Json, Posted, Request
from games.models import Event

# A receiver refuses an older signature, as a replay.
SECONDS_OF_A_SIGNATURE = 60


def check(
    stored: Stored, requests: list[Request], posted: dict[str, list[Posted]], verdict: Verdict
) -> None:
    """`posted` is by path. Only a match's last registration counts: see `Table`."""
    made = [one for one in requests if one.kind == "webhook"]
    if not made or not (hook := made[-1]).is_acknowledged:
        return
    assert hook.body
    events = {event.seq: event for event in stored.events if event.type in WEBHOOK_TYPES}
    ids: dict[int, set[str | None]] = defaultdict(set)
    accepted = set()
    for one in posted.get(urlsplit(hook.body["url"]).path, []):
        name = one.headers.get("webhook-id")
        if not _is_signed(one, hook.answer["secret"]):
            verdict.find("webhook_unsigned", stored.id, f"delivery {name}")
        if event := _event_told(one, stored, hook, events):
            ids[event.seq].add(name)
            accepted |= {event.seq} if one.is_accepted else set()
        else:
            verdict.find("webhook_differs", stored.id, f"delivery {name}: {one.body}")
    verdict.counts["webhooks_delivered"] += len(accepted)
    for seq in sorted(events.keys() - accepted):
        verdict.find("webhook_lost", stored.id, f"{events[seq].type}, seq {seq}")
    for seq, names in ids.items():
        if len(names) > 1:
            verdict.find("webhook_doubled", stored.id, f"seq {seq} came under {len(names)} ids")


def _is_signed(posted: Posted, secret: str) -> bool:
    """By the recipe in the docs, not by the library that the service signs with."""
    name, at = (posted.headers.get(f"webhook-{part}", "") for part in ("id", "timestamp"))
    key = base64.b64decode(secret.removeprefix("whsec_"))
    digest = hmac.digest(key, f"{name}.{at}.{posted.body}".encode(), "sha256")
    return (
        posted.headers.get("webhook-signature") == f"v1,{base64.b64encode(digest).decode()}"
        and abs(posted.at - int(at)) <= SECONDS_OF_A_SIGNATURE
    )


def _event_told(
    posted: Posted, stored: Stored, hook: Request, events: dict[int, Event]
) -> Event | None:
    """None unless the body is a stored event, as the webhook's owner could see it at its time."""
    try:
        payload = from_json(posted.body)
        event, match = events[payload["seq"]], payload["match"]
        told: Json = {name: payload[name] for name in ("type", "data")}
        told["at"], place = payload["timestamp"], (match["id"], match["you"]["role"])
    except (ValueError, KeyError, TypeError):
        return None
    viewer = viewer_of(hook.who)
    forms = forms_of(stored, event, viewer, event.at.timestamp())
    is_right = place == (stored.id, viewer.role) and any(
        all(form[name] == value for name, value in told.items()) for form in forms
    )
    return event if is_right else None
