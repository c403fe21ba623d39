"""An outage is nobody's time. This process plays a web process or a worker, on a stopped clock."""

from datetime import datetime, timedelta

import pytest

from games.bots import playing
from games.models import Match
from games.referee import uptime
from games.tasks import apply_deadlines
from tests.games.bots.tables import add_bots, leave
from tests.games.referee.verifying import differences
from tests.support.people import DECK, ok, refusal

pytestmark = pytest.mark.django_db(transaction=True)


class Processes:
    def __init__(self, monkeypatch, clock):
        self._monkeypatch, self._clock = monkeypatch, clock
        self.web()

    def web(self):
        self._monkeypatch.setattr(uptime, "_process", uptime._Process())
        uptime.serve()
        uptime.beat()

    def worker(self):
        self._monkeypatch.setattr(uptime, "_process", uptime._Process())
        uptime.watch()

    def stay_up(self, seconds):
        for _ in range(seconds):
            self._clock.advance(1)
            uptime.beat()


@pytest.fixture
def processes(monkeypatch, clock):
    return Processes(monkeypatch, clock)


def left(match, until=None):
    end, now = (datetime.fromisoformat(one) for one in (until or match["deadline"], match["now"]))
    return (end - now) / timedelta(seconds=1)


@pytest.mark.parametrize("seconds", [5, 600, 61 * 60, 40 * 86_400])
def test_the_sand_gets_back_what_it_had_left(world, clock, processes, seconds):
    party = world.banana(rounds=1)
    party.act(0, "flip")
    processes.stay_up(10)
    clock.advance(seconds)
    processes.web()
    assert left(party.view(1)) == left(party.act(1, "place", target=2, number=1)) == 80 + 3
    [told] = party.events(type="clock_restored")
    assert told["data"] == {"restored_ms": (seconds + 3) * 1000}
    processes.stay_up(83)
    apply_deadlines(party.id)
    assert (party.view()["status"], differences(party)) == ("finished", [])


def test_a_thief_can_still_be_accused(world, clock, processes):
    party = world.moth(catch_seconds=3)
    party.act(0, "lay", card=1)
    party.act(0, "steal", count=2)
    clock.advance(600)
    assert refusal(party.attempt(0, "announce")) == (409, "too_early")
    match = party.view(1)
    assert left(match, match["state"]["catch_until"]) == 3 + 3
    assert party.act(1, "accuse", turn=1)["state"]["payer"] == 0


def test_a_worker_that_stays_up_holds_timers_and_bots_and_then_gives_time_back(
    world, clock, processes
):
    party = world.lobby("moth", 1)
    add_bots(party)
    party.start().act(0, "lay", card=party.view()["state"]["hand"][0])
    before = party.act(0, "announce")
    processes.worker()
    for _ in range(3):
        clock.advance(2000)
        apply_deadlines(party.id)
        playing.move_due()
        assert Match.objects.get().seq == before["seq"]
    processes.web()
    processes.worker()
    apply_deadlines(party.id)
    assert [one["type"] for one in party.events()[before["seq"] :]] == ["clock_restored"]
    assert left(party.view()) == 30 + 3


def test_a_timer_that_is_not_yet_due_is_restored_unasked(world, clock, processes):
    party = world.moth(turn_seconds=600)
    clock.advance(100)
    uptime.beat()
    processes.worker()
    assert Match.objects.get().due_at == uptime.current().seen_at
    apply_deadlines(party.id)
    assert Match.objects.get().deadline - uptime.current().seen_at == timedelta(seconds=603)


def test_a_short_gap_is_no_outage_and_two_long_ones_add_up(world, clock, processes):
    party = world.moth()
    clock.advance(4)
    uptime.beat()
    assert left(party.view()) == 26
    for _ in range(2):
        clock.advance(100)
        uptime.beat()
        processes.stay_up(1)
    assert left(party.view()) == 24 + 3


def test_a_pause_stays_and_no_lobby_lapses(world, clock, processes):
    paused, lobby = world.moth(), world.lobby("moth", 2)
    referee = paused.invite("referee")
    paused.act(referee, "pause")
    clock.advance(3 * 86_400)
    uptime.beat()
    apply_deadlines(paused.id, lobby.id)
    assert (paused.view()["status"], bool(paused.view()["paused_at"])) == ("playing", True)
    assert left(paused.act(referee, "resume")) == 30
    assert refusal(lobby[1].post(f"{lobby.path}host/")) == (409, "host_present")
    assert lobby.start().view()["rated"] is True


def test_a_physical_hourglass_is_restored_too(world, clock, processes):
    party = world.lobby("banana", 4, cards="physical").start()
    party.act(party.host, "flip_hourglass")
    clock.advance(600)
    uptime.beat()
    assert left(party.view()) == 90 + 3


@pytest.mark.parametrize("rest", [0.029, 600])
def test_a_change_during_an_outage_costs_no_time_and_adds_none(world, clock, processes, rest):
    party = world.lobby("moth", 3, options={"deck": DECK}).start()
    processes.worker()
    clock.advance(600)
    leave(party, 2)
    clock.advance(rest)
    processes.web()
    assert left(ok(party[0].get(party.path))) == 30 + 3


def test_an_accusation_made_just_after_an_outage_lapses_before_an_older_one(
    world, clock, processes
):
    party = world.lobby("banana", 4, judge="referee", options={"rounds": 1, "verdict_seconds": 5})
    party.invite("referee")
    party.start().act(0, "flip")
    party.act(0, "accuse_talking", target=1)
    clock.advance(60)
    party.act(0, "accuse_talking", target=2)
    processes.stay_up(8)
    apply_deadlines(party.id)
    assert [one["data"]["accused"] for one in party.events(type="verdict_given")] == [2, 1]
    assert party.view()["state"]["phase"] == "running"
