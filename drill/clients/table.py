"""The people of one match, and what they do in any game."""

import asyncio
import random
import time
import uuid
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from drill.clients.caller import Again, Caller, Traffic
from drill.clients.listener import Listener
from drill.clients.receiver import WEBHOOK_TYPES
from drill.logs import Json, Kind, Request, Who

THINKING_SECONDS = 0.15
SENT_AGAIN = 0.04
# Past this the table reads the match, so that it can't hang on a stream that misses an event.
SECONDS_TO_TRUST_THE_STREAM = 3
# An answer that holds a secret is not stored under a key, so these can't be repeated.
_WITHOUT_KEY = ("guest", "read", "invite", "webhook")

Referee = Callable[["Table", asyncio.Queue[Json]], Coroutine[Any, Any, None]]


def name_of(who: Who) -> str:
    return f"Player {who}" if isinstance(who, int) else f"The {who}"


class Stuck(Exception):
    """An answer that ends this match for its clients. The checker finds it in the log."""


class Table:
    def __init__(
        self,
        traffic: Traffic,
        chance: random.Random,
        *,
        referee: Referee | None = None,
        has_bot: bool = False,
        is_physical: bool = False,
    ) -> None:
        self.traffic, self.chance, self.has_bot = traffic, chance, has_bot
        self.seats = range(0)
        """The people's. A bot that was added has the next one."""
        self.match: Json = {}
        """The latest view that anyone here has had."""
        self.short_seconds = 3 if traffic.is_slow else 1
        self._referee, self._is_physical = referee, is_physical
        self._host: Who = "table" if is_physical else 0
        self._caller = Caller(traffic)
        self._tokens: dict[Who, str] = {}
        self._listeners: list[Listener] = []

    @property
    def state(self) -> Json:
        state: Json = self.match["state"]
        return state

    @property
    def _path(self) -> str:
        return f"matches/{self.match['id']}/"

    async def play(
        self, game: str, players: int, options: Json, step: Callable[[], Awaitable[None]]
    ) -> None:
        """From making the guests to the last event. `step` is called while the clock runs."""
        self.seats = range(players)
        try:
            await self._gather(game, options | {"verdict_seconds": self.short_seconds})
            async with asyncio.TaskGroup() as others:
                await self._attend(others)
                await self._require("start", self._host, f"{self._path}start/", {})
                while self.match["status"] == "playing":
                    await (self._await_resuming() if self.match["paused_at"] else step())
        except* Stuck:
            pass
        finally:
            self._caller.wire.close()

    async def move(self, who: Who, action: Json, *, illegal: bool = False) -> Json | None:
        """The mover's new view, or None after a refusal."""
        request = Request("move", self.match["id"], who, action, time.time(), illegal=illegal)
        answer = await self._call(request, f"matches/{request.match}/actions/")
        if not (request.is_acknowledged or request.is_refused_move):
            raise Stuck
        return answer if request.is_acknowledged else None

    async def read(self, seat: int | None = None) -> Json:
        who = self._host if seat is None else seat
        return await self._require("read", who, self._path, None)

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
        body: Json = {"game": game, "options": options}
        body |= {"cards": "physical"} if self._is_physical else {}
        body |= {"judge": "referee"} if self._referee else {}
        await self._sign_up(self._host)
        await self._require("create", self._host, "matches/", body)
        if self._is_physical:
            for seat in self.seats:
                await self._require("seat", "table", f"{self._path}seats/", {"name": name_of(seat)})
        else:
            for seat in self.seats[1:]:
                await self._join(seat, {"code": self.match["code"], "role": "player"})
        await self._join("spectator", {"code": self.match["code"], "role": "spectator"})
        if self.has_bot:
            await self._require("bots", self._host, f"{self._path}bots/", {"count": 1})
        if self._referee:
            path = f"{self._path}invitations/"
            invitation = await self._require("invite", self._host, path, {"role": "referee"})
            await self._join("referee", {"code": invitation["code"]})

    async def _sign_up(self, who: Who) -> None:
        guest = await self._require("guest", who, "guests/", {"name": name_of(who)})
        self._tokens[who] = guest["token"]

    async def _join(self, who: Who, body: Json) -> None:
        await self._sign_up(who)
        await self._require("join", who, "matches/join/", body)

    async def _attend(self, tasks: asyncio.TaskGroup) -> None:
        """Opens the streams, and for one of their viewers perhaps a webhook."""
        viewers: list[Who] = ["spectator"]
        viewers.append("table" if self._is_physical else self.chance.choice(self.seats))
        viewers += ["referee"] if self._referee else []
        self._listeners = [
            Listener(self._caller, self.match["id"], who, self._tokens[who]) for who in viewers
        ]
        if self._referee:
            events: asyncio.Queue[Json] = asyncio.Queue()
            self._listeners[-1].on_event.append(events.put_nowait)
            tasks.create_task(self._referee(self, events))
        if self._referee or self.happens(0.5):
            owner = self.chance.randrange(len(viewers))
            await self._register_webhook(viewers[owner], self._listeners[owner])
        for listener in self._listeners:
            tasks.create_task(listener.follow())

    async def _register_webhook(self, who: Who, listener: Listener) -> None:
        """A failed try may have made a webhook with an unknown secret, so its path is given up."""
        receiver = self.traffic.receiver
        while True:
            path = f"/{uuid.uuid4()}"
            body = {"url": receiver.address + path}
            request = Request("webhook", self.match["id"], who, body, time.time())
            await self._call(request, "webhooks/")
            if not request.is_acknowledged:
                raise Stuck
            if set(request.setbacks) <= {"unreachable", "429"}:
                break

        def expect(event: Json) -> None:
            if event["type"] in WEBHOOK_TYPES:
                receiver.expect(path, event["seq"])

        receiver.open(path)
        listener.on_event.append(expect)

    async def _await_resuming(self) -> None:
        """The host may be quicker than the referee. A match that is `waiting` has no other way."""
        if not (self.match["waiting"] or self.happens(0.2)):
            await self.sit_out()
        elif not await self.move(self._host, {"type": "resume"}):
            await self.read()

    async def _require(self, kind: Kind, who: Who, path: str, body: Json | None) -> Json:
        request = Request(kind, self.match.get("id"), who, body, time.time())
        answer = await self._call(request, path)
        if not request.is_acknowledged:
            raise Stuck
        return answer

    async def _call(self, request: Request, path: str) -> Json:
        again: Again = None
        sort = (request.body or {}).get("type", request.kind)
        if request.kind not in _WITHOUT_KEY:
            if sort not in self.traffic.repeated:  # So even the shortest run repeats each sort.
                again = "after"
            elif self.happens(SENT_AGAIN):
                again = "after" if self.happens(0.5) else "at_once"
        answer = await self._caller.call(request, path, self._tokens.get(request.who), again)
        if request.repeat:
            self.traffic.repeated.add(sort)
        # A read is believed even if it goes back, so that play goes on after a lost move.
        if "seq" in answer and (
            request.kind == "read" or answer["seq"] >= self.match.get("seq", 0)
        ):
            self.match = answer
        return answer
