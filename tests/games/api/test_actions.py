"""Actions served together give what they would give one by one, in a fixed number of queries."""

import json
from uuid import UUID

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from apikit.db.compiled import Compiled
from games import signals
from games.api import actions
from games.models import Match, Member, Seat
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


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return len([query for query in captured if "SAVEPOINT" not in query["sql"]])


LAY = {"type": "lay", "card": 3}


def test_each_answer_is_the_match_as_its_sender_sees_it_and_is_kept_under_its_key(world, clock):
    moth, banana = world.moth(), world.banana()
    answers = actions.serve(
        [request(moth, 0, LAY, "k"), request(banana, 0, {"type": "flip"}, language="fa")]
    )
    assert answers[UUID(moth.id)] == moth[0].get(moth.path).content
    assert answers[UUID(moth.id)] == moth.attempt(0, key="k", **LAY).content
    assert (
        answers[UUID(banana.id)]
        == banana[0].get(banana.path, headers={"Accept-Language": "fa"}).content
    )
    assert (moth.view()["state"]["laid"], banana.view()["state"]["phase"]) == (3, "running")


def test_whatever_is_not_a_plain_success_is_declined_and_changes_nothing(world):
    parties = [world.moth() for _ in range(9)]
    parties[0].act(0, key="k", **LAY)
    reader = ok(parties[1][0].post("keys/", {"label": "x", "scopes": ["matches:read"]}), 201)
    User.objects.filter(pk=parties[2][0].user["id"]).update(is_active=False)
    before = list(Match.objects.exclude(pk=parties[8].id).order_by("id").values())
    answers = actions.serve(
        [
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
    assert list(answers) == [UUID(parties[8].id)]
    assert list(Match.objects.exclude(pk=parties[8].id).order_by("id").values()) == before


def test_a_passed_deadline_is_applied_and_the_late_action_declined(world, clock):
    party = world.moth()
    clock.advance(30)
    assert actions.serve([request(party, 0, LAY)]) == {}
    assert party.view()["state"]["laid"] == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("after_the_commit", [False, True])
def test_a_failed_batch_is_declined_only_if_none_of_it_can_stand(world, after_the_commit):
    party = world.moth()

    def fail():
        raise OperationalError("lost")

    def receiver(**_):
        transaction.on_commit(fail) if after_the_commit else fail()

    signals.match_saved.connect(receiver)
    try:
        if after_the_commit:
            with pytest.raises(OperationalError):
                actions.serve([request(party, 0, LAY)])
        else:
            assert actions.serve([request(party, 0, LAY)]) == {}
    finally:
        signals.match_saved.disconnect(receiver)
    assert party.view()["state"]["laid"] == (3 if after_the_commit else None)


@pytest.mark.parametrize("size", [1, 10])
def test_the_number_of_queries(world, size):
    """Five reads (tokens, matches, seats, members, keys), the move's write, and the answer's."""
    parties = [world.moth() for _ in range(size + 1)]
    alone = parties.pop()
    for action, inserts in ((LAY, 2), ({"type": "announce"}, 3)):
        # PostgreSQL takes one statement for all; SQLite one for each match and each other table.
        writes = 1 if connection.vendor == "postgresql" else size + inserts
        requests = [request(party, 0, action, action["type"]) for party in parties]
        assert queries(lambda: actions.serve(requests)) == 5 + writes + 1  # noqa: B023
        writes = 1 if connection.vendor == "postgresql" else 1 + inserts
        assert queries(lambda: alone.act(0, key=action["type"], **action)) == 4 + writes + 1  # noqa: B023


def test_a_compiled_query_gives_the_rows_that_the_orm_gives(world):
    world.moth().finish_moth()
    world.lobby("banana", 2, age=7, entropy="شب‌پره \"'%s\\")
    ids = list(Match.objects.values_list("id", flat=True))
    world.moth()
    for model, column in ((Match, "id"), (Member, "match"), (Seat, "match")):

        def build(match_ids: list[UUID]):
            return model.objects.filter(**{f"{column}__in": match_ids})  # noqa: B023

        ours, theirs = (
            {row.pk: {**vars(row), "_state": (row._state.db, row._state.adding)} for row in rows}
            for rows in (Compiled(build)(ids), build(ids))
        )
        assert ours == theirs != {}
