"""Random comings and goings of people who all have one name."""

import random

import pytest

from accounts import services
from accounts.models import DELETED_NAME
from apikit.problems import Problem
from games import lobby
from games.catalog import GAMES
from games.lobby.roster import Entry
from games.models import Event
from privacy import erasure, matches, rosters
from tests.privacy.support import places_of


@pytest.mark.parametrize("seed", range(10))
def test_exactly_the_events_about_the_deleted_user_lose_the_name(db, seed, monkeypatch):
    monkeypatch.setattr(matches, "EVENTS_AT_ONCE", (1, 2, 3, 5, 100)[seed % 5])
    chance, game = random.Random(seed), GAMES["moth"]
    host, *others = (services.create_guest("Ada")[0] for _ in range(4))
    match = lobby.create(host, game, game.options(), "virtual", None, Entry()).match
    changes = Event.objects.filter(type="roster_changed").order_by("seq")
    subjects = [host]
    for _ in range(15):
        user, entropy = chance.choice(others), str(chance.random())
        try:
            match chance.choice(["join", "join", "join", "leave", "remove", "start"]):
                case "join":
                    lobby.join(user, match.code, Entry(entropy=entropy))
                case "leave":
                    lobby.leave(match.pk, user)
                case "remove":
                    lobby.remove(match.pk, host, user.pk, block=False)
                case "start" if len(subjects) > 5:
                    lobby.start(match.pk, host)
        except Problem:
            continue
        subjects += [user] * (changes.count() - len(subjects))

    going = chance.choice(subjects)
    erasure.delete(going.pk)
    names = [event.public["name"] for event in changes[: len(subjects)]]
    assert names == [DELETED_NAME if user == going else "Ada" for user in subjects]
    assert places_of(str(going.pk), going.pk.hex) == {}


def test_a_table_with_a_seat_is_told_from_its_namesake():
    def both(user):
        entry = {"user_id": user, "name": "Ada"}
        return {"name": "Ada", "seats": [entry | {"id": f"{user}'s"}], "officials": [entry]}

    for user, name in (("going", DELETED_NAME), ("staying", "Ada")):
        [event] = rosters.anonymised([both(user)], rosters.Person("going", []), ["Ada"])
        assert event["name"] == name


def test_an_event_that_changes_nobody_loses_the_name_beside_an_unfinished_erasure():
    ada = {"id": "seat", "user_id": "ada", "name": "Ada"}
    raw, erased = (
        {"name": "Ada", "officials": [], "seats": [ada, {"id": "other", **other}]}
        for other in ({"user_id": "bao", "name": "Bao"}, {"user_id": None, "name": DELETED_NAME})
    )
    _, last = rosters.anonymised([raw, erased], rosters.Person("ada", ["seat"]), ["Ada"])
    assert last["name"] == DELETED_NAME
