"""A pull that is cut, refused or made to wait, and one beside which play goes on."""

import sqlite3

import pytest
from django.http import HttpResponse

from apikit import clock as time
from tests.examples.copies import SERVER
from tests.scoring.exports.downloads import exporter


@pytest.fixture
def copy(world, clock, copy_of):
    """It lacks a match."""
    made = copy_of(exporter(world), everything=True)
    world.moth()
    clock.advance(301)
    made.pull()
    world.moth().finish_moth()
    clock.advance(301)
    return made


def test_a_cut_download_leaves_the_file_as_it_was(copy, wire):
    before = copy.dump()
    for file, encoding in (("versions", "identity"), ("seats", "identity"), ("turns", "gzip")):
        wire.encoding = {"Accept-encoding": encoding}
        wire.after = lambda path, body, file=file: body[:-4] if f"/{file}." in path else body
        with pytest.raises(EOFError if encoding == "gzip" else ValueError):
            copy.pull()
        assert copy.dump() == before
    wire.after = lambda path, body: body
    copy.pull()
    copy.assert_equals_the_export()


def test_a_pull_waits_for_as_long_as_it_is_asked_to(copy, wire, example, settings, capsys):
    began = time.now()
    for _ in range(2):  # The default limit makes none wait.
        copy.pull()
    assert time.now() == began
    settings.RATES = settings.RATES | {"exports": (2, 120)}
    copy.pull()
    assert (time.now() - began).total_seconds() >= 6 * 60
    assert "Waiting 60 s. too_many_exports" in capsys.readouterr().err
    wire.before = lambda path: HttpResponse(status=503, headers={"Retry-After": "600"})
    with pytest.raises(example.Refused, match="proxy: Service Unavailable"):
        copy.pull()


def test_a_match_that_changes_during_a_pull_has_each_row_once(world, copy, wire, clock):
    lobby = world.lobby("moth", 1)
    clock.advance(301)
    copy.pull()

    def join(path):
        if "seats." in path:
            lobby.join()

    wire.before = join
    copy.pull()
    assert copy.query(f"SELECT seat FROM seats WHERE match_id = '{lobby.id}'") == [(0,), (1,)]
    wire.before = lambda path: None
    clock.advance(3600)
    copy.pull()
    copy.assert_equals_the_export()


def test_a_table_that_no_pull_made_is_never_dropped(world, copy_of):
    copy = copy_of(world.guest())
    copy.query("CREATE TABLE seats AS SELECT 'mine'")
    with pytest.raises(sqlite3.Error, match="already exists"):
        copy.pull()
    assert copy.query("SELECT * FROM seats") == [("mine",)]


@pytest.mark.parametrize("name", ["", ":memory:"])
def test_a_name_under_which_sqlite_keeps_nothing_is_refused(example, monkeypatch, name):
    monkeypatch.setattr("sys.argv", ["pull_exports.py", name, "--server", SERVER])
    with pytest.raises(SystemExit, match="name of a file"):
        example.main()
