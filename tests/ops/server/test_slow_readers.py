import pytest

from ops.server import slow_readers
from tests.ops.server.serving import rest_of, serving, stalled
from tests.support.people import wait_until

BODY = b"x" * 500_000


@pytest.fixture
def ended():
    return []


@pytest.fixture
def port(ended):
    async def application(scope, receive, send):
        headers = [(b"content-length", b"%d" % len(BODY))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": BODY, "more_body": True})
        await send({"type": "http.response.body"})
        ended.append(scope["path"])

    with serving(slow_readers.with_slow_readers_dropped(application)) as port:
        yield port


def test_a_client_that_takes_nothing_is_dropped(port, ended, monkeypatch):
    monkeypatch.setattr(slow_readers, "TIMEOUT_SECONDS", 1)
    connection = stalled(port, "/")
    wait_until(lambda: ended)
    assert len(rest_of(connection)) < len(BODY)


def test_past_the_budget_the_address_that_holds_most_loses_its_oldest(port, ended, monkeypatch):
    monkeypatch.setattr(slow_readers, "MOST_UNSENT_BYTES", 3 * len(BODY))
    patient = stalled(port, "/patient", "192.0.2.1")
    greedy = [stalled(port, f"/{number}", "192.0.2.2") for number in range(4)]
    wait_until(lambda: len(ended) == 2)
    assert ended == ["/0", "/1"]
    assert [rest_of(one) == BODY for one in (patient, *greedy)] == [True, False, False, True, True]
