"""Queues actions for `games.api.actions`, and hands Django those that it declines."""

import asyncio
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from uuid import UUID

from django.db import close_old_connections, connection
from pydantic_core import to_json

from apikit import problems
from apikit.languages import choose_language
from apikit.responses import PROBLEM_JSON, describe
from games.api import actions
from ops.middleware.body_buffering import Application, Message, Receive, Send
from ops.monitoring.current import name_route

logger = logging.getLogger("config.action_queue")

LARGEST_BATCH = 64
# Under load, a pause sends the answers at once and makes the next batch larger, so cheaper a move.
BUSY_BATCH = 4
SECONDS_TO_GATHER = 0.004
LARGEST_BODY = 4096
MOST_KINDS_OF_CALLER = 256

_ROUTE = re.compile(r"/api/v1/matches/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/actions/")
_OF_ONE_ANSWER = (b"content-length", b"content-type", b"idempotent-replayed")

Headers = list[tuple[bytes, bytes]]
Waiting = tuple[actions.Request, asyncio.Future[bytes | None]]


class ActionQueue:
    """An ASGI layer in front of Django, for requests whose body has been read."""

    def __init__(self, django: Application) -> None:
        self._django = django
        self._waiting: list[Waiting] = []
        self._clerk: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="actions")
        # Django serves the first action from each host name and origin. So its middleware alone
        # decides whether that host is allowed, and which CORS and security headers an answer has.
        self._headers: dict[tuple[object, ...], Headers] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        route = scope.get("method") == "POST" and _ROUTE.fullmatch(scope["path"])
        if not route:
            return await self._django(scope, receive, send)
        name_route("/api/v1/matches/<uuid:id>/actions/")
        sent = dict(scope["headers"])
        caller = (scope["scheme"], sent.get(b"host"), sent.get(b"origin"))
        headers = self._headers.get(caller)
        if headers is None:
            return await self._django(scope, receive, self._learning(caller, send))
        message = await receive()
        if len(message["body"]) <= LARGEST_BODY and len(sent) == len(scope["headers"]):
            request = _request(UUID(route[1]), scope["path"], sent, message["body"])
            try:
                body = await self._queue(request)
            except Exception:
                failure = describe(problems.Problem(problems.UNAVAILABLE), request.language)
                headers = [*headers, (b"retry-after", b"2")]
                return await _answer(send, failure.status, headers, PROBLEM_JSON, to_json(failure))
            if body:
                return await _answer(send, HTTPStatus.OK, headers, "application/json", body)

        async def receive_again() -> Message:
            return message

        return await self._django(scope, receive_again, send)

    def _learning(self, caller: tuple[object, ...], send: Send) -> Send:
        async def sending(message: Message) -> None:
            if message.get("status") == HTTPStatus.OK:
                if len(self._headers) >= MOST_KINDS_OF_CALLER:
                    self._headers.clear()
                self._headers[caller] = [
                    one for one in message["headers"] if one[0] not in _OF_ONE_ANSWER
                ]
            await send(message)

        return sending

    def _queue(self, request: actions.Request) -> asyncio.Future[bytes | None]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._clerk is None or self._clerk.done():
            self._clerk = asyncio.create_task(self._serve_all())
        return answer

    async def _serve_all(self) -> None:
        while batch := self._next_batch():
            requests = [request for request, _ in batch]
            served = asyncio.get_running_loop().run_in_executor(self._thread, _serve, requests)
            await asyncio.wait([served])
            for request, answer in batch:
                if answer.cancelled():
                    continue
                if error := served.exception():
                    answer.set_exception(error)
                else:
                    answer.set_result(served.result().get(request.match_id))
            if len(batch) >= BUSY_BATCH:
                await asyncio.sleep(SECONDS_TO_GATHER)

    def _next_batch(self) -> list[Waiting]:
        """The oldest action of each match, so that a match's actions keep their order."""
        batch: list[Waiting] = []
        later, matches = [], set()
        for request, answer in self._waiting:
            if request.match_id in matches or len(batch) == LARGEST_BATCH:
                later.append((request, answer))
            else:
                batch.append((request, answer))
                matches.add(request.match_id)
        self._waiting = later
        return batch


def _serve(requests: list[actions.Request]) -> dict[UUID, bytes]:
    try:
        return actions.serve(requests)
    except Exception:
        logger.exception("A batch of actions could not be committed.")
        raise
    finally:
        if connection.errors_occurred:  # No check beforehand: Django takes a failed batch over.
            close_old_connections()


def _request(match_id: UUID, path: str, sent: dict[bytes, bytes], body: bytes) -> actions.Request:
    key = sent.get(b"idempotency-key")
    return actions.Request(
        match_id=match_id,
        path=path,
        authorization=sent.get(b"authorization", b"").decode("latin-1"),
        key=None if key is None else key.decode("latin-1"),
        language=choose_language(sent.get(b"accept-language", b"").decode("latin-1")),
        body=body,
    )


async def _answer(send: Send, status: int, headers: Headers, media_type: str, body: bytes) -> None:
    own = [(b"content-type", media_type.encode()), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": int(status), "headers": headers + own})
    await send({"type": "http.response.body", "body": body})
