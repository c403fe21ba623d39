"""Real outages, also with a worker that stays up; and timers under another server."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.people import World, wait_until
from tests.support.service import ROOT, free_port


@contextmanager
def frozen(pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize("how", ["web frozen", "all killed"])
def test_a_round_and_a_catch_time_outlast_an_outage(own_service, how):
    world = own_service.start().world
    banana, moth = world.banana(rounds=1, round_seconds=4), world.moth(catch_seconds=4)
    moth.act(0, "lay", card=1)
    moth.act(0, "steal", count=1)
    banana.act(0, "flip")
    if how == "web frozen":
        with frozen(own_service.children()[1:]):
            time.sleep(6)
    else:
        own_service.kill()
        time.sleep(4)
        own_service.start()
    assert moth.attempt(0, "announce").json()["code"] == "too_early"
    banana.act(1, "place", target=2, number=1)
    wait_until(lambda: banana.view()["status"] == "finished")
    assert len(banana.events(type="clock_restored")) == 1


def test_timers_run_under_another_wsgi_server_after_ours(own_service):
    own_service.start().stop()
    port, variables = free_port(), own_service.variables()
    commands = (
        ["manage.py", "runserver", "--noreload", f"127.0.0.1:{port}"],
        ["-m", "celery", "-A", "config", "worker"],
    )
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    running = [
        subprocess.Popen([sys.executable, *command], cwd=ROOT, env=variables, **quiet)
        for command in commands
    ]

    def answers():
        with suppress(httpx.TransportError):
            return http.get("/healthz").is_success

    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
            wait_until(answers)
            party = World(http).banana(rounds=1, round_seconds=2, pause_seconds=1)
            wait_until(lambda: party.view()["status"] == "finished")
    finally:
        for process in running:
            process.kill()
            process.wait()
