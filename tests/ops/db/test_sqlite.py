"""The embedded database's file, its log, its writers' turns, and a disk that is full."""

import fcntl
import os
import stat
from contextlib import closing, contextmanager

import pytest
from django.contrib.auth.models import Group
from django.db import OperationalError, connections, transaction
from django.db.utils import ConnectionHandler

from config.env import database

ALIAS = "scratch"


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    def make():
        return ConnectionHandler({"default": {}, ALIAS: database.from_url("", tmp_path)})[ALIAS]

    with django_db_blocker.unblock():
        yield make


@pytest.fixture
def sqlite(connect):
    connections[ALIAS] = connection = connect()
    connection.cursor().execute("CREATE TABLE note (text)")
    yield connection
    connection.close()
    del connections[ALIAS]


def write(connection, size=1):
    connection.cursor().execute("INSERT INTO note VALUES (zeroblob(%s))", [size])


def notes(connection):
    return connection.cursor().execute("SELECT count(*) FROM note").fetchone()[0]


@contextmanager
def turn_of_another_process(connection):
    """`flock` tells two openings of a file apart, as it does two processes."""
    with open(f"{connection.settings_dict['NAME']}-turn", "a") as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def test_only_the_owner_can_read_the_database_and_its_log(sqlite):
    paths = [sqlite.settings_dict["NAME"] + suffix for suffix in ("", "-wal", "-shm")]
    assert {stat.S_IMODE(os.stat(path).st_mode) for path in paths} == {0o600}


def test_every_commit_is_made_within_its_writers_turn(sqlite):
    in_turn = []

    def note(statement):
        try:
            with turn_of_another_process(sqlite):
                in_turn.append((statement.split()[0], False))
        except BlockingIOError:
            in_turn.append((statement.split()[0], True))

    sqlite.connection.set_trace_callback(note)
    with transaction.atomic(ALIAS):
        write(sqlite)
    write(sqlite)
    notes(sqlite)
    writes = [(verb, True) for verb in ("BEGIN", "INSERT", "COMMIT", "INSERT")]
    assert in_turn == [*writes, ("SELECT", False)]


def test_a_lone_insert_is_committed_before_its_turn_ends(sqlite, connect):
    sqlite.cursor().execute("CREATE TABLE auth_group (id INTEGER PRIMARY KEY, name)")
    seen = []

    def look_afterwards(execute, *arguments):
        execute(*arguments)
        with closing(connect()) as other:
            seen.extend(other.cursor().execute("SELECT id FROM auth_group"))

    with sqlite.execute_wrapper(look_afterwards):
        group = Group.objects.using(ALIAS).create(name="Judges")
    assert seen == [(group.pk,)]


def test_a_writer_gives_up_on_a_turn_that_never_ends_and_readers_go_on(sqlite):
    sqlite.settings_dict["OPTIONS"]["timeout"] = 0.05
    with turn_of_another_process(sqlite):
        with pytest.raises(OperationalError, match="queue"), transaction.atomic(ALIAS):
            write(sqlite)
        assert notes(sqlite) == 0
    write(sqlite)
    assert notes(sqlite) == 1


def test_a_log_that_grew_behind_a_long_reader_shrinks_again(sqlite, connect):
    log = f"{sqlite.settings_dict['NAME']}-wal"
    with closing(connect()) as reader:
        reader.cursor().execute("BEGIN")
        notes(reader)
        write(sqlite, 20 * 2**20)
    assert os.path.getsize(log) > 20 * 2**20
    write(sqlite), write(sqlite)  # One runs the checkpoint, and the next starts the log anew.
    assert os.path.getsize(log) <= 16 * 2**20


@pytest.mark.parametrize("savepoint", [True, False])
def test_a_full_disk_undoes_the_whole_transaction_and_the_connection_recovers(sqlite, savepoint):
    def overflow():
        with transaction.atomic(ALIAS):
            write(sqlite)
            with transaction.atomic(ALIAS, savepoint):
                write(sqlite, 2**20)

    sqlite.cursor().execute("PRAGMA max_page_count = 10")
    with pytest.raises(OperationalError, match="full"):
        overflow()
    assert notes(sqlite) == 0
    sqlite.cursor().execute("PRAGMA max_page_count = 10000")
    overflow()
    assert notes(sqlite) == 2
