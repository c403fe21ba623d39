"""The limits on what one person can add to a match's logs."""

import pytest

from games.models import Match
from games.rules.banana import limits
from tests.games.referee.verifying import differences
from tests.games.rules.physical.tables import offered, seat_path, seated
from tests.scoring.documents.support import wait
from tests.support.people import ok, refusal

pytestmark = pytest.mark.usefixtures("clock")

DAY = 24 * 60 * 60
TOO_MANY_JOINS, TOO_MANY_CHANGES = (429, "too_many_joins"), (429, "too_many_changes")
TOO_MANY_MOVES = (409, "too_many_moves")


@pytest.fixture(autouse=True)
def low_limits(settings, monkeypatch):
    settings.RATES = settings.RATES | {"joins": (3, DAY), "joins_per_address": (8, DAY)}
    monkeypatch.setattr(limits, "MOST_MOVES", 4)


def join(person, party, **body):
    return person.post("matches/join/", {"code": party.code, **body})


def test_who_comes_and_goes_too_often_is_refused_alone(world):
    party, restless = world.lobby("moth", 1), world.guest()
    for _ in range(3):
        ok(join(restless, party))
        ok(restless.post(f"{party.path}leave/"), 204)
    before = party.view()
    assert refusal(join(restless, party)) == TOO_MANY_JOINS
    assert party.view() == before
    ok(join(restless, party, role="spectator"))
    ok(join(restless, world.lobby("moth", 1)))
    party.join()


def test_only_a_join_that_changes_the_seat_counts(world):
    party = world.lobby("moth", 2)
    for entropy in ("a", "a", "a", "b", "b"):
        ok(join(party[1], party, entropy=entropy))
    assert refusal(join(party[1], party, entropy="c")) == TOO_MANY_JOINS
    assert ok(join(party[1], party))["seats"][1]["entropy"] == "b"
    ok(party[1].post(f"{party.path}leave/"), 204)


def test_new_guests_do_not_get_round_the_limit(world):
    party = world.lobby("moth", 1)
    for _ in range(8):
        ok(party.join().post(f"{party.path}leave/"), 204)
    assert refusal(join(world.guest(), party)) == TOO_MANY_JOINS


def test_asking_for_the_rematch_is_a_join(world):
    party = world.moth()
    party.finish_moth()
    rematch = ok(party[0].post(f"{party.path}rematch/"))
    for _ in range(3):
        ok(party[1].post(f"matches/{rematch['id']}/leave/"), 204)
        ok(party[1].post(f"{party.path}rematch/"))
    ok(party[1].post(f"matches/{rematch['id']}/leave/"), 204)
    assert refusal(party[1].post(f"{party.path}rematch/")) == TOO_MANY_JOINS


def test_a_host_out_of_changes_can_still_remove_a_person_and_start(world, settings):
    settings.RATES = settings.RATES | {"changes": (2, DAY)}
    party = world.lobby("moth", 2)
    host, options = party.host, {"options": {"deals": 2}}
    seats = ok(host.post(f"{party.path}bots/", {"count": 2}))["seats"]
    ok(host.post(f"{party.path}options/", options))
    ok(host.post(f"{party.path}remove/", {"id": seats[3]["id"]}))
    assert refusal(host.post(f"{party.path}options/", options)) == TOO_MANY_CHANGES
    assert refusal(host.post(f"{party.path}remove/", {"id": seats[2]["id"]})) == TOO_MANY_CHANGES
    ok(host.post(f"{party.path}remove/", {"id": seats[1]["id"]}))
    party.start()


def test_a_table_renames_a_seat_only_so_often(world, settings):
    party = seated(world, "moth", 2)
    settings.RATES = settings.RATES | {"changes": (1, DAY)}
    assert refusal(party.host.post(seat_path(party, 0), {"name": "Bảo"})) == TOO_MANY_CHANGES


def test_a_seat_out_of_moves_waits_for_the_next_round_and_the_others_play_on(world, clock):
    party = world.banana(rounds=2, gestures=True)
    for _ in range(4):
        party.act(0, "watch", target=1)
    assert offered(party.view(0)) == ["flip"]
    party.act(0, "flip")
    party.act(1, "place", target=2, number=1)
    party.act(1, "withdraw", number=1)
    party.act(1, "gesture", cue=ok(world.nobody.get("games/banana/cues/"))["results"][0]["id"])
    spent = party.act(1, "place", target=2, number=2)
    assert offered(spent) == []
    assert refusal(party.attempt(1, "withdraw", number=2)) == TOO_MANY_MOVES
    assert refusal(party.attempt(0, "watch", target=2)) == TOO_MANY_MOVES
    assert party.view(1) == spent
    party.act(2, "place", target=1, number=1)
    wait(party, clock, 90)
    party.act(0, "next_round")
    party.act(0, "flip")
    party.act(1, "place", target=2, number=1)


def test_a_match_stored_before_the_limit_plays_on_and_replays(world, clock, monkeypatch):
    party = world.banana(rounds=1)
    party.act(0, "flip")
    with monkeypatch.context() as earlier:
        earlier.setattr(limits, "MOST_MOVES", 100)
        for number in range(1, 8):
            party.act(1, "place", target=2, number=number)
    stored = Match.objects.get(pk=party.id)
    del stored.state["moves_made"]
    stored.save()
    party.act(1, "place", target=3, number=1)
    wait(party, clock, 90)
    assert differences(party) == []
