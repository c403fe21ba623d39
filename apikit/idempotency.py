"""Makes a POST safe to repeat.

The work is done first and the key is stored last, in one transaction. A repeat, even one in
flight, then either collides on the key and is rolled back, or is refused by the state that
the first left. Both find the first answer, and a first request pays for one insert only.
"""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from apikit import clock
from apikit.db.batches import delete_in_batches
from apikit.db.compiled import Compiled
from apikit.languages import phrase
from apikit.models import StoredAnswer
from apikit.problems import KEY_REUSED, Invalid, Problem

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
LIFETIME = timedelta(hours=24)

_CANONICAL = json.JSONEncoder(sort_keys=True)

BAD_KEY = phrase("Give a key of 1 to {limit} characters, such as a random UUID.")


class _KeyTaken(Exception):
    """Raised to roll back the work of a repeat."""


def once(
    user_id: UUID, path: str, key: str, document: Any, work: Callable[[], bytes]
) -> tuple[bytes, bool]:
    """Do `work` unless this key has done it. Returns the answer, and whether it is a replay."""
    answer = blank(user_id, path, key, document)
    while True:
        refusal = None
        try:
            with transaction.atomic():
                try:
                    body = work()
                except Problem as problem:
                    refusal = problem  # Commit all the same: a deadline may have been applied.
                else:
                    _store(answer, body)
                    return body, False
        except _KeyTaken:
            pass
        first = StoredAnswer.objects.filter(digest=answer.digest).first()
        if first and first.created_at > clock.now() - LIFETIME:
            if first.fingerprint != answer.fingerprint:
                raise Problem(KEY_REUSED)
            return first.body.encode(), True
        if refusal:
            raise refusal
        delete_expired(digest=answer.digest)


def blank(user_id: UUID, path: str, key: str, document: Any) -> StoredAnswer:
    """The row that will hold this request's answer."""
    if not 1 <= len(key) <= LONGEST_KEY:
        raise Invalid.field(HEADER, BAD_KEY, limit=LONGEST_KEY)
    # Salted with the key, which is not stored, so a body (an age, say) can't be guessed back.
    return StoredAnswer(
        digest=_digest(str(user_id), path, key), user_id=user_id, fingerprint=_digest(key, document)
    )


@Compiled
def stored(digests: list[UUID], /) -> QuerySet[StoredAnswer]:
    return StoredAnswer.objects.filter(digest__in=digests)


def delete_expired(**filters: UUID) -> None:
    delete_in_batches(
        StoredAnswer.objects.filter(created_at__lte=clock.now() - LIFETIME, **filters)
    )


def _store(answer: StoredAnswer, body: bytes) -> None:
    answer.body, answer.created_at = body.decode(), clock.now()
    try:
        answer.save(force_insert=True)
    except IntegrityError:
        raise _KeyTaken from None


def _digest(*parts: Any) -> UUID:
    """Half a SHA-256, as that is the widest key that the database indexes cheaply."""
    return UUID(bytes=hashlib.sha256(_CANONICAL.encode(parts).encode()).digest()[:16])
