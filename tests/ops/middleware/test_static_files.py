from asgiref.sync import AsyncToSync

from tests.support.people import ok


def test_no_other_request_starts_an_event_loop(world, monkeypatch):
    monkeypatch.setattr(AsyncToSync, "__call__", None)
    ok(world.nobody.get("games/"))
