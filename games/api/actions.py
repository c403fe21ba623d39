"""The route for actions, from the token to the response, for any number of requests at once.

A move costs less than its share of Django's request cycle, round trips and fsync. So
`ops.server.action_queue` passes all the actions that wait to `serve`, and the view passes one.
"""

import logging
import re
from collections.abc import Sequence
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.db import IntegrityError, close_old_connections, transaction
from django.dispatch import Signal
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter

from accounts import tokens
from accounts.models import Token
from apikit import clock, idempotency, parsing
from apikit.db import OUTAGE, bulk
from apikit.endpoints import require_scope
from apikit.languages import Language
from apikit.models import StoredAnswer
from apikit.operations import Call, Routes
from apikit.problems import NOT_FOUND, SERVER_ERROR, Problem
from apikit.responses import json_response, refusal_response
from games import presentation, referee
from games.api import examples
from games.lobby import limits
from games.models import Event
from games.referee import presence
from games.referee.sitting import Sitting
from games.shapes.unions import RULE_REFUSALS, AnyAction

logger = logging.getLogger("games.api.batching")
commit_logger = logging.getLogger("config.action_queue")

routes = Routes("play")

# Sent after a commit. Carries `moves`: for each, the match's `Views` and its new events.
committed = Signal()

_MINIMAL = re.compile(r'(^|,)\s*return\s*=\s*"?minimal"?\s*($|[,;])', re.IGNORECASE)
_MINIMAL_DOCUMENT = {
    "parameters": [
        OpenApiParameter(
            "Prefer",
            str,
            OpenApiParameter.HEADER,
            description="With `return=minimal` (RFC 7240), a success is answered with 204 and no "
            "body. For a client that gets the match from its stream.",
        )
    ],
    "responses": {"204": {"description": "The action was made. Only with `Prefer`."}},
}


@dataclass(slots=True, eq=False)
class Request:
    match_id: UUID
    path: str
    authorization: str
    key: str | None
    language: Language
    body: bytes
    prefer: str = ""
    arrived_at: datetime = field(default_factory=lambda: clock.now())
    context: Context = field(default_factory=copy_context)
    """So that a log line from another thread has this request's id."""

    # `serve` fills in the rest.
    auth: Token = field(init=False)
    action: AnyAction | Problem | None = None
    """Or its refusal, which the stored answer of an earlier success overrides."""
    answer: StoredAnswer | None = None
    shown: tuple[presentation.Views, list[Event]] | None = None
    response: HttpResponse | None = None


@routes.post(
    "matches/<uuid:id>/actions/",
    scope="matches:act",
    accepts=AnyAction,
    returns=presentation.Match,
    refusals=[*RULE_REFUSALS, limits.ACTIONS.rate.reason],
    request_examples={
        "lay": {"type": "lay", "card": 3, "turn": 1},
        "steal": {"type": "steal", "count": 2, "turn": 1},
        "accuse": {"type": "accuse", "turn": 1},
        "place": {"type": "place", "target": 2, "number": 5, "round": 1},
        "verdict": {
            "type": "verdict",
            "accusation": examples.example_id("accusation"),
            "verdict": "caught",
        },
    },
    example=examples.match,
    openapi=_MINIMAL_DOCUMENT,
)
def act(call: Call, id: UUID) -> HttpResponse | None:
    """Act in a match.

    The answer comes after the commit. A refused action changes nothing, though a deadline that
    had passed is applied first. An action counts as of its arrival, by 2 s at most, unless
    something later was committed meanwhile.
    """
    http = call.request
    authorization, key = http.headers.get("Authorization", ""), http.headers.get(idempotency.HEADER)
    request = Request(
        id, http.path, authorization, key, call.language, http.body, http.headers.get("Prefer", "")
    )
    serve([request], wait=True)
    return request.response


def serve(requests: Sequence[Request], *, wait: bool) -> None:
    """Give each request its `response`. No two may name the same match.

    Without `wait`, a request whose match is locked gets none. Pass it again, alone, with `wait`.
    """
    if new := [request for request in requests if request.action is None]:
        _admit(new)
    if admitted := [request for request in requests if request.response is None]:
        _commit(admitted, wait)


def _admit(requests: list[Request]) -> None:
    """All that needs no lock: the token, its scope, the rate limit and parsing."""
    headers = [request.authorization for request in requests]
    try:
        try:
            found = tokens.recognise_all(headers)
        except OUTAGE:  # A connection that broke while idle shows it only when used.
            close_old_connections()
            found = tokens.recognise_all(headers)
    except Exception as error:
        found = [error] * len(requests)
    for request, token in zip(requests, found, strict=True):
        try:
            if isinstance(token, Exception):
                raise token
            request.auth = token
            require_scope(token, "matches:act")
            too_fast = limits.ACTIONS.count(token.user_id)
            document = parsing.read_json(request.body)
            if request.key is not None:
                request.answer = idempotency.blank(
                    token.user_id, request.path, request.key, document
                )
            request.action = too_fast or parsing.validate(AnyAction, document)
        except Exception as error:
            if request.answer and isinstance(error, Problem):
                request.action = error
            else:
                request.context.run(_fail, request, error)


def _commit(requests: list[Request], wait: bool) -> None:
    is_committing = False
    try:
        with transaction.atomic():
            responses = _judge(requests, wait)
            is_committing = True
    except Exception as error:
        # After a failed commit the moves may stand, so they must not be tried again.
        may_stand = is_committing and not isinstance(error, IntegrityError)
        if len(requests) == 1 or may_stand or isinstance(error, OUTAGE):
            if may_stand:
                commit_logger.error("A batch of actions could not be committed.", exc_info=error)
            for request in requests:
                request.context.run(_fail, request, error)
        else:
            logger.warning("A batch was rolled back, and is served one by one: %r", error)
            for request in requests:
                _commit([request], wait)
    else:
        for request, response in responses.items():
            request.response = response
        committed.send(Request, moves=[one.shown for one in responses if one.shown])


def _judge(requests: list[Request], wait: bool) -> dict[Request, HttpResponse]:
    sound = [request for request in requests if not isinstance(request.action, Problem)]
    sittings = referee.lock_all(
        [one.match_id for one in sound],
        [one.auth.user_id for one in sound],
        wait=wait,
        arrivals={one.match_id: one.arrived_at for one in sound},
    )
    # Read under the locks, which a repeat in flight holds until its key is committed.
    earlier = idempotency.find([request.answer for request in requests if request.answer])
    responses, moved = {}, {}
    for request in requests:
        request.shown = None  # Of a try that was rolled back.
        action: Any = request.action
        try:
            if request.answer and (first := earlier.get(request.answer.digest)):
                responses[request] = idempotency.replay(
                    first, request.answer, _status_of(first.body)
                )
            elif isinstance(action, Problem):
                raise action
            elif sitting := sittings.get(request.match_id):
                user_id = request.auth.user_id
                presence.note(sitting.snapshot.member(user_id))
                sitting.act(sitting.snapshot.viewer(user_id), action, user_id)
                moved[request] = sitting
            elif wait:
                raise Problem(NOT_FOUND)
        except Problem as problem:
            responses[request] = refusal_response(problem, request.language)
    Sitting.save_all(moved.values())
    return responses | _show(moved)


def _show(moved: dict[Request, Sitting]) -> dict[Request, HttpResponse]:
    """Also stores each answer under its key."""
    written = {one.match.pk: one.result for one in moved.values() if one.result}
    endings = presentation.endings([one.match for one in moved.values()], written)
    responses, now = {}, clock.now()
    for request, sitting in moved.items():
        views = presentation.Views(sitting.snapshot, endings[sitting.match.pk], now)
        request.shown = views, sitting.saved_events
        is_minimal = _MINIMAL.search(request.prefer)
        body = b"" if is_minimal else views.json(request.auth.user_id, request.language)
        responses[request] = json_response(body, _status_of(body))
        if request.answer:
            request.answer.body, request.answer.created_at = body.decode(), sitting.now
    bulk.write([request.answer for request in moved if request.answer])
    return responses


def _status_of(body: bytes | str) -> HTTPStatus:
    return HTTPStatus.OK if body else HTTPStatus.NO_CONTENT


def _fail(request: Request, error: Exception) -> None:
    try:
        problem = tokens.as_problem(error, request)
    except OUTAGE as outage:
        problem = tokens.as_problem(outage, request)
    if problem is None:
        logger.error("An action in match %s failed.", request.match_id, exc_info=error)
    request.response = refusal_response(problem or Problem(SERVER_ERROR), request.language)
