"""Gathers the actions that arrive together, so that `games.api.actions` commits them at once."""

import asyncio
import re
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from http import HTTPStatus
from uuid import UUID
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import close_old_connections, connection
from django.http import HttpResponse

from apikit.asgi import Application, Message, Receive, Send
from apikit.languages import choose_language
from apikit.problems import UNAVAILABLE, Problem
from apikit.responses import refusal_response
from games.api import actions
from ops.middleware.common_headers import common_headers
from ops.monitoring.current import name_route

LARGEST_BATCH = 64
# Under load, a pause sends the answers at once and makes the next batch larger, so cheaper a move.
BUSY_BATCH = 4
SECONDS_TO_GATHER = 0.004

_ROUTE = re.compile(r"/api/v1/matches/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/actions/")


@dataclass
class _Match:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Lets its actions go on one at a time, in their order of arrival."""
    outages: int = 0


class ActionQueue:
    """An ASGI layer in front of Django, for requests whose body has been read."""

    def __init__(self, django: Application, web_threads: Executor) -> None:
        self._django, self._web_threads = django, web_threads
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="actions")
        self._matches: WeakValueDictionary[UUID, _Match] = WeakValueDictionary()
        self._waiting: list[tuple[actions.Request, asyncio.Event]] = []
        self._consumer: asyncio.Task[None] | None = None

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        route = scope.get("method") == "POST" and _ROUTE.fullmatch(scope["path"])
        if not route:
            return await self._django(scope, receive, send)
        sent: dict[bytes, str] = {}
        for name, value in scope["headers"]:  # A repeated header is joined, as in WSGI.
            sent[name] = (f"{sent[name]}," if name in sent else "") + value.decode("latin-1")
        common = common_headers(scope["scheme"], sent.get(b"host"), sent.get(b"origin"))
        if common is None or int(sent[b"content-length"]) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return await self._django(scope, receive, send)  # Its middleware turns these away.
        name_route("/api/v1/matches/<uuid:id>/actions/")
        request = actions.Request(
            match_id=UUID(route[1]),
            path=scope["path"],
            authorization=sent.get(b"authorization", ""),
            key=sent.get(b"idempotency-key"),
            language=choose_language(sent.get(b"accept-language", "")),
            body=(await receive())["body"],
            prefer=sent.get(b"prefer", ""),
        )
        response = await self._respond(request)
        own = {name.lower().encode(): value.encode() for name, value in response.items()}
        start = {"status": int(response.status_code), "headers": list((own | common).items())}
        await send({"type": "http.response.start", **start})
        await send({"type": "http.response.body", "body": response.content})

    async def _respond(self, request: actions.Request) -> HttpResponse:
        match = self._matches.setdefault(request.match_id, _Match())
        outages = match.outages
        async with match.lock:
            if match.outages > outages:  # Or each would wait out the same timeout, in turn.
                return refusal_response(Problem(UNAVAILABLE, retry_after=2), request.language)
            self._waiting.append((request, served := asyncio.Event()))
            if self._consumer is None or self._consumer.done():
                self._consumer = asyncio.create_task(self._consume())
            await served.wait()
            if request.response is None:  # Its match is locked, and the others must not wait.
                await _serve_on(self._web_threads, [request], wait=True)
            assert request.response is not None
            match.outages += request.response.status_code == HTTPStatus.SERVICE_UNAVAILABLE
            return request.response

    async def _consume(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            await _serve_on(self._thread, [request for request, _ in batch], wait=False)
            for _, served in batch:
                served.set()
            if len(batch) >= BUSY_BATCH:
                await asyncio.sleep(SECONDS_TO_GATHER)


async def _serve_on(threads: Executor, requests: list[actions.Request], wait: bool) -> None:
    def serve() -> None:
        actions.serve(requests, wait=wait)
        if connection.errors_occurred:
            close_old_connections()

    await asyncio.get_running_loop().run_in_executor(threads, serve)
