"""Background work in real workers: on their queues, without a broker, and beside a bad row."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.games.bots.tables import add_bots
from tests.games.webhooks.support import Hook, Receiver
from tests.support.people import ok, wait_until
from tests.support.service import REDIS, ROOT
from tests.system.operations.test_redis import OwnRedis


@pytest.fixture
def receiver(own_service):
    own_service.environment["BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS"] = "127.0.0.1/32"
    with Receiver() as running:
        yield running


@contextmanager
def running(service, *command):
    with subprocess.Popen(
        [sys.executable, "-m", *command], env=service.variables(), cwd=ROOT
    ) as one:
        try:
            yield one
        finally:
            one.kill()


def a_timer_and_a_bot_move(world):
    timed, with_bot = world.banana(rounds=1, round_seconds=1), world.lobby("moth", 1)
    timed.act(0, "flip")
    add_bots(with_bot)
    with_bot.start().act(0, "lay", card=with_bot.view()["state"]["hand"][0])
    with_bot.act(0, "announce")
    wait_until(lambda: timed.view()["status"] == "finished")
    wait_until(lambda: len(with_bot.events(type="card_laid")) == 2)
    assert not with_bot.events(type="card_laid")[1]["data"]["automatic"]


def test_slow_work_waits_for_a_worker_of_its_own_and_plain_celery_does_it(own_service, receiver):
    world = own_service.start("--queues", "Timers, bots").world
    hook = Hook(world.guest(), receiver.url())
    hook.ping()
    a_timer_and_a_bot_move(world)
    assert (receiver.requests, own_service.log.count("Warning")) == ([], 0)
    assert world.http.get("/readyz").json()["checks"]["queue webhooks"] == "down"
    with running(own_service, "celery", "-A", "config", "worker") as worker:
        wait_until(lambda: hook.log()[0]["status"] == "delivered", seconds=60)
        ok(world.nobody.get("/readyz"))
        worker.terminate()
        assert worker.wait(30) == 0


@pytest.mark.skipif(not REDIS, reason="belongs to the run on servers")
def test_without_the_broker_timers_and_bots_go_on_and_the_rest_catches_up(
    own_service, receiver, tmp_path, request
):
    stack = ExitStack()
    request.addfinalizer(stack.close)
    broker = stack.enter_context(OwnRedis(tmp_path, stack))
    own_service.environment["CELERY_BROKER_URL"] = f"redis://127.0.0.1:{broker.port}/0"
    world = own_service.start().world
    hook = Hook(world.guest(), receiver.url())
    hook.ping()
    a_timer_and_a_bot_move(world)
    assert not receiver.requests
    assert "The broker is not available" in own_service.log
    broker.start()
    wait_until(lambda: hook.log()[0]["status"] == "delivered")


def test_an_unknown_queue_gets_one_clear_line(own_service):
    done = own_service.run("serve", "--port", "0", "--queues", "timers,webhook")
    assert (done.returncode, done.stderr.partition(";")[0]) == (
        1,
        "bananamoth: there is no queue 'webhook'",
    )
