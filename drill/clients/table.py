"""The people of one match, and what they do in any game."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from drill.clients.caller import Again, Caller, Traffic
from drill.clients.listener import Listener
from drill.logs import Json, Kind, Request

THINKING_SECONDS = 0.15
SENT_AGAIN = 0.04
# Past this the table reads the match, so that it can't hang on a stream that misses an event.
SECONDS_TO_TRUST_THE_STREAM = 3


class Stuck(Exception):
    """An answer that ends this match for its clients. The checker finds it in the log."""


class Table:
    def __init__(self, traffic: Traffic, chance: random.Random, players: int) -> None:
        self.traffic, self.chance, self.seats = traffic, chance, range(players)
        self.match: Json = {}
        """The latest view that anyone here has had."""
        self._caller = Caller(traffic)
        self._tokens: dict[int | None, str] = {}
        self._listeners: list[Listener] = []

    @property
    def state(self) -> Json:
        state: Json = self.match["state"]
        return state

    async def play(self, game: str, options: Json, step: Callable[[], Awaitable[None]]) -> None:
        """From making the guests to the last event. `step` is called while the match goes on."""
        try:
            await self._gather(game, options)
            async with asyncio.TaskGroup() as streams:
                for seat in (None, self.chance.choice(self.seats)):
                    listener = Listener(self._caller, self.match["id"], seat, self._tokens[seat])
                    self._listeners.append(listener)
                    streams.create_task(listener.follow())
                await self._require("start", 0, f"matches/{self.match['id']}/start/", {})
                while self.match["status"] == "playing":
                    await step()
        except* Stuck:
            pass
        finally:
            self._caller.wire.close()

    async def move(self, seat: int, action: Json, *, illegal: bool = False) -> Json | None:
        """The mover's new view, or None after a refusal."""
        request = Request("move", self.match["id"], seat, action, time.time(), illegal=illegal)
        answer = await self._call(request, f"matches/{request.match}/actions/")
        if request.status not in (200, 409):
            raise Stuck
        return answer if request.is_acknowledged else None

    async def read(self, seat: int = 0) -> Json:
        return await self._require("read", seat, f"matches/{self.match['id']}/", None)

    async def think(self, slowness: float = 1) -> None:
        if not self.traffic.is_closing:
            await asyncio.sleep(self.chance.expovariate(1 / (THINKING_SECONDS * slowness)))

    async def sit_out(self) -> None:
        """Send nothing until the server has moved by itself."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_TRUST_THE_STREAM):
                await self._listeners[0].passes(self.match["seq"])
        await self.read()

    def happens(self, likelihood: float) -> bool:
        return self.chance.random() < likelihood

    def dawdles(self, likelihood: float) -> bool:
        return self.happens(likelihood) and not self.traffic.is_closing

    async def _gather(self, game: str, options: Json) -> None:
        for seat in (*self.seats, None):
            name = "Spectator" if seat is None else f"Player {seat}"
            self._tokens[seat] = (await self._require("guest", seat, "guests/", {"name": name}))[
                "token"
            ]
        await self._require("create", 0, "matches/", {"game": game, "options": options})
        for seat in (*self.seats[1:], None):
            body = {"code": self.match["code"], "role": "spectator" if seat is None else "player"}
            await self._require("join", seat, "matches/join/", body)

    async def _require(self, kind: Kind, seat: int | None, path: str, body: Json | None) -> Json:
        request = Request(kind, self.match.get("id"), seat, body, time.time())
        answer = await self._call(request, path)
        if not request.is_acknowledged:
            raise Stuck
        return answer

    async def _call(self, request: Request, path: str) -> Json:
        again: Again = None
        sort = (request.body or {}).get("type", request.kind)
        if request.kind not in ("guest", "read"):
            if sort not in self.traffic.repeated:  # So even the shortest run repeats each sort.
                again = "after"
            elif self.happens(SENT_AGAIN):
                again = "after" if self.happens(0.5) else "at_once"
        answer = await self._caller.call(request, path, self._tokens.get(request.seat), again)
        if request.repeat:
            self.traffic.repeated.add(sort)
        # A read is believed even if it goes back, so that play goes on after a lost move.
        if "seq" in answer and (
            request.kind == "read" or answer["seq"] >= self.match.get("seq", 0)
        ):
            self.match = answer
        return answer
