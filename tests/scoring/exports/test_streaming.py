from dataclasses import replace
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test import Client

from apikit import clock as server_clock
from benchmarks import seeding
from games.models import Accusation, Guess, Match, Seat, Turn
from scoring.exports import reading
from scoring.exports.versions import DOWNLOADS
from tests.scoring.exports.downloads import exporter, fetch, match_ids, read_ndjson
from tests.support.people import refusal


@pytest.fixture
def small_batches(monkeypatch):
    for name, table in DOWNLOADS.items():
        monkeypatch.setitem(DOWNLOADS, name, replace(table, matches_at_once=2))


@pytest.fixture
def begin():
    """Starts a download and leaves it unread."""
    begun = []

    def start(person, path="matches.ndjson", **environ):
        headers = {"Authorization": f"Bearer {person.token}"}
        response = Client().get(f"/api/v1/exports/{path}", headers=headers, **environ)
        assert response.status_code == 200
        begun.append(response)
        return response

    yield start
    for response in begun:
        response.getvalue()


def test_every_row_comes_once_though_matches_share_a_time(world, small_batches):
    seeding.seed_finished_matches(23, seeding.seed_users(6), details=True)
    Match.objects.filter(game="moth").update(created_at=server_clock.now())
    analyst = exporter(world)
    for table, found in (
        ("matches", Match.objects.values_list("id")),
        ("seats", Seat.objects.values_list("match")),
        ("turns", Turn.objects.values_list("match")),
        ("guesses", Guess.objects.values_list("turn__match")),
        ("accusations", Accusation.objects.values_list("match")),
    ):
        expected = sorted(str(match_id) for (match_id,) in found)
        assert expected, table
        assert sorted(match_ids(analyst, table, everything="true")) == expected


def test_every_row_comes_once_while_matches_finish(world, clock, small_batches, begin):
    parties = []
    for _ in range(5):
        parties.append(world.moth())
        clock.advance(0.5)
    chunks = iter(begin(exporter(world), "matches.ndjson?everything=1&updated_since=2026-01-01"))
    body = next(chunks)
    for party in (parties[0], parties[3]):  # One is sent already, and one is still to come.
        party.finish_moth()
    parties.append(world.moth())
    found = read_ndjson(body + b"".join(chunks))
    assert [row["match_id"] for row in found] == [party.id for party in parties]
    assert [n for n, row in enumerate(found) if row["scores"]] == [3]


def test_only_a_few_exports_run_at_once(world, begin):
    party, other = world.moth(), world.guest()
    first, _ = (begin(party[0], REMOTE_ADDR=f"192.0.2.{n}") for n in (1, 2))
    assert refusal(party[0].get("exports/seats.csv")) == (429, "too_many_exports")
    begin(party[1], REMOTE_ADDR="192.0.2.3")
    refused = other.get("exports/seats.csv")
    assert (*refusal(refused), refused.headers["Retry-After"]) == (429, "too_many_exports", "5")
    party.act(0, "lay", card=1)
    first.getvalue()
    fetch(other, "seats.csv")


def test_guests_at_one_address_leave_a_slot_for_the_others(world, begin):
    begin(world.guest()), begin(world.guest())
    assert refusal(world.guest().get("exports/seats.csv")) == (429, "too_many_exports")
    begin(world.guest(), REMOTE_ADDR="192.0.2.1")


def test_the_export_of_a_client_that_is_gone_stops(world, small_batches, begin):
    host, gone = world.guest(), False
    for _ in range(7):
        host.post("matches/", {"game": "moth"})
    transport = SimpleNamespace(is_closing=lambda: gone)
    chunks = iter(begin(host, **{"asgi.scope": {"state": {"transport": transport}}}))
    assert (next(chunks) + next(chunks)).count(b"\n") == 2
    gone = True
    assert list(chunks) == []


@pytest.mark.parametrize("format", ["csv", "ndjson", "xlsx", "parquet"])
def test_a_failure_before_the_first_byte_is_a_problem_and_frees_its_slot(
    world, monkeypatch, format
):
    def fail(*_):
        raise OperationalError("the database is gone")

    person = world.guest()
    monkeypatch.setattr(reading, "_ranges", fail)
    for _ in range(4):
        assert refusal(person.get(f"exports/matches.{format}")) == (503, "unavailable")


def test_no_transaction_or_cursor_is_open_between_chunks(
    transactional_db, world, small_batches, begin
):
    host = world.guest()
    for _ in range(5):
        host.post("matches/", {"game": "moth"})
    next(iter(begin(host)))
    assert connection.get_autocommit()
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            assert cursor.execute("SELECT * FROM pg_cursors").fetchall() == []
        else:  # SQLite refuses this while a statement is unfinished.
            cursor.execute("VACUUM")
