import pytest

from games import tasks
from games.models import Match
from games.tasks import apply_deadlines
from ops.worker import scheduler
from tests.support.people import refusal


@pytest.fixture
def published(monkeypatch):
    etas = []
    for module in (tasks, scheduler):
        monkeypatch.setattr(module, "publish", lambda task, match_id, eta: etas.append(eta))
    return etas


@pytest.fixture
def running(world, clock):
    party = world.banana(rounds=2, sofas=[[1, 2, 3]] * 2)
    party.act(0, "flip")
    party.act(1, "place", target=2, number=2)
    return party


def test_an_action_at_the_deadline_is_refused_and_closes_the_round(running, clock):
    clock.advance(89.999)
    running.act(3, "place", target=2, number=2)
    clock.advance(0.001)
    for _ in range(2):
        assert refusal(running.attempt(0, "place", target=2, number=2)) == (409, "wrong_phase")
    [scored] = running.events(type="round_scored")
    assert (scored["at"], scored["data"]["points"]) == ("2026-01-31T18:01:30.000Z", [0, 1, 0, 1])


def test_a_task_that_comes_early_twice_or_in_the_next_round_closes_once(running, clock):
    apply_deadlines(running.id)
    assert running.view()["state"]["phase"] == "running"
    clock.advance(90)
    apply_deadlines(running.id)
    apply_deadlines(running.id)
    running.act(0, "next_round")
    second = running.act(0, "flip")
    apply_deadlines(running.id)
    assert running.view() == second
    assert (len(running.events(type="round_scored")), second["state"]["patients_score"]) == (1, 1)


def test_after_downtime_one_deadline_is_applied_and_the_next_runs_from_now(world, clock):
    party = world.moth()
    clock.advance(600)
    scheduler.Sweep(tasks.TIMERS)()
    match = party.view()
    assert (match["state"]["turn"], match["state"]["phase"], match["deadline"]) == (
        1,
        "cheat",
        "2026-01-31T18:10:30.000Z",
    )


def test_the_sweep_publishes_a_near_deadline_once_and_rescues_a_lost_one(running, clock, published):
    sweep, due = scheduler.Sweep(tasks.TIMERS), Match.objects.get().due_at
    for seconds, expected in ((87, []), (1, [due]), (1, [due])):
        clock.advance(seconds)
        sweep()
        assert published == expected
    clock.advance(1.2)
    sweep()
    assert running.view()["state"]["phase"] == "reveal"


def test_after_a_lost_task_the_sweep_waits_for_none_for_a_while(world, clock, published):
    sweep = scheduler.Sweep(tasks.TIMERS)
    step = scheduler.Step("timers", sweep, tasks.TIMERS.every)
    parties = [world.banana(round_seconds=seconds, pause_seconds=600) for seconds in (10, 20, 60)]
    for party in parties:
        party.act(0, "flip")

    def closed_after(seconds):
        clock.advance(seconds)
        sweep()
        return sum(party.view()["state"]["phase"] == "reveal" for party in parties), step.pause()

    calm, hurried = tasks.TIMERS.every, scheduler.SECONDS_WHILE_DISTRUSTING
    assert closed_after(10.1) == (0, calm)
    assert closed_after(0.1) == (1, hurried)
    assert closed_after(9.8) == (2, hurried)
    assert closed_after(40) == (2, calm)


def test_a_move_publishes_its_deadline_only_if_near_and_new(
    world, clock, published, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        party = world.banana(round_seconds=2)
        party.act(0, "flip")
        party.act(0, "place", target=1, number=1)
    assert published == [Match.objects.get().due_at]


@pytest.mark.django_db(transaction=True)
def test_a_match_that_cannot_be_read_does_not_stop_the_sweep(world, clock, caplog):
    broken = world.moth()
    clock.advance(1)
    sound = world.moth()
    Match.objects.filter(pk=broken.id).update(state={})
    clock.advance(60)
    scheduler.Sweep(tasks.TIMERS)()
    assert sound.view()["state"]["phase"] == "cheat"
    assert broken.id in caplog.text


def test_a_match_in_which_only_timers_move_is_abandoned_after_an_hour(world, clock):
    party = world.moth(turn_seconds=600)
    clock.advance(500)
    party.act(0, "lay", card=1)
    party.join(role="spectator")
    for expected in ["playing"] * 5 + ["abandoned"]:
        clock.advance(600.5)
        scheduler.Sweep(tasks.TIMERS)()
        match = party.view()
        assert match["status"] == expected
    assert (match["result"], match["deadline"], match["legal_actions"], len(match["seed"])) == (
        None,
        None,
        [],
        64,
    )
    assert refusal(party.attempt(1, "announce")) == (409, "wrong_phase")


def test_a_forgotten_lobby_is_abandoned_after_a_day_and_drops_its_ages(world, clock):
    party = world.lobby("moth", 1, age=7)
    for seconds, expected in ((24 * 3600 - 1, "lobby"), (2, "abandoned")):
        clock.advance(seconds)
        scheduler.Sweep(tasks.TIMERS)()
        assert party.view()["status"] == expected
    assert Match.objects.get().seats.get().age is None
