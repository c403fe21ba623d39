"""What Celery and kombu do when a broker is full, emptied, restarted or left without a worker."""

import errno
import os
from pathlib import Path

import celery
import pytest
from kombu.exceptions import OperationalError

from apikit.jobs import publishing
from config.celery import app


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
