from datetime import UTC, datetime, timedelta

import httpx
import pytest
import time_machine

from tests.support.people import DjangoTransport, World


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
