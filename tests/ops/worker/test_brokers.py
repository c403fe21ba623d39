"""What Celery and kombu do when a broker is full, emptied, restarted or left without a worker."""

import errno
import os
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import celery
import pytest
import redis
from kombu.exceptions import OperationalError

from apikit.jobs import publishing
from config.celery import app
from tests.support.people import wait_until
from tests.support.programs import program
from tests.support.service import REDIS, free_port


def note(text):
    pass


@pytest.fixture
def embedded(tmp_path):
    """An app of its own on the embedded broker, with one task."""
    options = {"directory": str(tmp_path)}
    with celery.Celery(set_as_current=False, fixups=[]) as own:
        own.conf.broker_transport = "ops.worker.embedded_broker:Transport"
        own.conf.broker_url, own.conf.broker_transport_options = "memory://tests", options
        own.note = own.task(name="note", shared=False)(note)
        yield own


def taken(own):
    with own.connection() as connection:
        queue = own.amqp.default_queue(connection.channel())
        queue.declare()
        return [message.payload[0][0] for message in iter(lambda: queue.get(no_ack=True), None)]


def test_a_power_cuts_leftovers_are_cleared_and_the_rest_comes_in_order(embedded, tmp_path):
    for text in "abc":
        embedded.note.delay(text)
    folder = tmp_path / "celery"
    for number, content in enumerate([b"", b"\0" * 9, b"\xff\xfe{", b'{"bo']):
        (folder / f"{number}.json").write_bytes(content)
    (folder / "old.draft").touch(), (folder / "new.draft").touch()
    os.utime(folder / "old.draft", (0, 0))
    assert taken(embedded) == ["a", "b", "c"]
    assert os.listdir(folder) == ["new.draft"]


def test_a_full_disk_leaves_no_draft(embedded, tmp_path, monkeypatch):
    def fill(path, text):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", fill)
    with pytest.raises(OSError, match="No space"):
        embedded.note.apply_async(["a"], retry=False)
    assert os.listdir(tmp_path / "celery") == []


def test_a_long_queue_is_not_listed_for_each_message(embedded, monkeypatch):
    for number in range(100):
        embedded.note.delay(number)
    listings, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listings.append(path) or listdir(path))
    assert taken(embedded) == list(range(100))
    assert len(listings) < 10


def test_a_queue_that_no_worker_reads_stops_growing(embedded, monkeypatch):
    monkeypatch.setattr(publishing, "MOST_IN_THE_BROKER", 2)
    monkeypatch.setattr(publishing, "COUNT_EVERY_SECONDS", 0)
    sender = publishing.Sender()
    for text in "abcd":
        sender.send(embedded.note, (text,), None)
    assert taken(embedded) == ["a", "b"]
    sender.send(embedded.note, ("e",), None)
    assert taken(embedded) == ["e"]


def test_the_pause_between_tries_stays_short_however_long_the_outage(monkeypatch):
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: None)
    pauses = []
    with app.connection_for_read(transport="redis") as connection:
        monkeypatch.setattr(connection, "_connection_factory", refuse)
        with pytest.raises(OperationalError):
            connection.ensure_connection(lambda _, pause: pauses.append(pause), 20)
    assert max(pauses) == 4


def refuse():
    raise ConnectionRefusedError


class OwnRedis(redis.Redis):
    def __init__(self, directory, stack):
        self.port, self.directory, self.stack = free_port(), directory, stack
        super().__init__("127.0.0.1", self.port, retry=None)

    def start(self):
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        command = [program("redis-server"), *flags, "--dir", self.directory]
        self.process = self.stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.DEVNULL)
        )
        self.stack.callback(self.process.kill)

    def has_a_worker(self):
        with suppress(redis.ConnectionError):
            return any(client["cmd"] == "brpop" for client in self.client_list())


@pytest.mark.skipif(not REDIS, reason="belongs to the run on servers")
def test_one_worker_serves_timers_through_a_full_emptied_and_restarted_redis(own_service, tmp_path):
    def a_task_closes_a_round():
        wait_until(broker.has_a_worker)
        party = own_service.world.banana(rounds=1, round_seconds=1)
        party.act(0, "flip")
        wait_until(lambda: party.view()["state"]["phase"] == "over")

    (tmp_path / "no_sweep.py").write_text(
        "from config.settings import *\nfrom games.apps import GamesConfig\n"
        "GamesConfig.periodic_jobs = ()\n"
    )
    with ExitStack() as stack:
        broker = stack.enter_context(OwnRedis(tmp_path, stack))
        broker.start()
        own_service.environment |= {
            "PYTHONPATH": str(tmp_path),
            "DJANGO_SETTINGS_MODULE": "no_sweep",
            "CELERY_BROKER_URL": f"redis://127.0.0.1:{broker.port}/0",
        }
        processes = own_service.start().children()
        wait_until(broker.has_a_worker)
        broker.flushall()
        broker.lpush("celery", "another program's task")
        a_task_closes_a_round()
        assert (broker.llen("celery"), broker.info("commandstats").get("cmdstat_hset")) == (1, None)

        broker.config_set("maxmemory", 1)
        broker.client_kill_filter(_type="normal", skipme=True)
        wait_until(lambda: "errorstat_OOM" in broker.info("errorstats"))
        broker.process.kill(), broker.process.wait()
        broker.start()
        a_task_closes_a_round()
        assert own_service.children() == processes
