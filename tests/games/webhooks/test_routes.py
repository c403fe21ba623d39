import pytest
from django.db import connection

from games.webhooks import expiry, services
from games.webhooks.models import Attempt, Delivery, Webhook
from tests.games.webhooks.support import Hook, deliver
from tests.support.people import Person, at_once, ok, refusal


def test_the_secret_is_shown_once(world, receiver):
    ada = world.guest()
    answer = ada.post("webhooks/", {"url": receiver.url()}, key="one")
    issued = ok(answer, 201)
    assert issued.pop("secret").startswith("whsec_")
    assert answer.headers["Cache-Control"] == "no-store"
    assert issued["types"] == [
        "accusation_raised",
        "verdict_given",
        "match_finished",
        "dispute_decided",
    ]
    assert ada.all("webhooks/") == [issued] == [ok(ada.get(f"webhooks/{issued['id']}/"))]


@pytest.mark.parametrize("types", [[], ["rustle"], "verdict_given"])
def test_unknown_types_are_refused(world, receiver, types):
    answer = world.guest().post("webhooks/", {"url": receiver.url(), "types": types})
    assert refusal(answer) == (400, "invalid")
    assert all(field.startswith("types") for field in answer.json()["errors"])


def test_a_webhook_exists_only_for_its_owner_until_deleted(world, receiver):
    ada, bao = world.guest(), world.guest()
    hook = Hook(ada, receiver.url())

    def reach(person):
        return {
            person.get(hook.path).status_code,
            person.get(f"{hook.path}deliveries/").status_code,
            person.post(f"{hook.path}ping/").status_code,
            person.delete(hook.path).status_code,
        }

    assert (reach(bao), bao.all("webhooks/")) == ({404}, [])
    assert reach(ada) == {200, 202, 204}
    assert (reach(ada), ada.all("webhooks/")) == ({404}, [])
    deliver()
    assert receiver.requests == []


def test_an_api_key_needs_the_scope(world, receiver):
    ada = world.guest()

    def key(scope):
        issued = ok(ada.post("keys/", {"label": "Service", "scopes": [scope]}), 201)
        return Person(world, issued["token"])

    hook = Hook(key("webhooks:manage"), receiver.url())
    assert hook.status() == "active"
    assert refusal(key("matches:read").get(f"{hook.path}deliveries/")) == (403, "missing_scope")


@pytest.mark.django_db(transaction=True)
def test_the_limit_holds_for_requests_made_at_once(world, receiver):
    ada = world.guest()
    first, *_ = [Hook(ada, receiver.url()) for _ in range(services.MOST_WEBHOOKS - 1)]

    def register():
        try:
            return refusal(ada.post("webhooks/", {"url": receiver.url()}))
        finally:
            connection.close()

    assert sorted(at_once([register] * 2)) == [(201, None), (409, "too_many_webhooks")]
    ok(ada.delete(first.path), 204)
    assert Hook(ada, receiver.url()).status() == "active"


def test_pings_are_limited_and_the_log_is_paged(world, receiver, clock, monkeypatch):
    monkeypatch.setattr(services, "MOST_PINGS_A_MINUTE", 3)
    ada = world.guest()
    hook = Hook(ada, receiver.url())
    early = {hook.ping()["id"] for _ in range(3)}
    answer = ada.post(f"{hook.path}ping/")
    assert answer.status_code == 429
    clock.advance(int(answer.headers["Retry-After"]))
    late = hook.ping()["id"]
    newest, *older = [one["id"] for one in ada.all(f"{hook.path}deliveries/?limit=2")]
    assert (newest, sorted(older)) == (late, sorted(early))


def test_old_logs_and_deleted_webhooks_expire(world, receiver, clock, monkeypatch):
    monkeypatch.setattr("apikit.db.batches.BATCH", 1)
    ada = world.guest()
    kept, deleted = Hook(ada, receiver.url()), Hook(ada, receiver.url())
    kept.ping(), kept.ping()
    deliver()
    clock.advance(6 * 86400)
    recent = kept.ping()["id"]
    deleted.ping()
    deliver()
    ok(ada.delete(deleted.path), 204)
    clock.advance(86400 + 1)
    expiry.delete_old()
    assert [one["id"] for one in kept.log()] == [recent]
    assert [model.objects.count() for model in (Webhook, Delivery, Attempt)] == [1, 1, 1]
