"""Takes a user out of the answers that are stored for other users' idempotency keys.

The rows stay, so a repeat still does nothing. They have no index by user or by match, as every
move would pay for it, and so are searched once for all matches, a stretch of time after another.
"""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from pydantic_core import to_json

from accounts.models import User
from apikit.db.batches import yielding_to_writers
from apikit.models import StoredAnswer
from apikit.shapes import Json
from games.disputes import selectors
from games.models import Match
from privacy.models import Erasure
from privacy.rosters import Person

STRETCH = 2000
WRITTEN_TOGETHER = 50
# An answer is stamped after what it tells of, but perhaps by a host whose clock is behind.
MARGIN = timedelta(minutes=5)

Dated = Sequence[tuple[str, datetime]]


def note_match(user: User, match: Match, claims: Dated, disputes: Dated) -> None:
    """In the transaction that anonymises the match: have its answers searched, also if again."""
    erasure = Erasure.objects.select_for_update().filter(user=user, mends_answers=True).first()
    if erasure is None:
        return
    since = match.created_at - MARGIN
    erasure.answers_from = min(since, erasure.answers_from or since)
    erasure.version += 1
    if claims or disputes:
        oldest = StoredAnswer.objects.order_by("created_at").only("created_at").first()
        horizon = (oldest.created_at if oldest else match.updated_at) - MARGIN
        erasure.claimed_seats += [seat_id for seat_id, at in claims if at >= horizon]
        erasure.disputes += [dispute_id for dispute_id, at in disputes if at >= horizon]
    erasure.save()


def redact_batch(erasure: Erasure) -> None:
    later = StoredAnswer.objects.filter(created_at__gt=erasure.answers_from).order_by("created_at")
    until = next(iter(later.values_list("created_at", flat=True)[STRETCH : STRETCH + 1]), None)
    stretch = StoredAnswer.objects.filter(created_at__gte=erasure.answers_from)
    stretch = stretch.filter(created_at__lt=until) if until else stretch

    person = Person(str(erasure.pk), erasure.claimed_seats)
    suspect = Q(user_id=erasure.pk)
    for mark in (person.user_id, *erasure.claimed_seats):
        suspect |= Q(body__contains=mark)
    if erasure.disputes:
        suspect |= Q(body__contains='"respondent":')
    found = list(stretch.filter(suspect).values_list("pk", flat=True))
    for first in range(0, len(found), WRITTEN_TOGETHER):
        with yielding_to_writers(), transaction.atomic():
            _mend(found[first : first + WRITTEN_TOGETHER], person, erasure.disputes)
    with transaction.atomic():
        # A match that was anonymised meanwhile needs this stretch once more.
        Erasure.objects.filter(pk=erasure.pk, version=erasure.version).update(answers_from=until)


def _mend(digests: list[UUID], person: Person, disputes: list[str]) -> None:
    answers = StoredAnswer.objects.filter(pk__in=digests)
    # Read under a lock, as the erasure of another user may be mending the same answers.
    for answer in answers.select_for_update().order_by("pk"):
        if str(answer.user_id) == person.user_id:
            answer.delete()
        elif mended := _mended(json.loads(answer.body), person, disputes):
            answer.body = to_json(mended).decode()
            answer.save(update_fields=["body"])


def _mended(body: Json | None, person: Person, disputes: list[str]) -> Json | None:
    """Only a match and a dispute tell of other people."""
    if body is None:
        return None
    if "seats" in body:
        return person.erased_from(body)
    if body.get("id") not in disputes:
        return None
    dispute = selectors.with_parties().get(pk=body["id"])
    body["opener"]["name"], body["respondent"]["name"] = (
        dispute.opener.name,
        dispute.respondent.name,
    )
    body["reason"], body["statement"] = dispute.reason, body["statement"] and dispute.statement
    body["accusation"]["note"] = dispute.accusation.note
    return body
