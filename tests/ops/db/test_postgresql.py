"""Locks that are never released, servers that go silent, and settings that would lose moves."""

import socket
import threading
from uuid import uuid4

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from apikit.db import prepared
from config.env import database
from drill.rig.relay import FOR_EVER
from ops.db.postgresql.base import DatabaseWrapper
from tests.support.service import POSTGRES

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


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
    connection = connect(TIMEOUT=0.4, PORT=relay.port())
    connection.settings_dict["OPTIONS"]["connect_timeout"] = 2
    assert ask(connection, "SELECT 1") == 1
    relay.freeze()
    for cause in ("no answer within 1 seconds", "timeout expired", "last attempt to connect"):
        with pytest.raises(OperationalError, match=cause):
            ask(connection, "SELECT 1")
        connection.close_if_unusable_or_obsolete()  # As after each request.
    relay.thaw()
    DatabaseWrapper._fail_fast_until -= 2
    assert ask(connection, "SELECT 1") == 1


@pytest.fixture
def linked(connect, relay):
    """Through the relay. It asks about a silence after 0.16 s, and gives any up after 10 s."""
    connection = connect(TIMEOUT=4, PORT=relay.port())
    connection.settings_dict["OPTIONS"]["sslmode"] = "disable"
    connection.ensure_connection()
    return connection


@pytest.mark.parametrize(
    ("marker", "is_delivered", "rows"),
    [(b"INSERT", False, 0), (b"INSERT", True, 0), (b"COMMIT", False, 0), (b"COMMIT", True, 1)],
)
def test_a_dead_link_is_given_up_with_its_locks(connect, relay, linked, marker, is_delivered, rows):
    other, table = connect(), f"scratch_{uuid4().hex}"
    other.cursor().execute(f"CREATE TABLE {table} (number int)")
    linked.set_autocommit(False)
    ask(linked, "SELECT pg_advisory_lock(7002)")  # Unlike a row's lock, no timeout would free it.
    relay.hang_next(marker, FOR_EVER, is_delivered)
    with pytest.raises(OperationalError, match="went silent"):
        linked.cursor().execute(f"INSERT INTO {table} VALUES (1)"), linked.commit()
    linked.close()
    assert ask(other, "SELECT true FROM pg_advisory_xact_lock(7002)")
    assert ask(linked, f"SELECT count(*) FROM {table}") == rows
    other.cursor().execute(f"DROP TABLE {table}")


def test_a_link_that_hangs_under_a_large_answer_is_given_up(relay, linked):
    relay.hang_next(b"repeat", 60, is_delivered=True)
    with pytest.raises(OperationalError, match="went silent"):
        ask(linked, "SELECT repeat('x', 1000) FROM generate_series(1, 100000)")


def test_a_session_that_ended_unnoticed_is_given_up(connect, relay, linked):
    pid = ask(linked, "SELECT pg_backend_pid()")
    relay.kill_links()
    assert ask(connect(), f"SELECT pg_terminate_backend({pid})")
    with pytest.raises(OperationalError, match="went silent"):
        ask(linked, "SELECT 1")


@pytest.mark.parametrize("is_pooled", [False, True])
def test_a_long_statement_and_a_wait_for_a_lock_are_left_alone(connect, relay, linked, is_pooled):
    if is_pooled:
        linked.connection.session = None
    holder = connect()
    ask(holder, "SELECT pg_advisory_lock(7003)")
    threading.Timer(1.8, holder.connection.close).start()
    assert ask(linked, "SELECT true FROM pg_sleep(0.9)")
    assert ask(linked, "SELECT true FROM pg_advisory_xact_lock(7003)")
    assert relay.sent.count(b"wait_event_type") >= 2


def test_a_prompt_answer_costs_no_other_statement(connect, relay):
    connection = connect(TIMEOUT=1000, PORT=relay.port())
    connection.settings_dict["OPTIONS"]["sslmode"] = "disable"
    connection.ensure_connection()
    relay.sent.clear()
    assert ask(connection, "SELECT 1") == 1
    assert relay.sent == b"Q\0\0\0\x0dSELECT 1\0"


def test_a_pause_of_all_links_loses_no_connection(relay, linked):
    relay.freeze()
    threading.Timer(1, relay.thaw).start()
    assert ask(linked, "SELECT 1") == 1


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


def test_statements_are_prepared_only_in_a_session_of_ones_own(connect, monkeypatch):
    def prepared_by(connection):
        monkeypatch.setattr(prepared, "connection", connection)
        with prepared.cursor() as cursor:
            cursor.execute("SELECT %s::int", [1])
        return ask(connection, "SELECT count(*) FROM pg_prepared_statements")

    assert prepared_by(connect()) == 1
    monkeypatch.setattr("psycopg.ConnectionInfo.backend_pid", -1)  # As a pooler announces.
    assert prepared_by(connect()) == 0


def test_a_plan_made_for_a_small_table_is_given_up(connect, monkeypatch):
    connection = connect("-c plan_cache_mode=force_generic_plan")
    monkeypatch.setattr(prepared, "connection", connection)
    connection.cursor().execute("CREATE TEMP TABLE keys (key int PRIMARY KEY); ANALYZE keys")

    def reads_it_whole():
        with prepared.cursor() as cursor:
            cursor.execute("SELECT * FROM keys WHERE key = %s", [1])
        name = ask(connection, "SELECT name FROM pg_prepared_statements")
        return "Seq Scan" in ask(connection, f"EXPLAIN EXECUTE {name}(1)")

    assert reads_it_whole()
    connection.cursor().execute("INSERT INTO keys SELECT generate_series(1, 20000)")
    assert reads_it_whole()
    monkeypatch.setattr(prepared, "SECONDS_TO_KEEP_PLANS", 0)
    assert not reads_it_whole()
