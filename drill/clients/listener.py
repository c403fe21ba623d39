"""Holds one viewer's stream to the end of its match, as an `EventSource` would."""

import asyncio
import time
from collections.abc import Callable

from pydantic_core import from_json

from drill.clients.caller import Caller, asks_for_retry, back_off
from drill.clients.wire import Broken
from drill.logs import Heard, Json, Request, Who


class Listener:
    def __init__(self, caller: Caller, match: str, who: Who, token: str) -> None:
        self._caller, self._match, self._who, self._token = caller, match, who, token
        self._unread = b""
        self._news = asyncio.Event()
        self.last_id = 0
        self.on_event: list[Callable[[Json], None]] = []

    async def follow(self) -> None:
        """Ends with the 204 that says there is no more, or with a refusal."""
        fruitless = 0
        while True:
            before = self.last_id
            status = await self._connect()
            if status not in (None, 200):
                return
            fruitless = 0 if self.last_id != before else fruitless + 1
            await back_off(fruitless)

    async def passes(self, seq: int) -> None:
        while self.last_id <= seq:
            self._news.clear()
            await self._news.wait()

    async def _connect(self) -> int | None:
        headers = {"Authorization": f"Bearer {self._token}", "Last-Event-ID": str(self.last_id)}
        request = Request("stream", self._match, self._who, {"after": self.last_id}, time.time())
        self._unread = b""  # Half an event is no event.
        try:
            path = f"/api/v1/matches/{self._match}/stream/"
            response = await self._caller.wire.send(path, headers, on_chunk=self._take)
            if asks_for_retry(response.status):
                request.setbacks.append(str(response.status))
            else:
                request.status = response.status
        except Broken as broken:
            request.setbacks.append(str(broken))
        finally:
            request.answered_at = time.time()
            self._caller.traffic.journal.write(request)
        return request.status

    def _take(self, chunk: bytes) -> None:
        *frames, self._unread = (self._unread + chunk).split(b"\n\n")
        for frame in frames:
            fields = dict(line.partition(b": ")[::2] for line in frame.split(b"\n"))
            if b"data" in fields and b"event" not in fields:
                # Whatever comes is logged: to drop a repeat here would hide it from the checker.
                self.last_id, event = int(fields[b"id"]), from_json(fields[b"data"])
                heard = Heard(self._match, self._who, time.time(), self.last_id, event)
                self._caller.traffic.journal.write(heard)
                self._news.set()
                for call in self.on_event:
                    call(event)
