"""Real commits: rollbacks, batches of moves, and many writers at once."""

import json
import random
from contextlib import suppress
from functools import partial
from uuid import UUID

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.api import actions
from notices import reading
from notices.models import Notice
from notices.sending import send
from tests.notices.support import data, id_of, numbered
from tests.support.people import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_notice_commits_with_its_cause_or_not_at_all(world):
    ada = world.guest()
    to_ada = [id_of(ada)] * 2
    with transaction.atomic():
        send(to_ada, numbered(1))
        with suppress(ZeroDivisionError), transaction.atomic():
            send(to_ada, numbered(2))
            raise ZeroDivisionError
        send(to_ada, numbered(3))
    with suppress(ZeroDivisionError), transaction.atomic():
        send(to_ada, numbered(4))
        raise ZeroDivisionError
    with suppress(ZeroDivisionError), transaction.atomic():
        User.objects.update(name="Changed")
        send(to_ada, lambda: 1 / 0)
    send(to_ada, numbered(5))
    assert [(one.seq, one.data["turn"]) for one in Notice.objects.order_by("seq")] == [
        (1, 1),
        (2, 3),
        (3, 5),
    ]
    assert User.objects.get().name == "Ada"


def test_a_batch_of_moves_writes_its_notices_together(world):
    parties = [world.moth() for _ in range(5)]
    for party in parties:
        party.act(0, "lay", card=1)
    body = json.dumps({"type": "announce"}).encode()
    requests = [
        actions.Request(UUID(one.id), one.path, f"Bearer {one[0].token}", None, "en", body)
        for one in parties
    ]
    with CaptureQueriesContext(connection) as captured:
        actions.serve(requests, wait=False)
    statements = sum("notices_" in query["sql"] for query in captured)
    assert statements == (1 if connection.vendor == "postgresql" else 3)
    for party in parties:
        assert [one["match_id"] for one in data(party[1], "your_turn")] == [party.id]


def test_writers_that_share_users_never_deadlock_and_a_reader_skips_nothing(world):
    """Each transaction names the users in an order of its own, and locks a row between two."""
    users = [id_of(world.guest()) for _ in range(6)]
    writers, rounds, finished = 5, 25, []

    def write(number):
        chance = random.Random(number)
        try:
            for turn in range(rounds):
                first, *others = chance.sample(users, len(users))
                with transaction.atomic():
                    send([first], numbered(number * rounds + turn))
                    User.objects.filter(pk=chance.choice(users)).update(name="Locked")
                    send(others, numbered(number * rounds + turn))
        finally:
            finished.append(number)
            connection.close()

    def follow(user_id):
        seen, is_last_look = [], False
        while not is_last_look:
            is_last_look = len(finished) == writers
            new = Notice.objects.filter(user_id=user_id, seq__gt=seen[-1].seq if seen else 0)
            seen += new.order_by("seq")
            reading.mark_read(user_id, len(seen))
        connection.close()
        return seen

    calls = [partial(follow, users[0]), *(partial(write, number) for number in range(writers))]
    seen = at_once(calls)[0]
    assert [one.seq for one in seen] == [*range(1, writers * rounds + 1)]
    assert sorted(one.data["turn"] for one in seen) == [*range(writers * rounds)]
    assert {reading.inbox_of(user_id).last_seq for user_id in users} == {writers * rounds}
