from asgiref.sync import AsyncToSync
from django.contrib.staticfiles import finders
from django.test import Client

from tests.support.people import ok

PICTURE = "web/art/moth.svg"


def test_no_request_starts_an_event_loop(world, monkeypatch):
    monkeypatch.setattr(AsyncToSync, "__call__", None)
    ok(world.nobody.get("games/"))
    assert world.nobody.get(f"/static/{PICTURE}").status_code == 200


def test_a_file_comes_whole_or_by_range_and_only_if_it_has_changed():
    client, path = Client(), f"/static/{PICTURE}"
    with open(finders.find(PICTURE), "rb") as file:
        content = file.read()
    whole = client.get(path)
    assert (whole.content, int(whole["Content-Length"])) == (content, len(content))
    part = client.get(path, headers={"Range": "bytes=5-9", "Accept-Encoding": "gzip"})
    assert (part.status_code, part.content) == (206, content[5:10])
    assert client.get(path, headers={"If-None-Match": whole["ETag"]}).status_code == 304
    assert client.post(path).status_code == 405
