"""While the data can't be written the answer is 503, and afterwards all goes on unaided."""

import itertools
import os
import resource
import subprocess
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from tests.support.people import ok, refusal, wait_until
from tests.support.service import POSTGRES, Service


@contextmanager
def full_disk(directory):
    filler = directory / "filler"
    with filler.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space left"):
        file.writelines(itertools.repeat(bytes(4096), 10_000))
    yield
    filler.unlink()


@contextmanager
def no_file_may_grow(service):
    """For those who can't mount a disk: the same failure of every write, by another errno."""
    children = service.children()
    for pid in children:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    yield
    for pid in children:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@contextmanager
def lost_database(service):
    name = service.environment["DATABASE_URL"].rpartition("/")[2]
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        yield
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.fixture
def service_and_outage(tmp_path, migrated):
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", tmp_path]
    is_mounted = (
        not POSTGRES
        and os.geteuid() == 0
        and subprocess.run(mount, capture_output=True).returncode == 0
    )
    try:
        with Service(tmp_path, copy_of=migrated, forked=True) as service:
            if POSTGRES:
                yield service.start(), lost_database(service)
            else:
                yield (
                    service.start(),
                    full_disk(tmp_path) if is_mounted else no_file_may_grow(service),
                )
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", tmp_path], check=True)


def first_refusal(request):
    """A write that is smaller than a move may fit into what is left of SQLite's log."""
    return next(answer for answer in (request() for _ in range(40)) if not answer.is_success)


def test_an_outage_is_a_503_loses_nothing_and_ends_by_itself(service_and_outage):
    service, outage = service_and_outage
    world = service.world
    party, timed = world.banana(round_seconds=600), world.banana(rounds=1, round_seconds=2)
    party.act(0, "flip")
    processes, placed = service.children(), 0

    def place():
        return party.attempt(1, "place", target=2, number=placed % 7 + 1, key=str(placed))

    deadline = datetime.fromisoformat(timed.act(0, "flip")["deadline"])
    with outage:
        while (answer := place()).status_code == 200:  # SQLite's log may have room left.
            placed += 1
            assert placed < 1000
        others = (
            lambda: party[0].post("matches/", {"game": "moth"}),
            lambda: world.nobody.post("guests/", {"name": "Ada"}),
            lambda: party[0].get("exports/matches.xlsx"),
        )
        for refused in (answer, place(), *map(first_refusal, others)):
            assert (refusal(refused), refused.headers["Retry-After"]) == ((503, "unavailable"), "2")
        if POSTGRES:
            assert world.http.get("/healthz").status_code == 503
            assert world.http.get("/readyz").json()["checks"]["database"] == "down"
        wait_until(lambda: datetime.now(UTC) > deadline + timedelta(seconds=0.5))

    ok(place())
    assert len(party.events(type="card_placed")) == placed + 1
    wait_until(lambda: timed.view()["status"] == "finished")
    assert len(timed.events(type="round_scored")) == 1
    wait_until(lambda: world.http.get("/readyz").status_code == 200)
    assert party[0].get("exports/matches.xlsx").status_code == 200
    assert service.children() == processes


@pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")
def test_a_round_outlasts_a_lost_database_though_the_worker_stays_up(own_service):
    party = own_service.start().world.banana(rounds=1, round_seconds=4)
    party.act(0, "flip")
    with lost_database(own_service):
        time.sleep(5)
    wait_until(lambda: party.attempt(1, "place", target=2, number=1).is_success)
    wait_until(lambda: party.view()["status"] == "finished")
    assert len(party.events(type="clock_restored")) == 1
