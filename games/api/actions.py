"""Serves the actions that arrive together in one transaction.

A move costs less than its share of Django's request cycle, round trips and fsync, so under load the
actions that wait are locked, judged, written and committed as a batch. A lone action is a batch of
one and waits for nothing. The rules, the writes and the view are those of the route in
`matches.py`.

Only plain successes are answered here. Anything else, be it a refusal, a known Idempotency-Key or a
match that someone else has locked, has changed nothing and is declined, and Django then serves it.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import Error, transaction

from accounts import tokens
from apikit import idempotency, parsing
from apikit.db import bulk
from apikit.languages import Language
from apikit.models import StoredAnswer
from apikit.problems import Problem
from games import presentation, referee
from games.lobby import limits
from games.shapes.unions import AnyAction

logger = logging.getLogger("games.api.batching")


@dataclass(frozen=True, slots=True)
class Request:
    match_id: UUID
    path: str
    authorization: str
    key: str | None
    language: Language
    body: bytes


@dataclass(frozen=True, slots=True)
class _Accepted:
    """A request with a good token and a well-formed action."""

    request: Request
    move: referee.Attempt
    answer: StoredAnswer | None


def serve(requests: Sequence[Request]) -> dict[UUID, bytes]:
    """The answers by match, of which no two requests may name one.

    Raises only if the commit does.
    """
    is_committing = False
    try:
        with transaction.atomic():
            answers, actors = _serve(requests)
            is_committing = True
    except Exception as error:
        if is_committing:
            raise  # The moves may stand, so they must not be tried again.
        logger.warning("A batch was rolled back, and is served one by one: %r", error)
        return {}
    with suppress(Error):  # The moves stand, and must be answered.
        for user_id in actors:
            limits.ACTIONS.count(user_id)
    return answers


def _serve(requests: Sequence[Request]) -> tuple[dict[UUID, bytes], list[UUID]]:
    """The answers, and the users who got them."""
    users = tokens.users_allowed("matches:act", [request.authorization for request in requests])
    accepted = {
        request.match_id: one
        for request in requests
        if (user_id := users.get(request.authorization)) and (one := _accept(request, user_id))
    }
    sittings = referee.lock_free_matches(list(accepted))
    # Read under the locks, which a twin in flight holds until its key is committed.
    digests = [one.answer.digest for one in accepted.values() if one.answer]
    known = {answer.digest for answer in idempotency.stored(digests)}
    moved = referee.act_together(
        sittings,
        {
            match_id: one.move
            for match_id, one in accepted.items()
            if not (one.answer and one.answer.digest in known)
        },
    )
    results = presentation.current_results([one.match for one in moved if one.result is None])
    bodies, stored = {}, []
    for sitting in moved:
        match_id = sitting.match.pk
        one = accepted[match_id]
        view = presentation.match_view(
            sitting.snapshot,
            one.move.user_id,
            sitting.result or results.get(match_id),
            sitting.now,
            one.request.language,
        )
        bodies[match_id] = body = view.__pydantic_serializer__.to_json(view)
        if one.answer:
            one.answer.body, one.answer.created_at = body.decode(), sitting.now
            stored.append(one.answer)
    bulk.write(stored)
    return bodies, [accepted[match_id].move.user_id for match_id in bodies]


def _accept(request: Request, user_id: UUID) -> _Accepted | None:
    if limits.ACTIONS.refusal(user_id):
        return None
    try:
        document: Any = parsing.read_json(request.body)
        move = referee.Attempt(user_id, parsing.validate(AnyAction, document))
        if request.key is None:
            return _Accepted(request, move, None)
        return _Accepted(
            request, move, idempotency.blank(user_id, request.path, request.key, document)
        )
    except Problem:
        return None
