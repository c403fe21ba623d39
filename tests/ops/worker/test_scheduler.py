from threading import Event

from django.db import OperationalError

from games.bots.playing import BOTS
from ops.worker import scheduler
from scoring.ratings.updater import RATINGS
from tests.games.bots.tables import leave
from tests.scoring.ratings.support import finish, users


def test_a_step_outlives_its_failures_and_holds_up_no_other(monkeypatch, caplog):
    failures, runs, stopping = [OperationalError, OperationalError, KeyError], [], Event()

    def failing():
        if failures:
            raise failures.pop(0)
        stopping.set()

    monkeypatch.setattr(scheduler, "stopping", stopping)
    monkeypatch.setattr(scheduler, "close_old_connections", lambda: None)
    other = scheduler.Step("other", lambda: runs.append(len(failures)), 0)
    scheduler.repeat([scheduler.Step("job", failing, 0), other])
    assert runs == [2, 1, 0]
    assert caplog.text.count("can't use the database") == 1


def test_a_task_is_published_only_while_rows_are_due_and_none_runs(db, monkeypatch):
    published = []
    monkeypatch.setattr(scheduler, "publish", published.append)
    scheduler.poll(RATINGS)
    finish("moth", users(2), [1, 2])
    with RATINGS.running:
        scheduler.poll(RATINGS)
        RATINGS.task()
    assert (published, RATINGS.due().count()) == ([], 1)
    scheduler.poll(RATINGS)
    RATINGS.task()
    scheduler.poll(RATINGS)
    assert published == [RATINGS.task]


def test_the_sweep_moves_a_bot_whose_task_was_lost(world, clock, monkeypatch):
    published, sweep = [], scheduler.Sweep(BOTS)
    monkeypatch.setattr(scheduler, "publish", lambda task, eta: published.append(eta))
    party = world.moth()
    leave(party, 0)
    due_at = BOTS.rows.get().due_at
    clock.advance((due_at - scheduler.clock.now()).total_seconds() - 0.1)
    sweep(), sweep()
    assert (published, party.view(1)["state"]["phase"]) == ([due_at], "lay")
    clock.advance(0.31)
    sweep()
    assert party.view(1)["state"]["phase"] == "cheat"
