"""Locks that are never released, servers that go silent, and settings that would lose moves."""

import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from config.env import database
from ops.db.postgresql.base import DatabaseWrapper
from tests.ops.db.relay import relaying
from tests.support.service import POSTGRES

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


@pytest.fixture
def relay():
    with relaying() as server:
        yield server


@pytest.fixture
def connect(django_db_blocker, monkeypatch):
    """Makes connections like a server's. `given` stands for the database's own settings."""
    made = []

    def make(given="", **changes):
        settings = database.from_url(POSTGRES, None) | {"LIMITS_WAITS": True} | changes
        settings["OPTIONS"] |= {"options": given}
        made.append(ConnectionHandler({"default": settings})["default"])
        return made[-1]

    monkeypatch.setattr(DatabaseWrapper, "_fail_fast_until", 0.0)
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
    DatabaseWrapper._fail_fast_until -= 2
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
