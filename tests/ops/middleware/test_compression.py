import gzip

import pytest
from django.db import transaction
from django.test import Client

from config.urls import TOPICS
from ops.middleware import compression
from tests.privacy.life import promote
from tests.privacy.support import account, gather
from tests.support.people import ok

SCRIPT = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def any_size(monkeypatch):
    monkeypatch.setattr(compression, "SMALLEST_BYTES", 0)


def is_compressed(answer):
    assert answer.status_code < 300
    return answer.headers.get("Content-Encoding") == "gzip"


def size_on_the_wire(person, path):
    answer = Client(headers=GZIP).get(
        f"/api/v1/{path}", HTTP_AUTHORIZATION=f"Bearer {person.token}"
    )
    assert answer.status_code == 200
    return len(answer.getvalue())


@pytest.mark.parametrize(
    ("header", "accepted"),
    [
        ("", False),
        ("gzip, deflate, br, zstd", True),
        ("GZip ; Q=0.001", True),
        ("x-gzip", True),
        ("*", True),
        ("br", False),
        ("notgzip", False),
        ("gzip;q=0", False),
        ("gzip;q=0.000, *", False),
        ("*;q=0", False),
        ("gzip, *;q=0", True),
        ("gzip;q=0.5, identity", False),
        ("gzip;q=0.5, identity;q=0.5", True),
        ("gzip;q=much", False),
        ("gzip;q=nan", False),
    ],
)
def test_the_weights_of_accept_encoding_are_heeded(header, accepted):
    assert compression.accepts_gzip(header) is accepted


@pytest.mark.parametrize("path", [SCRIPT, "/api/schema/"])
def test_a_fixed_answer_has_a_weak_tag_when_compressed(path):
    client = Client()
    plain, packed = client.get(path), client.get(path, headers=GZIP)
    assert (is_compressed(plain), is_compressed(packed)) == (False, True)
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content) / 3
    assert packed["ETag"] == f"W/{plain['ETag']}"
    for first, headers in ((plain, {}), (packed, GZIP)):
        again = client.get(path, headers={**headers, "If-None-Match": first["ETag"]})
        assert (again.status_code, again["ETag"]) == (304, first["ETag"])
        assert "Accept-Encoding" in first["Vary"]
        assert "Accept-Encoding" in again["Vary"]
    head = client.head(path, headers=GZIP)
    assert dict(head.items()) | {"Content-Length": packed["Content-Length"]} == dict(packed.items())


def test_an_ended_match_and_exports_are_compressed(world, clock):
    party = world.moth()
    party.finish_moth()
    of_the_match = [party.path + rest for rest in ("", "events/", "turns/", "document/")]
    exports = ["exports/turns.csv", "exports/turns.ndjson", "me/data/"]
    for path in (*of_the_match, *exports, "matches/"):
        plain = party.host.get(path, headers={"Accept-Encoding": "identity"})
        packed = party.host.get(path, headers=GZIP)
        assert (is_compressed(plain), is_compressed(packed)) == (False, True), path
        assert packed.content == plain.content
        assert packed.headers["Vary"] == plain.headers["Vary"]
        assert "Accept-Encoding" in plain.headers["Vary"]
    assert not is_compressed(party.host.get("exports/turns.xlsx"))
    assert not is_compressed(party.host.get("me/"))  # Too short to gain.
    tag = party.host.get(party.path).headers["ETag"]
    assert party.host.get(party.path, headers={"If-None-Match": tag}).status_code == 304


def test_the_size_of_one_answer_varies(world, clock):
    party = world.lobby("moth", 4)
    assert len({party.host.get(party.path).headers["Content-Length"] for _ in range(8)}) > 1


@pytest.mark.usefixtures("any_size")
def test_whoever_is_shown_secrets_gets_a_match_in_play_plain(world):
    party = world.lobby("moth", 2, judge="referee")
    referee, table = party.invite("referee"), party.invite("table")
    people = (party[0], party[1], referee, table, party.join(role="spectator"))
    assert [is_compressed(one.get(party.path)) for one in people] == [True] * 5
    party.start()
    for rest in ("", "events/", "turns/", "accusations/"):
        found = [is_compressed(one.get(party.path + rest)) for one in people]
        assert found == [False, False, False, True, True]
    assert is_compressed(party[0].get("exports/seats.csv"))


@pytest.mark.usefixtures("any_size")
def test_a_theft_and_a_feint_have_one_size_for_everyone_else(world, clock, monkeypatch):
    monkeypatch.setattr(compression, "MOST_PADDING_BYTES", 0)
    party = world.moth()
    others = (party[1], party.join(role="spectator"))
    paths = (party.path, f"{party.path}events/", "matches/", "exports/matches.csv")
    party.act(0, "lay", card=1)

    def sizes_after(reach, **fields):
        with transaction.atomic():
            party.act(0, reach, **fields)
            sizes = [size_on_the_wire(one, path) for one in others for path in paths]
            transaction.set_rollback(True)
        return sizes

    assert sizes_after("steal", count=1) == sizes_after("feint")


@pytest.mark.usefixtures("any_size")
def test_lists_are_plain_while_the_caller_is_in_an_open_match(world):
    ended = world.moth()
    ended.finish_moth()
    lobby, lists = gather(ended.host), ("matches/", "me/data/", "webhooks/", "disputes/")
    assert not any(is_compressed(ended.host.get(path)) for path in lists)
    assert is_compressed(ended.host.get(ended.path))
    assert is_compressed(ended.host.get("games/"))
    ok(ended.host.post(f"{lobby.path}leave/"), 204)
    assert all(is_compressed(ended.host.get(path)) for path in lists)


@pytest.mark.usefixtures("any_size")
def test_no_credential_is_compressed(world):
    giving = [one for topic in TOPICS for one in topic.operations if one.gives_secret]
    assert {one.method for one in giving} == {"POST"}
    party = world.lobby("moth", 1)
    for path, body in (
        ("guests/", {"name": "Ada"}),
        ("keys/", {"label": "Mine", "scopes": ["matches:read"]}),
        (f"{party.path}invitations/", {"role": "table"}),
        (f"{party.path}stream/tickets/", None),
    ):
        assert not is_compressed(party.host.post(path, body))
    browser = Client(headers=GZIP)
    assert not is_compressed(browser.get("/admin/login/"))
    browser.force_login(promote(account(world, "Root")))
    assert not is_compressed(browser.get("/admin/games/match/"))


def test_a_client_that_does_not_ask_costs_no_query(world, monkeypatch):
    party = world.lobby("moth", 4)
    monkeypatch.setattr(compression, "secrecy", None)
    ok(party.host.get(party.path, headers={"Accept-Encoding": ""}))
