"""Some clients take all that they can, and the others are served as before."""

import http.client
import json
import select

import pytest

from tests.ops.server.serving import rest_of, stalled
from tests.support.people import ok

pytestmark = pytest.mark.any_backend

SCRIPT = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"


@pytest.fixture
def small(own_service):
    own_service.environment["BANANAMOTH_WEB_THREADS"] = "1"
    return own_service.start("--no-worker")


def test_neither_unread_answers_nor_passwords_take_the_only_web_thread(small):
    party = small.world.banana(round_seconds=600, pause_seconds=600)
    paths = [SCRIPT] * 8 + ["/api/schema/"]
    readers = [stalled(small.port, path) for path in paths]
    party.act(0, "flip")
    ok(small.world.nobody.get("/healthz"))
    for path, reader in zip(paths, readers, strict=True):
        assert rest_of(reader) == small.world.http.get(path).content

    logging_in = [http.client.HTTPConnection("127.0.0.1", small.port) for _ in range(6)]
    for number, connection in enumerate(logging_in):
        body = json.dumps({"username": f"nobody{number}", "password": "a wrong guess"})
        connection.request("POST", "/api/v1/tokens/", body, {"Content-Type": "application/json"})
    sockets = [connection.sock for connection in logging_in]
    select.select(sockets, [], [], 30)  # One is answered, so the others have joined the queue.
    party.view()
    assert len(select.select(sockets, [], [], 0)[0]) < len(sockets)
    assert [connection.getresponse().status for connection in logging_in] == [401] * 6
    for connection in logging_in:
        connection.close()
