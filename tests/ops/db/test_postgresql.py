"""Locks that are never released, servers that go silent, and settings that would lose moves."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from config.env import database
from ops.db.postgresql.base import DatabaseWrapper
from tests.support.people import ok, refusal, wait_until
from tests.support.service import POSTGRES
from tests.system.live.streams import Stream

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


class _Passing(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as far:
            other = {self.request: far, far: self.request}
            while source := select.select(list(other), [], [])[0][0]:
                self.server.flowing.wait()
                if not (data := source.recv(65536)):
                    return
                self.server.passed.extend(data)
                other[source].sendall(data)


@pytest.fixture
def relay():
    """Stands before PostgreSQL. While `flowing` is clear it is a server that has frozen."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Passing) as server:
        known = database.from_url(POSTGRES, None)
        server.daemon_threads, server.target = True, (known["HOST"], known["PORT"])
        server.flowing, server.port = threading.Event(), server.server_address[1]
        server.passed = bytearray()
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.flowing.set()
        server.shutdown()


@pytest.fixture
def connect(django_db_blocker, monkeypatch):
    """Makes connections like a server's. `given` stands for the database's own settings."""
    made = []

    def make(given="", **changes):
        settings = database.from_url(POSTGRES, None) | {"LIMITS_WAITS": True} | changes
        settings["OPTIONS"] |= {"options": given}
        made.append(ConnectionHandler({"default": settings})["default"])
        return made[-1]

    monkeypatch.setattr(DatabaseWrapper, "_spared_until", 0.0)
    with django_db_blocker.unblock():
        yield make
        for one in made:
            one.close()


def ask(connection, query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def test_a_frozen_process_loses_its_locks_and_learns_of_it_as_a_lost_connection(connect):
    frozen, waiting = connect(TIMEOUT=0.5), connect()
    frozen.set_autocommit(False)
    ask(frozen, "SELECT pg_advisory_xact_lock(7001)")
    assert ask(waiting, "SELECT true FROM pg_advisory_xact_lock(7001)")
    with pytest.raises(OperationalError):
        ask(frozen, "SELECT 1")


def test_a_silent_server_is_given_up_spared_and_used_again(connect, relay):
    connection = connect(TIMEOUT=0.4, PORT=relay.port)
    connection.settings_dict["OPTIONS"]["connect_timeout"] = 2
    assert ask(connection, "SELECT 1") == 1
    relay.flowing.clear()
    for cause in ("no answer within 1 seconds", "timeout expired", "last attempt to connect"):
        with pytest.raises(OperationalError, match=cause):
            ask(connection, "SELECT 1")
        connection.close_if_unusable_or_obsolete()  # As after each request.
    relay.flowing.set()
    DatabaseWrapper._spared_until -= 2
    assert ask(connection, "SELECT 1") == 1


def test_a_server_that_has_become_read_only_is_left_for_its_successor(connect):
    connection = connect()
    ask(connection, "SELECT set_config('default_transaction_read_only', 'on', false)")
    write = "CREATE TEMPORARY TABLE scratch ()"
    with pytest.raises(OperationalError, match="read-only"):
        connection.cursor().execute(write)
    connection.close_if_unusable_or_obsolete()
    connection.cursor().execute(write)


@pytest.mark.parametrize(
    ("name", "given", "as_a_server", "as_a_command"),
    [
        ("synchronous_commit", "off", "on", "on"),
        ("synchronous_commit", "remote_apply", "remote_apply", "remote_apply"),
        ("default_transaction_isolation", "serializable", "read committed", "read committed"),
        ("lock_timeout", "0", "10s", "0"),
        ("lock_timeout", "3s", "3s", "3s"),
        ("statement_timeout", "0", "20s", "0"),
    ],
)
def test_a_sessions_settings(connect, name, given, as_a_server, as_a_command):
    sessions = (connect(f"-c {name}={given}", LIMITS_WAITS=limits) for limits in (True, False))
    assert [ask(one, f"SHOW {name}") for one in sessions] == [as_a_server, as_a_command]


def test_the_kernel_watches_the_connection(connect):
    connection = connect()
    connection.ensure_connection()
    with socket.fromfd(connection.connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as own:
        assert own.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 10
        assert own.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 25_000


@pytest.mark.parametrize("url", ["localhost", "postgres://ada@localhost/another"])
def test_a_direct_address_must_name_the_same_database(monkeypatch, url):
    monkeypatch.setenv("BANANAMOTH_DIRECT_DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="same database name"):
        database.from_url("postgres://ada@localhost/games", None)


def test_a_service_gives_up_on_a_held_match_and_goes_past_its_pooler_to_listen(own_service, relay):
    url = own_service.environment["DATABASE_URL"]
    own_service.environment |= {
        "BANANAMOTH_DATABASE_PATIENCE_SECONDS": "2",
        "BANANAMOTH_DIRECT_DATABASE_URL": url.replace(f":{relay.target[1]}/", f":{relay.port}/")
        + "?sslmode=disable",
    }
    party = own_service.start("--no-worker").world.moth()
    with psycopg.connect(url) as holder:
        holder.execute("SELECT FROM games_match FOR UPDATE")
        refused = party.attempt(0, "lay", card=3, key="k")
    assert (refusal(refused), refused.headers["Retry-After"]) == ((503, "unavailable"), "2")
    ok(party.attempt(0, "lay", card=3, key="k"))
    assert len(party.events(type="card_laid")) == 1

    with Stream(party[0], party):
        wait_until(lambda: b"LISTEN" in relay.passed)
    assert b"pg_advisory_lock" in relay.passed  # The migration's.
    assert b"FOR NO KEY UPDATE" not in relay.passed
