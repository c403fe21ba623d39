from http.client import HTTPConnection

from tests.support.people import ok, wait_until


def test_requests_that_wait_for_the_schema_hold_no_web_thread(own_service):
    own_service.environment |= {
        "DJANGO_SETTINGS_MODULE": "tests.system.held_schema",
        "BANANAMOTH_WEB_THREADS": "2",
    }
    world, builds = own_service.start("--no-worker").world, own_service.data_dir / "builds"
    connections = [HTTPConnection("127.0.0.1", own_service.port, timeout=60) for _ in range(8)]
    for connection in connections:
        connection.request("GET", "/api/schema/?format=json")
    wait_until(builds.exists)
    ok(world.guest().get("me/"))

    (own_service.data_dir / "go").touch()
    answers = [connection.getresponse() for connection in connections]
    assert [answer.status for answer in answers] == [200] * 8
    assert (len({answer.read() for answer in answers}), builds.read_text()) == (1, "x")
    for connection in connections:
        connection.close()
