"""A proxy that makes the real service look like a later release, on a bad connection."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

# An enum value, a state, a legal action and an event that no client knows.
NOVELTIES = {"oracle", "waiting_room", "wink", "confetti"}
LOSE_EVERY = 4


def with_additions(value):
    if isinstance(value, list):
        return [with_additions(member) for member in value]
    if not isinstance(value, dict):
        return value
    later = {name: with_additions(member) for name, member in value.items()}
    if "legal_actions" in later:
        later["judge"] = "oracle"
        later["legal_actions"].insert(0, {"type": "wink", "eyes": ["left"]})
        if later["status"] == "lobby":
            later["state"] = {"type": "waiting_room", "music": True}
    if later.get("type") == "match_started":
        later |= {"type": "confetti", "data": {"colours": ["gold"]}}
    return later | {"added_later": {"since": [2, None]}}


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: value for name, value in self.headers.items() if name.lower() != "host"}
        answer = self.server.http.request(self.command, self.path, content=body, headers=headers)
        if self.path.endswith("/actions/") and answer.is_success and self.loses(answer):
            return
        content = json.dumps(with_additions(answer.json())).encode() if answer.content else b""
        self.send_response(answer.status_code)
        for name in {"content-type", "etag"} & answer.headers.keys():
            self.send_header(name, answer.headers[name])
        self.send_header("Content-Length", len(content))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = relay

    def loses(self, answer):
        """The move is made, but the client hears nothing."""
        proxy = self.server
        if "Idempotent-Replayed" in answer.headers:
            proxy.replayed += 1
            return False
        proxy.moves += 1
        lost = proxy.moves % LOSE_EVERY == 1
        proxy.lost += lost
        return lost

    def log_message(self, *_):
        pass


@contextmanager
def later_release(service_url):
    with (
        httpx.Client(base_url=service_url, timeout=60, trust_env=False) as http,
        ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy,
    ):
        proxy.http, proxy.url = http, f"http://127.0.0.1:{proxy.server_port}"
        proxy.moves = proxy.lost = proxy.replayed = 0
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
