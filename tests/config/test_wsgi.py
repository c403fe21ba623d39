import httpx
from django.core.signals import request_finished, request_started

from tests.support.people import World


def test_a_match_is_played_through_the_wsgi_application(db, monkeypatch):
    # As a server's, it would change this process's settings and close the test's connection.
    monkeypatch.setattr("config.env.database.limit_waits", lambda: None)
    monkeypatch.setattr("games.live.pubsub.start_publishing", lambda: None)
    monkeypatch.setattr("ops.server.pulse.start", lambda: None)
    for signal in (request_started, request_finished):
        monkeypatch.setattr(signal, "send", lambda **_: [])
    from config.wsgi import application

    http = httpx.Client(transport=httpx.WSGITransport(application), base_url="http://testserver")
    assert World(http).moth().finish_moth()["status"] == "finished"
