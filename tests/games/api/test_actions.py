"""Actions served together give what they would give one by one, in a fixed number of queries."""

import json
from uuid import UUID

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import signals
from games.api import actions
from games.models import Match
from tests.games.live.listening import take
from tests.support.people import Person, ok


def request(party, who, action, key=None, language="en"):
    person = party[who] if isinstance(who, int) else who
    return actions.Request(
        match_id=UUID(party.id),
        path=f"/api/v1/{party.path}actions/",
        authorization=f"Bearer {person.token}",
        key=key,
        language=language,
        body=json.dumps(action).encode(),
    )


def serve(*requests):
    actions.serve(requests, wait=False)
    return [request.response for request in requests]


def codes(responses):
    return [json.loads(one.content)["code"] if one.status_code > 200 else "ok" for one in responses]


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return len([query for query in captured if "SAVEPOINT" not in query["sql"]])


LAY = {"type": "lay", "card": 3}


def test_each_answer_is_the_match_as_its_sender_sees_it_and_is_kept_under_its_key(world, clock):
    moth, banana = world.moth(), world.banana()
    laid, flipped = serve(
        request(moth, 0, LAY, "k"), request(banana, 0, {"type": "flip"}, language="fa")
    )
    assert laid.content == moth[0].get(moth.path).content
    assert laid.content == moth.attempt(0, key="k", **LAY).content
    assert flipped.content == banana[0].get(banana.path, headers={"Accept-Language": "fa"}).content
    assert (moth.view()["state"]["laid"], banana.view()["state"]["phase"]) == (3, "running")


def test_every_refusal_is_answered_in_its_batch_and_changes_nothing(world):
    parties = [world.moth() for _ in range(9)]
    parties[0].act(0, key="k", **LAY)
    reader = ok(parties[1][0].post("keys/", {"label": "x", "scopes": ["matches:read"]}), 201)
    User.objects.filter(pk=parties[2][0].user["id"]).update(is_active=False)
    before = list(Match.objects.exclude(pk=parties[8].id).order_by("id").values())
    answers = serve(
        *[
            request(parties[0], 0, {"type": "feint"}, "k"),
            request(parties[1], Person(world, reader["token"]), LAY),
            request(parties[2], 0, LAY),
            request(parties[3], Person(world, "bmt_unknown"), LAY),
            request(parties[4], world.guest(), LAY),
            request(parties[5], 1, LAY),
            request(parties[6], 0, {"type": "lay", "card": "3"}),
            request(parties[7], 0, LAY, key=""),
            request(parties[8], 0, LAY),
        ]
    )
    assert codes(answers) == [
        *("key_reused", "missing_scope", "suspended", "bad_token", "not_found"),
        *("not_your_turn", "invalid", "invalid", "ok"),
    ]
    assert list(Match.objects.exclude(pk=parties[8].id).order_by("id").values()) == before


def test_a_passed_deadline_is_applied_and_the_late_action_refused(world, clock):
    party = world.moth()
    clock.advance(30)
    assert codes(serve(request(party, 0, LAY))) == ["wrong_phase"]
    assert party.view()["state"]["laid"] == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("after_the_commit", [False, True])
def test_a_failed_batch_is_answered_with_503_and_not_tried_again(world, after_the_commit):
    party = world.moth()

    def fail():
        raise OperationalError("lost")

    def receiver(**_):
        transaction.on_commit(fail) if after_the_commit else fail()

    signals.match_saved.connect(receiver)
    try:
        assert codes(serve(request(party, 0, LAY))) == ["unavailable"]
    finally:
        signals.match_saved.disconnect(receiver)
    assert party.view()["state"]["laid"] == (3 if after_the_commit else None)


@pytest.mark.parametrize("size", [1, 10])
def test_the_number_of_queries(world, clock, size):
    """The reads (tokens, matches, seats and members, keys), the move's write, and the answer's."""
    reads = 4 if connection.vendor == "postgresql" else 5
    parties = [world.moth() for _ in range(size + 1)]
    for party in parties:
        take(party, 1)  # A player who is connected gets no notice of their turn.
    alone = parties.pop()
    for action, inserts in ((LAY, 2), ({"type": "announce"}, 3)):
        # PostgreSQL takes one statement for all; SQLite one for each table.
        writes = 1 if connection.vendor == "postgresql" else 1 + inserts
        requests = [request(party, 0, action, action["type"]) for party in parties]
        assert queries(lambda: serve(*requests)) == reads + writes + 1  # noqa: B023
        assert queries(lambda: alone.act(0, key=action["type"], **action)) == reads + writes + 1  # noqa: B023


def test_a_match_that_fails_takes_no_other_of_its_batch_with_it(world, caplog):
    parties = [world.moth() for _ in range(3)]
    Match.objects.filter(pk=parties[1].id).update(state_format=99)
    answers = serve(*(request(party, 0, LAY) for party in parties))
    assert codes(answers) == ["ok", "server_error", "ok"]
    assert [party.view()["state"]["laid"] for party in parties[::2]] == [3, 3]
    assert "Upgrade bananamoth" in caplog.text


def test_a_spectator_who_is_not_connected_is_refused_for_the_role(world):
    party = world.moth()
    assert codes(serve(request(party, party.join(role="spectator"), LAY))) == ["forbidden"]


def test_an_actions_key_is_free_again_after_24_hours(world, clock, settings):
    settings.ABANDON_MATCH_SECONDS = 10**6
    party = world.moth()
    party.act(0, key="k", **LAY)
    clock.advance(24 * 3600)
    assert party.act(1, "lay", card=1, key="other")["state"]["turn"] == 2
    party.act(1, "announce")
    assert party.act(0, "lay", card=5, key="k")["state"]["laid"] == 5
