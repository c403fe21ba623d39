"""An unrated match with bots waits for its last person."""

import pytest

from games.bots.models import Autopilot
from tests.games.bots.tables import add_bots, leave, rejoin, work
from tests.games.referee.verifying import differences
from tests.support.people import refusal


@pytest.fixture(params=[("moth", 1), ("banana", 3)], ids=lambda game: game[0])
def waiting(request, world, clock):
    game, bots = request.param
    party = world.lobby(game, 1, options={"round_seconds": 2} if game == "banana" else {})
    add_bots(party, bots)
    party.start()
    while not party.view()["waiting"]:
        assert party.view()["status"] == "playing"
        work(party, clock)
    return party


def test_timers_and_bots_stop_and_the_seat_stays_the_players(waiting, clock):
    match = waiting.view()
    assert (match["deadline"], match["seats"][0]["bot"]) == (None, False)
    assert not Autopilot.objects.exclude(due_at=None).exists()
    assert waiting.events()[-1]["data"] == {"waiting": True}
    clock.advance(3000)
    assert refusal(waiting.attempt(0, "pause")) == (403, "forbidden")
    assert waiting.view() | {"now": None} == match | {"now": None}


@pytest.mark.parametrize("how", ["resume", "join"])
def test_it_goes_on_when_the_player_is_back_and_waits_again_the_next_time(waiting, clock, how):
    clock.advance(3000)
    match = waiting.act(0, "resume") if how == "resume" else rejoin(waiting, 0)
    assert (match["waiting"], match["paused_at"], bool(match["deadline"])) == (False, None, True)
    while (match := waiting.view())["status"] == "playing" and not match["waiting"]:
        work(waiting, clock)
    assert match["waiting"] or match["status"] == "finished"
    leave(waiting, 0)
    assert differences(waiting) == []


def test_a_move_resumes_it_and_a_refused_one_does_not(world, clock):
    party = world.lobby("banana", 1, options={"round_seconds": 2})
    add_bots(party, 3)
    party.start()
    while not party.view()["waiting"]:
        work(party, clock)
    clock.advance(1000)
    assert {one["type"] for one in party.view()["legal_actions"]} == {"flip", "watch", "resume"}
    assert refusal(party.attempt(0, "next_round")) == (409, "wrong_phase")
    assert party.view()["waiting"]
    match = party.act(0, "flip")
    assert (match["waiting"], match["state"]["phase"]) == (False, "running")


def test_after_an_hour_it_is_abandoned_as_idle(waiting, clock):
    clock.advance(3600)
    match = rejoin(waiting, 0)
    assert (match["status"], match["waiting"]) == ("abandoned", False)
