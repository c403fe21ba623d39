import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import referee as writer
from games import signals
from games.rules.moth.actions import AccuseAction
from games.webhooks.models import Delivery
from tests.games.live.listening import take
from tests.games.webhooks.support import Hook, accuse, deliver, refereed
from tests.support.people import ok


def id_of(person):
    return uuid.UUID(person.user["id"])


def test_each_owner_gets_the_event_as_they_could_see_it(world, receiver):
    party, referee = refereed(world)
    people = [referee, party[0], party[1], party.invite("table"), party.join(role="spectator")]
    hooks = [Hook(person, receiver.url()) for person in people]
    stranger = Hook(refereed(world)[1], receiver.url())
    accuse(party, steal=2)
    for hook in hooks:
        [payload], [event] = hook.payloads(), party.events(hook.owner, "accusation_raised")
        assert payload["data"] == event["data"]
        assert (payload["seq"], payload["timestamp"]) == (event["seq"], event["at"])
        assert payload["match"]["id"] == party.id
        assert payload["match"]["you"] == party.view(hook.owner)["you"]
    evidence = [hook.payloads()[0]["data"].get("evidence") for hook in hooks]
    assert evidence == [{"reach": "steal", "stolen_count": 2}, None, None, None, None]
    assert stranger.log() == []


def test_a_referee_who_is_not_the_judge_gets_no_evidence(world, receiver):
    party = world.moth()
    hook = Hook(party.invite("referee"), receiver.url())
    accuse(party)
    raised, verdict = hook.payloads()
    assert "evidence" not in raised["data"]
    assert (verdict["type"], verdict["data"]["verdict"]) == ("verdict_given", "caught")


def test_only_the_chosen_types_are_sent(world, receiver):
    party = world.moth()
    hook = Hook(party[0], receiver.url(), types=["match_finished"])
    accuse(party, steal=0)
    state = party.view()["state"]
    party.act(state["payer"], "pay", cards=[1, 2])
    match = party.finish_moth()
    deliver()
    [request] = receiver.requests
    assert request.payload == hook.payloads()[0]
    assert request.payload["data"] == {"result": match["result"], "seed": match["seed"]}


def test_a_ruling_reaches_its_audience_only(world, receiver):
    party = world.moth(3)
    party_to_it, bystander = Hook(party[0], receiver.url()), Hook(party[2], receiver.url())
    uninterested = Hook(party[0], receiver.url(), types=["match_finished"])
    ruling = {"status": "overturned", "remedy": "void", "reason": "It was a feint."}
    dispute_id, accusation_id = uuid.uuid4(), uuid.uuid4()
    with writer.locked(uuid.UUID(party.id)) as sitting:
        signals.dispute_decided.send(
            None,
            sitting=sitting,
            dispute_id=dispute_id,
            accusation_id=accusation_id,
            audience=[id_of(party[0]), id_of(party[1])],
            **ruling,
        )
    [payload] = party_to_it.payloads()
    assert (payload["type"], payload["match"]["id"]) == ("dispute_decided", party.id)
    assert payload["data"] == {"id": str(dispute_id), "accusation_id": str(accusation_id), **ruling}
    assert bystander.log() == uninterested.log() == []


def test_nothing_is_queued_or_sent_for_a_suspended_owner(world, receiver):
    party, referee = refereed(world)
    hook = Hook(referee, receiver.url())
    hook.ping()
    User.objects.filter(pk=id_of(referee)).update(is_active=False)
    accuse(party)
    deliver()
    User.objects.filter(pk=id_of(referee)).update(is_active=True)
    assert [(one["payload"]["type"], one["status"]) for one in hook.log()] == [
        ("ping", "cancelled")
    ]
    assert receiver.requests == []


def test_only_a_move_with_such_an_event_queries_the_webhooks(world, clock, receiver):
    party = world.moth()
    Hook(party[0], receiver.url()), Hook(party[1], receiver.url())
    take(party, 0), take(party, 1)  # Connected, so they get no notices.
    active = party.view()["state"]["active"]

    def queries(seat, type, **fields):
        with CaptureQueriesContext(connection) as captured:
            party.act(seat, type, **fields)
        return [query["sql"][:6] for query in captured if "webhooks_" in query["sql"]]

    assert queries(active, "lay", card=5) == []
    assert queries(1 - active, "accuse", turn=1) == ["SELECT", "SELECT", "INSERT"]


def accusing(world, receiver, before_the_commit):
    party, referee = refereed(world)
    hook = Hook(referee, receiver.url())
    active = party.view()["state"]["active"]
    party.act(active, "lay", card=5)
    accuser = id_of(party[1 - active])
    with writer.locked(uuid.UUID(party.id), accuser) as sitting:
        sitting.act(sitting.snapshot.viewer(accuser), AccuseAction(turn=1), accuser)
        sitting.save()
        assert Delivery.objects.count() == 1
        before_the_commit(hook)
    return party


@pytest.mark.django_db(transaction=True)
def test_a_move_that_is_rolled_back_leaves_no_delivery(world, receiver):
    with pytest.raises(ZeroDivisionError):
        accusing(world, receiver, lambda hook: 1 / 0)
    assert Delivery.objects.count() == 0


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time.")
@pytest.mark.django_db(transaction=True)
def test_deleting_a_webhook_during_a_move_does_not_undo_the_move(world, receiver):
    def delete(hook):
        with ThreadPoolExecutor(1) as other:
            answer = other.submit(hook.owner.delete, hook.path)
            other.submit(lambda: connection.close())
        ok(answer.result(), 204)

    party = accusing(world, receiver, delete)
    assert party.view()["state"]["phase"] == "verdict"
    deliver()
    assert receiver.requests == []
