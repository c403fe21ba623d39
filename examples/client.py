"""A small bananamoth client that needs only Python's standard library."""

import http.client
import json
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]

TRIES = 8
LONGEST_WAIT_SECONDS = 30


class Refused(Exception):
    """The server said no. `code` is stable; the message is for people."""

    def __init__(self, problem: Json) -> None:
        super().__init__(
            f"{problem['code']}: {problem['detail']} {problem.get('errors', '')}".strip()
        )
        self.status: int = problem["status"]
        self.code: str = problem["code"]


def refusal(error: urllib.error.HTTPError) -> Refused:
    if error.headers.get_content_type() == "application/problem+json":
        return Refused(json.load(error))
    # From a proxy, not from the service.
    return Refused({"status": error.code, "code": "proxy", "detail": error.reason})


def seconds_to_wait(error: urllib.error.HTTPError, otherwise: float) -> float:
    """Before trying again. Raises `Refused` if that would be in vain, or a long way off."""
    asked = error.headers.get("Retry-After", "")
    seconds = float(asked) if asked.isdecimal() else otherwise
    if error.code >= 500 or (error.code == 429 and seconds <= LONGEST_WAIT_SECONDS):
        return min(seconds, LONGEST_WAIT_SECONDS)
    raise refusal(error) from None


class Client:
    def __init__(self, server: str, token: str | None = None) -> None:
        self.server = server.rstrip("/")
        self.token = token

    @classmethod
    def guest(cls, server: str, name: str) -> "Client":
        return cls(server, cls(server).post("guests/", name=name)["token"])

    def get(self, path: str) -> Json:
        return self._send(self.request(path))[0] or {}

    def get_if_changed(self, path: str, etag: str | None) -> tuple[Json | None, str | None]:
        """The answer and its ETag. The answer is None if it is still the one with `etag`."""
        request = self.request(path)
        if etag:
            request.add_header("If-None-Match", etag)
        return self._send(request)

    def post(self, path: str, **body: Any) -> Json:
        request = self.request(path, json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        # One key for all tries: the server does the work once, however many reach it.
        request.add_header("Idempotency-Key", str(uuid.uuid4()))
        return self._send(request)[0] or {}

    def request(self, path: str, body: bytes | None = None) -> urllib.request.Request:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return urllib.request.Request(f"{self.server}/api/v1/{path}", body, headers)

    def _send(self, request: urllib.request.Request) -> tuple[Json | None, str | None]:
        for attempt in range(TRIES):
            wait = 0.1 * 2**attempt
            try:
                with urllib.request.urlopen(request, timeout=60) as answer:
                    return json.loads(answer.read() or b"{}"), answer.headers["ETag"]
            except urllib.error.HTTPError as error:
                if error.code == http.client.NOT_MODIFIED:
                    return None, error.headers["ETag"]
                wait = seconds_to_wait(error, wait)
            except (OSError, http.client.HTTPException):
                pass
            time.sleep(wait)
        raise ConnectionError(f"{self.server} does not answer. Is the service running?")
