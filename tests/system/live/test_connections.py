"""Proxies, and readers and processes that stop answering."""

import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.people import wait_until
from tests.support.programs import program
from tests.support.service import free_port
from tests.system.live.streams import Stream, shell

# A careless proxy: it buffers, and compresses whatever it can.
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off; gzip on; gzip_types application/json; gzip_proxied any; gzip_min_length 1;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
  uwsgi_temp_path tmp; scgi_temp_path tmp;
  server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {upstream}; }} }}
}}
"""
FLOOD_SIZE = 1500
FLOOD = """
from uuid import UUID
from games import referee, roster
with referee.locked(UUID("{id}")) as sitting:
    for _ in range({size}):
        roster.announce(sitting, "changed", "Ada", "player")
"""


@pytest.fixture
def proxy(hasty, tmp_path):
    nginx = program("nginx")
    port = free_port()
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, upstream=hasty.url))

    def listens():
        assert nginx.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(listens)
            yield f"http://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def test_behind_nginx_events_and_heartbeats_come_at_once_and_the_stream_ends(hasty, proxy):
    party = hasty.world.moth()
    with Stream(party[1], party, headers={"Accept-Encoding": "gzip"}, server=proxy) as stream:
        assert stream.response.headers["Server"].startswith("nginx")
        assert "Content-Encoding" not in stream.response.headers
        events = stream.until(party.view()["seq"])
        assert next(stream.frames).name == "comment"
        events += stream.until(party.act(0, "lay", card=5)["seq"])
        assert events == party.events(1)
        seq = party.finish_moth()["seq"]
        assert [frame.id for frame in stream] == list(range(len(events) + 1, seq + 1))


def test_only_the_allowed_origins_may_read_a_stream_or_its_refusal(hasty):
    party, allowed = hasty.world.lobby("moth", 1), "Access-Control-Allow-Origin"
    for person in (party[0], hasty.world.nobody):
        with Stream(person, party, headers={"Origin": "https://table.example"}) as stream:
            assert stream.response.headers[allowed] == "https://table.example"
        with Stream(person, party, headers={"Origin": "https://other.example"}) as stream:
            assert allowed not in stream.response.headers


def stream_request(party, seat):
    return (
        f"GET /api/v1/{party.path}stream/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {party[seat].token}\r\n\r\n".encode()
    )


def test_a_client_that_hangs_up_while_it_is_admitted_leaves_nothing_behind(hasty):
    party = hasty.world.lobby("moth", 2)
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", hasty.port)) as hurried:
            hurried.sendall(stream_request(party, 1))
            time.sleep(0.002)  # Aims at the admission; a miss only makes the test milder.
    with Stream(party[0], party, f"after={party.view()['seq']}") as stream:
        assert next(stream.frames).name == "comment"
        wait_until(lambda: party.view()["connected"]["seats"] == [0])
    assert "ERROR" not in hasty.log


def test_a_stalled_reader_is_dropped_while_another_gets_everything(hasty):
    party = hasty.world.lobby("moth", 2)
    with socket.socket() as stalled, Stream(party[0], party) as healthy:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", hasty.port))
        stalled.sendall(stream_request(party, 1))
        wait_until(lambda: party.view()["connected"]["seats"] == [0, 1])
        seq = party.view()["seq"] + FLOOD_SIZE
        with ThreadPoolExecutor(1) as pool:
            # A command sends no NOTIFY, so on PostgreSQL only the slow check can find these.
            flood = pool.submit(shell, hasty, FLOOD.format(id=party.id, size=FLOOD_SIZE))
            assert [event["seq"] for event in healthy.until(seq)] == list(range(1, seq + 1))
            flood.result()
        wait_until(lambda: party.view()["connected"]["seats"] == [0])
        stalled.settimeout(30)
        kept = b""
        with suppress(ConnectionResetError):
            while chunk := stalled.recv(65536):
                kept += chunk
    assert 0 < kept.count(b"\ndata: ") < FLOOD_SIZE / 3
    assert "ERROR" not in hasty.log


def test_a_suspended_user_loses_an_idle_stream(hasty):
    party = hasty.world.lobby("moth", 2)
    with Stream(party[1], party, f"after={party.view()['seq']}") as stream:
        user = f"User.objects.filter(pk='{party[1].user['id']}')"
        shell(hasty, f"from accounts.models import User; {user}.update(is_active=False)")
        assert [(frame.name, frame.data["code"]) for frame in stream] == [("refused", "suspended")]


def test_presence_is_renewed_and_then_lapses_with_a_killed_process(hasty):
    party = hasty.world.lobby("moth", 2)
    with Stream(party[1], party, f"after={party.view()['seq']}") as stream:
        assert [next(stream.frames).name for _ in range(4)] == ["comment"] * 4  # Past one lease.
        wait_until(lambda: party.view()["connected"]["seats"] == [1])
        for process in hasty.children():
            os.kill(process, signal.SIGKILL)
        with pytest.raises(httpx.TransportError):
            stream.rest()

    def has_lapsed():
        try:
            return party.view()["connected"]["seats"] == []
        except httpx.TransportError:
            return False

    wait_until(has_lapsed)
