"""The settings for a public address, and how the service stops."""

import json
import os
import signal
import socket
from contextlib import contextmanager, suppress

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from config.env import public_url, variables
from tests.support.people import refusal, wait_until
from tests.system.live.streams import Stream

PUBLIC = {"BANANAMOTH_PUBLIC_URL": " HTTPS://Games.Example.com:443/ "}
BY_PROXY = {"Host": "games.example.com", "X-Forwarded-Proto": "https"}


def test_a_public_address_is_all_that_production_needs(own_service):
    own_service.environment |= PUBLIC | {"BANANAMOTH_RATE_GUESTS": "1/h"}
    own_service.environment["BANANAMOTH_TRUSTED_PROXIES"] = "127.0.0.1"
    own_service.environment["BANANAMOTH_RATE_EXPORT"] = "1/h"
    checked = own_service.run("manage", "check", "--deploy", "--fail-level", "WARNING")
    assert checked.stdout == "System check identified no issues (0 silenced).\n", checked.stderr
    assert json.loads(checked.stderr)["message"] == (
        "BANANAMOTH_RATE_EXPORT has no effect here. Did you mean BANANAMOTH_RATE_EXPORTS?"
    )

    http = own_service.start("--no-worker").world.http
    page = http.get("/admin/login/", headers=BY_PROXY)
    assert "Secure" in page.headers["Set-Cookie"]
    assert page.headers["Strict-Transport-Security"].startswith("max-age=15552000")
    plain = http.get("/?a=1", headers={"Host": "games.example.com"})
    assert plain.headers["Location"] == "https://games.example.com/?a=1"
    assert refusal(http.get("/", headers=BY_PROXY | {"Host": "other.test"})) == (400, "invalid")
    assert [http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]

    def new_guest(client, forwarded_for):
        headers = BY_PROXY | {"X-Forwarded-For": forwarded_for}
        return client.post("/api/v1/guests/", json={"name": "Ada"}, headers=headers).status_code

    # The proxy adds the last entry; the client may have made up those before it.
    sent = ("192.0.2.1", "192.0.2.2", "198.51.100.7, 192.0.2.1")
    assert [new_guest(http, one) for one in sent] == [201, 201, 429]
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=own_service.url, transport=transport) as no_proxy:
        assert new_guest(no_proxy, "192.0.2.3") == 301  # Its word for https is not taken.


@pytest.mark.parametrize(
    ("read", "given", "due"),
    [
        (variables.rate, "60/min", (60, 60)),
        (variables.rate, " 10 / 15 Minutes", (10, 900)),
        (variables.rate, "5/s", (5, 1)),
        (variables.rate, "OFF", None),
        (variables.networks, "10.1.2.3/8, ::1", ["10.0.0.0/8", "::1/128"]),
        (variables.networks, "None", []),
        (public_url.hosts, "https://A.test:8443/, [::1], .b.test", ["a.test", "[::1]", ".b.test"]),
        *((variables.rate, bad, ImproperlyConfigured) for bad in ("60", "0/s", "1/0s", "1/ms")),
        (variables.networks, "proxy.test", ImproperlyConfigured),
        (lambda name, _: variables.origins(name), "app://a/, *", ["app://a", "*"]),
        (lambda name, _: variables.origins(name), "example.com", ImproperlyConfigured),
    ],
)
def test_a_setting_is_read_as_people_write_it_or_refused_by_name(monkeypatch, read, given, due):
    monkeypatch.setenv("SETTING", given)
    if due is ImproperlyConfigured:
        with pytest.raises(due, match="SETTING must"):
            read("SETTING", "")
    else:
        assert read("SETTING", "") == due


@pytest.mark.parametrize(
    "given", ["games.example.com", "https://a.test/games", "https://u:p@a.test"]
)
def test_a_public_address_is_an_origin(given):
    with pytest.raises(ImproperlyConfigured, match="BANANAMOTH_PUBLIC_URL"):
        public_url.checked(given)


@contextmanager
def slow_move(service, party):
    """A move whose headers the server has, and a function that sends its body."""
    body = json.dumps({"type": "lay", "card": 4}).encode()
    head = (
        f"POST /api/v1/{party.path}actions/ HTTP/1.1\r\nHost: here\r\nExpect: 100-continue\r\n"
        f"Authorization: Bearer {party[0].token}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", service.port), timeout=60) as connection:
        connection.sendall(head.encode())
        assert b" 100 " in connection.recv(1000)
        yield connection.makefile("rb"), lambda: connection.sendall(body)


def test_a_stop_turns_newcomers_away_and_finishes_requests_in_flight(own_service):
    own_service.environment["BANANAMOTH_SHUTDOWN_SECONDS"] = "60"
    party = own_service.start().world.moth()

    def is_refused():
        with socket.socket() as newcomer:
            return newcomer.connect_ex(("127.0.0.1", own_service.port)) != 0

    with slow_move(own_service, party) as (answer, finish), Stream(party[1], party) as stream:
        os.killpg(own_service.process.pid, signal.SIGINT)  # To every process, as Ctrl-C does.
        wait_until(is_refused)
        assert [frame.name for frame in stream.frames if frame.name == "refused"] == []
        finish()
        head, _, body = answer.read().partition(b"\r\n\r\n")
    assert (head.split()[1], json.loads(body)["state"]["laid"]) == (b"200", 4)
    assert own_service.process.wait(30) == 0
    assert "Traceback" not in own_service.log


def test_a_request_that_outlasts_a_stop_is_cut_off_and_not_called_a_failure(own_service):
    own_service.environment["BANANAMOTH_SHUTDOWN_SECONDS"] = "1"
    party = own_service.start("--no-worker").world.moth()
    with slow_move(own_service, party) as (answer, _):
        assert own_service.stop() == 0
        with suppress(ConnectionResetError):
            assert answer.read() == b""
