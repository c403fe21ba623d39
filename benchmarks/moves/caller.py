"""Timed requests from Python, for the benchmarks that need no heavy load."""

import http.client
import json
import time
import uuid

from benchmarks.moves.plans import Plan


class Caller:
    """One keep-alive connection. Calls return their milliseconds, and raise unless answered 200."""

    def __init__(self, port: int) -> None:
        self._http = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.last_body = b""

    def move(self, plan: Plan, number: int) -> float:
        seat, action = plan.moves[number]
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        path, body = f"matches/{plan.id}/actions/", json.dumps(action).encode()
        return self._call("POST", path, plan.tokens[seat], body, headers)

    def get(self, path: str, token: str) -> float:
        return self._call("GET", path, token, None, {})

    def _call(
        self, method: str, path: str, token: str, body: bytes | None, headers: dict[str, str]
    ) -> float:
        headers = headers | {"Authorization": f"Bearer {token}"}
        began = time.perf_counter()
        self._http.request(method, f"/api/v1/{path}", body, headers)
        answer = self._http.getresponse()
        self.last_body = answer.read()
        took = (time.perf_counter() - began) * 1000
        if answer.status != 200:
            raise RuntimeError(f"{method} {path}: {answer.status} {self.last_body[:300]!r}")
        return took
