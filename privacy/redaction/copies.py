"""Carries a replacement to the copies that can't be reached in its own transaction.

That transaction leaves a `Redaction`, which its request works off, or after a crash the worker.
Every step is safe to run twice at once.
"""

import json
import logging
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import Any, get_args
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from pydantic_core import to_json

from accounts.data_hooks import Step
from apikit.db.batches import yielding_to_writers
from apikit.jobs.cleanup import CLEANUP
from apikit.jobs.job import stopping
from apikit.models import StoredAnswer
from games.models import Match, Member
from games.webhooks.models import Delivery
from moderation.models import ReportReason
from notices.models import Notice
from privacy import answers
from privacy.models import Departure, Redaction, RedactionKind
from privacy.redaction import names
from privacy.redaction.names import Renaming
from privacy.redaction.places import Swaps

logger = logging.getLogger(__name__)

STEPS_AT_ONCE = 50
MATCHES_AT_ONCE = 5
# Enough to find a text by, and within SQLite's limit on a pattern.
SEARCHED_CHARACTERS = 100

_EVER = datetime.fromtimestamp(0, UTC)
_KEYS = {
    "text": ("note", "reason", "statement", "referee_statement"),
    "title": ("name", "label"),
}


def note(
    subject_id: UUID,
    kind: RedactionKind,
    swaps: Swaps,
    *,
    since: datetime | None = None,
    marks: Iterable[object] = (),
    bearers: Iterable[object] = (),
    match_ids: Iterable[UUID] = (),
) -> None:
    """Call it in the transaction that replaces the first copy, and `finish` after that."""
    Redaction.objects.create(
        subject_id=subject_id,
        kind=kind,
        swaps=list(swaps.items()),
        marks=[str(one) for one in (subject_id, *marks)],
        bearers=[str(one) for one in bearers],
        matches_left=[str(one) for one in match_ids],
        answers_from=since - answers.MARGIN if since else _EVER,
    )


def finish(subject_id: UUID) -> bool:
    """As much as a request may do. False if the worker has to go on."""
    try:
        _take(islice(_steps(subject_id), STEPS_AT_ONCE))
    except Exception:
        logger.exception("A redaction was interrupted. The worker will finish it.")
    return not Redaction.objects.filter(subject_id=subject_id).exists()


def finish_all() -> None:
    for subject_id in set(Redaction.objects.values_list("subject_id", flat=True)):
        with CLEANUP.attempt(subject_id):
            _take(_steps(subject_id))


def _take(steps: Iterable[Step]) -> None:
    for step in steps:
        if stopping.is_set():
            return
        with yielding_to_writers():
            step()


def _steps(subject_id: UUID) -> Iterator[Step]:
    """In order, as a later replacement may be of the text that an earlier one left."""
    while redaction := Redaction.objects.filter(subject_id=subject_id).order_by("pk").first():
        if redaction.matches_left:
            yield partial(_rename_in_matches if redaction.kind == "name" else _mend_sent, redaction)
        else:
            yield partial(_mend_answers, redaction)


def _renaming(redaction: Redaction) -> Renaming:
    [(old, new)] = redaction.swaps
    return Renaming(old, new, redaction.bearers)


def _rename_in_matches(redaction: Redaction) -> None:
    for match_id in redaction.matches_left[:MATCHES_AT_ONCE]:
        names.rename_in(UUID(match_id), _renaming(redaction))
    left = redaction.matches_left[MATCHES_AT_ONCE:]
    Redaction.objects.filter(pk=redaction.pk).update(matches_left=left)


def _mend_sent(redaction: Redaction) -> None:
    """Notices, and webhooks' deliveries, sent or not. A push is made from its notice's ids."""
    match = Match.objects.only("created_at").get(pk=redaction.subject_id)
    members, gone = (rows.objects.filter(match=match) for rows in (Member, Departure))
    people = members.values("user").union(gone.values("user"))
    deliveries = Delivery.objects.filter(created_at__gte=match.created_at)
    _mend_bodies(deliveries.filter(webhook__owner__in=people), redaction)
    notices = Notice.objects.filter(user_id__in=people, data__match_id=str(match.pk))
    for pk in list(notices.filter(data__has_key="reason").values_list("pk", flat=True)):
        with transaction.atomic():
            for notice in Notice.objects.select_for_update().filter(pk=pk):
                notice.data = _mended(notice.data, redaction)
                notice.save(update_fields=["data"])
    Redaction.objects.filter(pk=redaction.pk).update(matches_left=[])


def _mend_answers(redaction: Redaction) -> None:
    batch, until = answers.batch_from(redaction.answers_from)
    _mend_bodies(batch, redaction)
    unfinished = Redaction.objects.filter(pk=redaction.pk)
    if until:
        unfinished.update(answers_from=until)
    else:
        unfinished.delete()


def _mend_bodies(rows: QuerySet[StoredAnswer] | QuerySet[Delivery], redaction: Redaction) -> None:
    quoted = (to_json(old[:SEARCHED_CHARACTERS]).decode()[:-1] for old, _ in redaction.swaps)
    holding = rows.filter(Q(*(("body__contains", text) for text in quoted), _connector=Q.OR))
    found = [
        pk
        for pk, body in holding.values_list("pk", "body")
        if any(mark in body for mark in redaction.marks)
    ]
    for first in range(0, len(found), answers.WRITTEN_TOGETHER):
        some = rows.model.objects.filter(pk__in=found[first : first + answers.WRITTEN_TOGETHER])
        with yielding_to_writers(), transaction.atomic():
            for row in some.select_for_update().order_by("pk"):
                row.body = to_json(_mended(json.loads(row.body), redaction)).decode()
                row.save(update_fields=["body"])


def _mended(shown: Any, redaction: Redaction) -> Any:
    if redaction.kind == "name":
        return _renaming(redaction).applied_to(shown)
    if isinstance(shown, list):
        return [_mended(one, redaction) for one in shown]
    if not isinstance(shown, dict):
        return shown
    # A person's name is no title, and a report's `reason` is one of a few codes.
    is_code = shown.get("reason") in get_args(ReportReason) and "created_at" in shown
    keys = () if is_code or "display_name" in shown or "user_id" in shown else _KEYS[redaction.kind]
    swaps = dict(redaction.swaps)
    return {
        key: swaps.get(value, value)
        if key in keys and isinstance(value, str)
        else _mended(value, redaction)
        for key, value in shown.items()
    }
