"""With the real worker. Every URL here is the literal address of a receiver that the test runs."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from standardwebhooks import Webhook

from tests.games.webhooks.support import Hook, Receiver, accuse, hang, outcomes, refereed
from tests.support.people import DECK, ok, wait_until
from tests.support.service import ROOT, Service, free_port

ALLOWED = {"BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS": "127.0.0.1/32"}


@pytest.fixture(scope="module")
def allowing(tmp_path_factory, migrated):
    with Service(tmp_path_factory.mktemp("webhooks"), copy_of=migrated, forked=True) as service:
        service.environment |= ALLOWED
        yield service.start()


@pytest.fixture
def receiver():
    with Receiver() as listening:
        yield listening


@contextmanager
def running(*arguments, **environment):
    with subprocess.Popen(
        [sys.executable, "-u", *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"no_proxy": "*", **environment},
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_worker_delivers_retries_and_keeps_time_while_a_receiver_hangs(allowing, receiver):
    world = allowing.world
    party, referee = refereed(world)
    flaky = Hook(referee, receiver.url("/flaky", 503, 204), types=["accusation_raised"])
    banana = world.banana(rounds=1, round_seconds=1)
    finished = Hook(banana.host, receiver.url("/finished"))
    hanging = Hook(world.guest(), receiver.url("/hanging", hang))
    for _ in range(8):  # Twice as many as Celery has threads.
        hanging.ping()
    wait_until(lambda: len(receiver.at("/hanging")) == 8)

    banana.act(0, "flip")
    accuse(party)
    [end] = wait_until(lambda: receiver.at("/finished"))
    assert Webhook(finished.secret).verify(end.body, end.headers)["type"] == "match_finished"
    [closed] = banana.events(type="round_scored")
    ends = [one["attempts"][0]["ended_at"] for one in hanging.log()]
    assert all(ended_at is None or ended_at > closed["at"] for ended_at in ends)

    wait_until(lambda: flaky.log()[0]["status"] == "delivered")
    [delivery] = flaky.log()
    assert outcomes(delivery) == [503, 204]
    assert [one.headers["webhook-id"] for one in receiver.at("/flaky")] == [delivery["id"]] * 2


def test_the_example_referee_judges_from_the_evidence(allowing):
    options = {"deck": DECK, "catch_seconds": 0, "verdict_seconds": 600}
    thief, honest = (
        allowing.world.lobby("moth", 2, judge="referee", options=options) for _ in range(2)
    )
    codes = [
        ok(party.host.post(f"{party.path}invitations/", {"role": "referee"}), 201)["code"]
        for party in (thief, honest)
    ]
    with running(ROOT / "examples/webhook_referee.py", *codes, "--server", allowing.url) as process:
        url = process.stdout.readline().removeprefix("Listening at ").strip()
        assert httpx.post(url, json={"type": "ping"}, trust_env=False).status_code == 401
        for party, steal, verdict in ((thief, 2, "caught"), (honest, 0, "wrong")):
            accuse(party.start(), steal)
            [given] = wait_until(lambda party=party: party.events(type="verdict_given"))
            assert (given["data"]["verdict"], given["data"]["judged_by"]) == (verdict, "referee")
            assert given["data"]["note"] == f"Cards stolen: {steal}."


def test_the_receiver_in_the_docs_runs(allowing):
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs/webhooks.md").read_text(), re.S)[1]
    port = free_port()
    hook = Hook(allowing.world.guest(), f"http://127.0.0.1:{port}/")
    with running("-c", code.replace("9000", str(port)), WEBHOOK_SECRET=hook.secret) as process:
        assert process.stdout.readline() == "Listening\n"
        sent = hook.ping()
        wait_until(lambda: hook.log()[0]["status"] != "pending")
        assert outcomes(hook.log()[0]) == [204]
        assert process.stdout.readline().startswith(f"{sent['id']} ping")
