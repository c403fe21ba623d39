"""Time on the way to the server, and time spent waiting in it."""

import pytest

from games.tasks import apply_deadlines
from tests.games.api.test_actions import codes, request, serve
from tests.games.referee.verifying import differences
from tests.support.people import refusal

PLACE = {"type": "place", "target": 2, "number": 1, "round": 1}


@pytest.fixture
def sand(world, clock):
    """With 0.1 s left."""
    party = world.banana(rounds=1)
    party.act(0, "flip")
    clock.advance(89.9)
    return party


@pytest.mark.parametrize(("waits", "code"), [(0.5, "ok"), (2.099, "ok"), (2.1, "stale")])
def test_actions_count_by_their_arrival_for_two_seconds(sand, clock, waits, code):
    waiting = [request(sand, seat, PLACE) for seat in (0, 1, 3)]
    clock.advance(waits)
    assert [codes(serve(one))[0] for one in waiting] == [code] * 3
    apply_deadlines(sand.id)
    assert len(sand.events(type="card_placed")) == (3 if code == "ok" else 0)
    assert differences(sand) == []


def test_not_once_the_timer_has_been_committed(sand, clock):
    waiting = request(sand, 1, PLACE)
    clock.advance(0.2)
    apply_deadlines(sand.id)
    assert codes(serve(waiting)) == ["stale"]


def test_a_wait_neither_ends_nor_shortens_the_catch_time(world, clock):
    party = world.moth(catch_seconds=3)
    party.act(0, "lay", card=1)
    theft = request(party, 0, {"type": "steal", "count": 1})
    clock.advance(1)
    serve(theft)
    assert party.view()["state"]["catch_until"] == "2026-01-31T18:00:04.000Z"
    clock.advance(2.9)
    early, accusation = request(party, 0, {"type": "announce"}), {"type": "accuse", "turn": 1}
    clock.advance(0.5)
    assert codes(serve(early) + serve(request(party, 1, accusation))) == ["too_early", "ok"]


@pytest.mark.parametrize(("late", "status"), [(0.299, 200), (0.3, 409)])
def test_a_deadline_is_enforced_later_than_it_is_shown(world, clock, late, status):
    party = world.banana(rounds=1, grace_ms=300)
    assert party.act(0, "flip")["deadline"] == "2026-01-31T18:01:30.000Z"
    clock.advance(90 + late)
    assert party.attempt(1, **PLACE).status_code == status
    clock.advance(1)
    apply_deadlines(party.id)
    assert differences(party) == []


def test_the_catch_time_has_the_grace_and_not_before_includes_it(world, clock):
    party = world.moth(catch_seconds=3, grace_ms=300)
    party.act(0, "lay", card=1)
    match = party.act(0, "feint")
    assert match["state"]["catch_until"] == "2026-01-31T18:00:03.000Z"
    assert match["legal_actions"][0]["not_before"] == "2026-01-31T18:00:03.300Z"
    clock.advance(3.299)
    assert refusal(party.attempt(0, "announce")) == (409, "too_early")
    clock.advance(0.001)
    party.act(0, "announce")
