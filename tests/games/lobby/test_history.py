"""Archiving changes no list, and a long history or match adds no work."""

import itertools
import json
from typing import get_args

import pytest
from django.db import connection

from accounts import tokens
from benchmarks import seeding, sizes
from games import referee
from games.catalog import GAMES
from games.lobby import history
from games.models import Match, Member, Status
from tests.support.people import Person, ok


def regular(world, matches):
    users = seeding.seed_users(6)
    seeding.seed_finished_matches(matches, users)
    return users[0], Person(world, tokens.issue(users[0])[1])


def test_every_filter_lists_the_same_archived_or_not(world):
    def check():
        everything = person.all("matches/")
        for game, status in itertools.product((None, *GAMES), (None, *get_args(Status))):
            asked = {
                name: value for name, value in {"game": game, "status": status}.items() if value
            }
            query = "".join(f"&{name}={value}" for name, value in asked.items())
            assert [one["id"] for one in person.all(f"matches/?limit=5{query}")] == [
                one["id"] for one in everything if asked.items() <= one.items()
            ]

    user, person = regular(world, 10)
    *_, left = (ok(person.post("matches/", {"game": game}), 201) for game in (*GAMES, "moth"))
    with referee.locked(left["id"]) as sitting:
        sitting.abandon("idle")
    history.archive()
    assert set(Member.objects.filter(shelf="").values_list("match__status")) == {("lobby",)}
    with referee.locked(user.memberships.earliest("joined_at").match_id) as sitting:
        sitting.void("A mistake.")
    assert len(person.all("matches/?status=void")) == 1
    check()
    history.archive()
    assert Member.objects.filter(shelf__endswith="void").exists()
    check()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps")
def test_the_databases_work_does_not_grow_with_a_users_matches(world):
    def steps(person, method, path, body=None):
        counter = itertools.count()
        connection.connection.set_progress_handler(lambda: next(counter) < 0, 1)
        assert person.send(method, path, body).is_success
        connection.connection.set_progress_handler(None, 1)
        return next(counter)

    (_, usual), (_, busy) = regular(world, 30), regular(world, 300)
    history.archive()
    for request in REQUESTS:
        assert steps(busy, *request) < 1.5 * steps(usual, *request), request


REQUESTS = [
    ("GET", "matches/?limit=2"),
    ("GET", "matches/?limit=2&game=moth"),
    ("GET", "matches/?status=playing"),
    ("GET", "matches/?status=void"),
    ("GET", "matches/?status=abandoned&game=banana"),
]


def test_a_bananas_stored_state_does_not_grow_with_its_rounds_or_moves(db):
    sizes.Banana(8, 2, 100), sizes.Banana(8, 20, 100)
    usual, long = (len(json.dumps(one.state)) for one in Match.objects.order_by("seq"))
    assert long < 1.2 * usual
