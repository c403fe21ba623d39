"""Sends a request again and again, with one key, until it has an answer, and logs it."""

import asyncio
import random
import time
import uuid
from dataclasses import dataclass, field
from typing import Literal

from pydantic_core import from_json, to_json

from drill.clients.receiver import Receiver
from drill.clients.wire import Broken, Response, Wire
from drill.logs import Journal, Json, Request

FIRST_PAUSE_SECONDS = 0.05
LONGEST_PAUSE_SECONDS = 0.5
SLOW_SECONDS = 0.15

# `after`: as if the first answer had been lost. `at_once`: as if it had seemed overdue.
Again = Literal["after", "at_once"] | None

_LOGGED_FIELDS = ("id", "code", "seq", "you", "result", "seed_hash", "user", "secret")


@dataclass
class Traffic:
    """What all clients share, and the rig watches."""

    port: int
    journal: Journal
    receiver: Receiver
    moves_in_flight: int = 0
    moves_acknowledged: int = 0
    answer_seconds: float = 0
    """A running mean, over requests that needed no second try."""
    repeated: set[str] = field(default_factory=set)
    """The sorts of request of which a success has been sent again."""
    is_closing: bool = False
    """Begin no new match, and hurry to finish."""

    @property
    def is_slow(self) -> bool:
        """The machine is overloaded. Unless the clients ease off, the timers do all the playing."""
        return self.answer_seconds > SLOW_SECONDS


def asks_for_retry(status: int) -> bool:
    return status == 429 or status >= 500


async def back_off(setbacks: int) -> None:
    """Far sooner than `Retry-After` asks, so that retries meet the service while it recovers."""
    pause = min(FIRST_PAUSE_SECONDS * setbacks, LONGEST_PAUSE_SECONDS)
    await asyncio.sleep(pause * random.uniform(0.5, 1.5))


class Caller:
    def __init__(self, traffic: Traffic) -> None:
        self.traffic, self.wire = traffic, Wire(traffic.port)

    async def call(self, request: Request, path: str, token: str | None, again: Again) -> Json:
        """Fills `request` in, and returns the whole answer."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if token and request.body is not None:
            headers["Idempotency-Key"] = str(uuid.uuid4())
        try:
            response = await self._settle(request, f"/api/v1/{path}", headers, again)
            request.status = response.status
            answer: Json = from_json(response.body)
            request.answer = {name: answer[name] for name in _LOGGED_FIELDS if name in answer}
            if request.kind in ("seat", "bots") and request.is_acknowledged:
                request.answer["added"] = answer["seats"][-1]
            self.traffic.moves_acknowledged += request.kind == "move" and request.is_acknowledged
            if not request.setbacks:
                seconds = min(time.time() - request.sent_at, 1)
                self.traffic.answer_seconds += (seconds - self.traffic.answer_seconds) / 50
            return answer
        finally:
            request.answered_at = time.time()
            self.traffic.journal.write(request)

    async def _settle(
        self, request: Request, path: str, headers: dict[str, str], again: Again
    ) -> Response:
        if again == "at_once":
            twins = await asyncio.gather(*(self._insist(request, path, headers) for _ in range(2)))
            # Refusals are not remembered, so one twin may be refused before the other succeeds.
            first, second = sorted(twins, key=lambda twin: twin.status)
            if second.status >= 300:
                return first
        else:
            first = await self._insist(request, path, headers)
            request.replayed = b"idempotent-replayed" in first.headers
            if again is None or first.status >= 300:
                return first
            second = await self._insist(request, path, headers)
        is_same = (first.status, first.body) == (second.status, second.body)
        request.repeat = "same" if is_same else "different"
        return first

    async def _insist(self, request: Request, path: str, headers: dict[str, str]) -> Response:
        body = None if request.body is None else to_json(request.body)
        is_move = request.kind == "move"
        while True:
            self.traffic.moves_in_flight += is_move
            try:
                response = await self.wire.send(path, headers, body)
                if not asks_for_retry(response.status):
                    return response
                request.setbacks.append(str(response.status))
            except Broken as broken:
                request.setbacks.append(str(broken))
            finally:
                self.traffic.moves_in_flight -= is_move
            await back_off(len(request.setbacks))
