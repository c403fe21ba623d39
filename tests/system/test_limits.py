"""The limits on real processes: two hosts of one service, with clients that race."""

import itertools
import json
import socket
from collections import Counter

import httpx
import pytest

from tests.support.people import Person, World, at_once, ok, refusal
from tests.support.service import Service

LIMITS = {
    "BANANAMOTH_RATE_GUESTS": "20 / hour",
    "BANANAMOTH_RATE_MATCHES": "10/h",
    "BANANAMOTH_RATE_ACTIONS": "300/30d",
    "BANANAMOTH_RATE_WRONG_PASSWORDS": "2/1h",
    "BANANAMOTH_RATE_WRONG_CODES": "5/h",
    "BANANAMOTH_RATE_EXPORTS": "4/h",
    "BANANAMOTH_OPEN_MATCHES_PER_USER": "3",
}


@pytest.fixture(scope="module")
def hosts(tmp_path_factory, migrated):
    with (
        Service(tmp_path_factory.mktemp("a"), copy_of=migrated, forked=True) as one,
        Service(tmp_path_factory.mktemp("b"), forked=True) as two,
    ):
        one.environment |= LIMITS
        two.environment = one.environment
        yield one.start("--no-worker"), two.start("--no-worker")


_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture
def worlds(hosts):
    """Both hosts, as a proxy on loopback shows them one client address that no other test has."""
    options = {"headers": {"X-Forwarded-For": next(_addresses)}, "timeout": 60, "trust_env": False}
    with (
        httpx.Client(base_url=hosts[0].url, **options) as one,
        httpx.Client(base_url=hosts[1].url, **options) as two,
    ):
        yield World(one), World(two)


def race(worlds, count, request, token=None):
    people = [Person(worlds[number % 2], token) for number in range(count)]
    return Counter(a.status_code for a in at_once(lambda p=p: request(p) for p in people))


def test_requests_sent_at_once_to_two_hosts_pass_no_limit_together(worlds):
    ada, bao, cyrus, dilek = (worlds[0].guest().token for _ in range(4))
    guest, new, code = {"name": "Ada"}, {"game": "moth"}, {"code": "000000"}
    wrong = {"username": "nobody", "password": "a guess"}
    assert race(worlds, 24, lambda p: p.post("guests/", guest)) == {201: 16, 429: 8}
    assert race(worlds, 6, lambda p: p.post("matches/", new), ada) == {201: 3, 429: 3}
    assert race(worlds, 3, lambda p: p.post("matches/", new), bao) == {201: 3}
    assert race(worlds, 3, lambda p: p.post("matches/", new), cyrus) == {201: 1, 429: 2}
    assert race(worlds, 12, lambda p: p.post("matches/join/", code), dilek) == {404: 5, 429: 7}
    assert race(worlds, 6, lambda p: p.post("tokens/", wrong)) == {401: 2, 429: 4}


def test_eight_at_one_address_play_on_while_one_exports_and_another_floods(worlds):
    party = worlds[0].banana(players=8, round_seconds=600)
    party.act(0, "flip")
    exporters = [Person(world, party[0].token) for world in worlds]
    exports = [exporters[n % 2].get("exports/matches.csv") for n in range(6)]
    assert [answer.status_code for answer in exports] == [200] * 4 + [429] * 2
    assert refusal(exports[-1]) == (429, "too_many_exports")
    assert 0 < int(exports[-1].headers["Retry-After"]) <= 900

    def place(seat, times):
        headers = {"Authorization": f"Bearer {party[seat].token}"}
        return Counter(
            worlds[n % 2]
            .http.post(
                f"/api/v1/{party.path}actions/",
                json={"type": "place", "target": 2 if seat == 1 else 1, "number": n % 7 + 1},
                headers=headers,
            )
            .status_code
            for n in range(times)
        )

    *players, flooder = at_once(lambda s=s: place(s, 320 if s == 7 else 15) for s in range(8))
    assert players == [{200: 15}] * 7
    assert set(flooder) == {200, 429}
    assert 300 <= flooder[200] <= 300 + 2 * 3  # Each process may be one step behind.
    assert len(party.events(type="card_placed")) == 7 * 15 + flooder[200]


def test_endless_headers_are_refused_and_large_ones_are_not(hosts):
    ok(hosts[0].world.nobody.get("games/", headers={"Cookie": "x" * 50_000}))
    with socket.create_connection(("127.0.0.1", hosts[0].port), timeout=60) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nCookie: ".ljust(64 * 1024, b"x"))
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (head.split()[1], json.loads(body)["code"]) == (b"431", "too_large")
