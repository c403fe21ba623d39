"""Makes a POST safe to repeat.

The work is done first and the key is stored last, in one transaction. A repeat, even one in
flight, then either collides on the key and is rolled back, or is refused by the state that
the first left. Both find the first answer, and a first request pays for one insert only.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpResponse

from apikit import clock
from apikit.db.batches import delete_in_batches
from apikit.db.compiled import Compiled
from apikit.languages import phrase
from apikit.models import StoredAnswer
from apikit.problems import KEY_REUSED, Invalid, Problem
from apikit.responses import json_response

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
LIFETIME = timedelta(hours=24)

_CANONICAL = json.JSONEncoder(sort_keys=True)

BAD_KEY = phrase("Give a key of 1 to {limit} characters, such as a random UUID.")


class _KeyTaken(Exception):
    """Raised to roll back the work of a repeat."""


def once(answer: StoredAnswer, work: Callable[[], bytes], status: int) -> HttpResponse:
    """Do `work`, unless the key of the `blank` answer has done it."""
    while True:
        refusal = None
        with suppress(_KeyTaken), transaction.atomic():
            try:
                body = work()
            except Problem as problem:
                refusal = problem  # Commit all the same: a deadline may have been applied.
            else:
                _store(answer, body)
                return json_response(body, status)
        if first := find([answer]).get(answer.digest):
            return replay(first, answer, status)
        if refusal:
            raise refusal


def blank(user_id: UUID, path: str, key: str, document: Any) -> StoredAnswer:
    """The row that will hold this request's answer."""
    if not 1 <= len(key) <= LONGEST_KEY:
        raise Invalid.field(HEADER, BAD_KEY, limit=LONGEST_KEY)
    # Salted with the key, which is not stored, so a body (an age, say) can't be guessed back.
    return StoredAnswer(
        digest=_digest(str(user_id), path, key), user_id=user_id, fingerprint=_digest(key, document)
    )


def find(blanks: list[StoredAnswer]) -> dict[UUID, StoredAnswer]:
    """The earlier answers to these keys, by digest. An expired one is deleted, to free its key."""
    found = {one.digest: one for one in _stored([one.digest for one in blanks])} if blanks else {}
    horizon = clock.now() - LIFETIME
    if expired := [digest for digest, one in found.items() if one.created_at <= horizon]:
        StoredAnswer.objects.filter(pk__in=expired, created_at__lte=horizon).delete()
    return {digest: one for digest, one in found.items() if digest not in expired}


def replay(first: StoredAnswer, repeat: StoredAnswer, status: int = 200) -> HttpResponse:
    if first.fingerprint != repeat.fingerprint:
        raise Problem(KEY_REUSED)
    response = json_response(first.body.encode(), status)
    response["Idempotent-Replayed"] = "true"
    return response


def delete_expired() -> None:
    delete_in_batches(StoredAnswer.objects.filter(created_at__lte=clock.now() - LIFETIME))


@Compiled
def _stored(digests: list[UUID], /) -> QuerySet[StoredAnswer]:
    return StoredAnswer.objects.filter(digest__in=digests)


def _store(answer: StoredAnswer, body: bytes) -> None:
    answer.body, answer.created_at = body.decode(), clock.now()
    try:
        answer.save(force_insert=True)
    except IntegrityError:
        raise _KeyTaken from None


def _digest(*parts: Any) -> UUID:
    """Half a SHA-256, as that is the widest key that the database indexes cheaply."""
    return UUID(bytes=hashlib.sha256(_CANONICAL.encode(parts).encode()).digest()[:16])
