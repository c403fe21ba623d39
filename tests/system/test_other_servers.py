"""The ASGI application under a uvicorn that we have not set up."""

import signal
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from tests.support.people import World, ok, wait_until
from tests.support.service import ROOT, free_port
from tests.system.live.streams import Stream


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_stock_uvicorn_stops_with_a_stream_open(own_service, number):
    def answers():
        with suppress(httpx.TransportError):
            return http.get("/healthz").is_success

    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "config.asgi:application", "--port", str(port)]
    server = subprocess.Popen([*command, "--http", "h11"], cwd=ROOT, env=own_service.variables())
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as http:
            wait_until(answers)
            upgrade = {"Connection": "Upgrade", "Upgrade": "h2c"}  # What `--http h11` is for.
            ok(http.post("/api/v1/guests/", json={"name": "Ada"}, headers=upgrade), 201)
            party = World(http).lobby("moth", 1)
            with Stream(party.host, party) as stream:
                server.send_signal(number)
                assert server.wait(20) in (0, -number)
                assert list(stream.frames)  # It raises if the stream was cut off.
    finally:
        server.kill()
        server.wait()
