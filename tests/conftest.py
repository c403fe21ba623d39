from datetime import UTC, datetime, timedelta

import httpx
import pytest
import time_machine

from tests.support.people import DjangoTransport, World
from tests.support.service import Service


@pytest.fixture
def world(db):
    """The API in this process. Every answer is checked against the OpenAPI document."""
    return World(httpx.Client(transport=DjangoTransport(), base_url="http://testserver"))


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def advance(self, seconds):
        self._traveller.shift(timedelta(seconds=seconds))


@pytest.fixture
def clock():
    """Stops this process's time, on a whole second."""
    with time_machine.travel(datetime(2026, 1, 31, 18, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """For other services to copy: migrating takes longer than all the rest of a start."""
    with Service(tmp_path_factory.mktemp("migrated")) as original:
        done = original.run("manage", "migrate")
        assert done.returncode == 0, done.stderr
        yield original


@pytest.fixture(scope="session")
def service(tmp_path_factory, migrated):
    """`scripts/serve` with its worker, shared by the tests that leave it running."""
    with Service(tmp_path_factory.mktemp("service"), shared=True, copy_of=migrated) as running:
        yield running.start()


@pytest.fixture
def live(service):
    """Like `world`, over real HTTP."""
    return service.world


@pytest.fixture
def own_service(tmp_path, migrated):
    """A service that is not yet started, for a test that stops it or changes its settings."""
    with Service(tmp_path, copy_of=migrated) as own:
        yield own


@pytest.fixture
def blank_service(tmp_path):
    """Like `own_service`, before its database has any table."""
    with Service(tmp_path) as blank:
        yield blank
