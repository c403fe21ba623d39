"""Takes a user out of the answers that are stored for other users' idempotency keys.

The rows stay, so a repeat still does nothing. They have no index by user or by match, as every
move would pay for it, and so are searched once for all matches, in batches by time.
"""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from pydantic_core import to_json

import parties.user_data
import tournaments.user_data
from accounts.models import User
from apikit import clock
from apikit.db.batches import yielding_to_writers
from apikit.models import StoredAnswer
from apikit.shapes import Json
from games.disputes import selectors
from privacy.models import Erasure
from privacy.rosters import Person

SEARCHED_TOGETHER = 2000
WRITTEN_TOGETHER = 50
# Allows for clock skew between the host that stamps an answer and the one that stamped its data.
MARGIN = timedelta(minutes=5)

Dated = Sequence[tuple[str, datetime]]


def note_change(user: User, created_at: datetime, claims: Dated, disputes: Dated) -> None:
    """Rewinds the search to the creation of a match or a tournament, in the transaction that
    anonymises it. `claims` are of its seats or its entries.
    """
    erasure = Erasure.objects.select_for_update().filter(user=user, mends_answers=True).first()
    if erasure is None:
        return
    since = created_at - MARGIN
    erasure.answers_from = min(since, erasure.answers_from or since)
    erasure.version += 1
    if claims or disputes:
        oldest = StoredAnswer.objects.order_by("created_at").only("created_at").first()
        horizon = (oldest.created_at if oldest else clock.now()) - MARGIN
        erasure.claimed_seats += [seat_id for seat_id, at in claims if at >= horizon]
        erasure.disputes += [dispute_id for dispute_id, at in disputes if at >= horizon]
    erasure.save()


def batch_from(since: datetime | None) -> tuple[QuerySet[StoredAnswer], datetime | None]:
    """Also returns where the next batch begins, if there is one."""
    later = StoredAnswer.objects.filter(created_at__gt=since).order_by("created_at")
    until = later.values_list("created_at", flat=True)[SEARCHED_TOGETHER:].first()
    batch = StoredAnswer.objects.filter(created_at__gte=since)
    return batch.filter(created_at__lt=until) if until else batch, until


def redact_batch(erasure: Erasure) -> None:
    batch, until = batch_from(erasure.answers_from)
    person = Person(str(erasure.pk), erasure.claimed_seats)
    names_user = Q(user_id=erasure.pk)
    for mark in (person.user_id, *erasure.claimed_seats):
        names_user |= Q(body__contains=mark)
    if erasure.disputes:
        names_user |= Q(body__contains='"respondent":')
    found = list(batch.filter(names_user).values_list("pk", flat=True))
    for first in range(0, len(found), WRITTEN_TOGETHER):
        with yielding_to_writers(), transaction.atomic():
            _redact(found[first : first + WRITTEN_TOGETHER], person, erasure.disputes)
    # If a match was anonymised meanwhile, the version differs and this batch is searched again.
    Erasure.objects.filter(pk=erasure.pk, version=erasure.version).update(answers_from=until)


def _redact(digests: list[UUID], person: Person, disputes: list[str]) -> None:
    answers = StoredAnswer.objects.filter(pk__in=digests)
    # Read under a lock, as the erasure of another user may be redacting the same answers.
    for answer in answers.select_for_update().order_by("pk"):
        body = json.loads(answer.body or "null")
        # Without its answer, the repeat of a block is refused, and so still does nothing.
        is_block = body and "blocked_at" in body and body["user_id"] == person.user_id
        if is_block or str(answer.user_id) == person.user_id:
            answer.delete()
        elif redacted := _redacted(body, answer.user_id, person, disputes):
            answer.body = to_json(redacted).decode()
            answer.save(update_fields=["body"])


def _redacted(body: Json | None, reader: UUID, person: Person, disputes: list[str]) -> Json | None:
    """Only the answers for a match, a party, a tournament and a dispute name other users."""
    if body is None:
        return None
    if "seats" in body:
        return person.erased_from(body)
    if "standings" in body:
        return parties.user_data.erased_from(body, person.user_id)
    if body.get("id") not in disputes:
        return tournaments.user_data.erased_from(body, person.user_id, list(person.seat_ids))
    dispute = selectors.with_parties().get(pk=body["id"])
    body |= selectors.show_parties(dispute, reader)
    body["reason"], body["statement"] = dispute.reason, body["statement"] and dispute.statement
    if body.get("referee_statement"):
        body["referee_statement"] = dispute.referee_statement
    body["accusation"]["note"] = dispute.accusation.note
    return body
