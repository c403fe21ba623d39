"""Takes a deleted user's names out of what others wrote in their matches.

An open dispute or report is decided first, and more may be written until a day after the match.
Until then the names are kept as an `ErasedName`, which the worker looks at every minute.
"""

import secrets
from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver

from accounts.models import DELETED_NAME, User
from apikit import clock
from apikit.db.batches import yielding_to_writers
from apikit.jobs.cleanup import CLEANUP
from apikit.jobs.job import stopping
from apikit.typed_text import fold
from games import referee, signals
from games.disputes import filing
from games.disputes.models import Dispute
from games.models import Match, Member, Seat
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot
from moderation.models import Report
from privacy.answers import MARGIN
from privacy.models import ErasedName
from privacy.redaction import copies, mentions, places, swapping
from privacy.redaction.mentions import DELETED_TEXT, Wanted
from privacy.redaction.places import AnyPlace, Swaps

LONGEST_WAIT = timedelta(days=30)
"""For a decision that may never come."""
TEXTS_AT_ONCE = 20


def remember(snapshot: Snapshot, user: User, names: Collection[str]) -> None:
    """Call it under the match's lock, before the user's seat is vacated.

    A name that someone else there bears goes only if it is on the user's seat: else a lobby's
    passing guest would take a player's name with them.
    """
    match, seat = snapshot.match, snapshot.seat_of(user.pk)
    if _is_closed(match) and not _has_texts(match):
        return
    people: list[Seat | Member] = [one for one in snapshot.members if one.role != "spectator"]
    people += snapshot.seats
    borne = {fold(one.name) for one in people if one.user_id != user.pk} | {fold(DELETED_NAME)}
    own = {name for name in names if fold(name) not in borne} | ({seat.name} if seat else set())
    wanted = Wanted.of(own, secrets.token_hex(16))
    if wanted.longest:
        waits_until = (user.deleted_at or clock.now()) + LONGEST_WAIT
        ErasedName.objects.create(match=match, digests=vars(wanted), waits_until=waits_until)


def settle(match_id: UUID) -> None:
    """Call it in no transaction. Safe to repeat, and to run twice at once."""
    for erased in _free().filter(match=match_id).select_related("match").order_by("pk"):
        _settle(erased)
        copies.finish(match_id)


def settle_all() -> None:
    for match_id in set(_free().values_list("match", flat=True)):
        if stopping.is_set():
            return
        with CLEANUP.attempt(match_id):
            settle(match_id)


@receiver(signals.dispute_decided)
def _settle_after_ruling(sitting: Sitting, **_: Any) -> None:
    transaction.on_commit(lambda: settle(sitting.match.pk), robust=True)


def _free() -> QuerySet[ErasedName]:
    disputed = Dispute.objects.filter(match=OuterRef("match"), status="open")
    return ErasedName.objects.exclude(Exists(disputed), waits_until__gt=clock.now())


def _settle(erased: ErasedName) -> None:
    match, own = erased.match, ErasedName.objects.filter(pk=erased.pk)
    reports = Report.objects.filter(match=match)
    may_wait = clock.now() < erased.waits_until
    # Asked before the texts are read, so that none can come in between.
    is_last = _is_closed(match) and not (may_wait and reports.filter(status="open").exists())
    is_whole = True
    for swaps in _swaps(erased, places.first_written(match, erased.moves_read)):
        with yielding_to_writers(), referee.locked(match.pk) as sitting:
            if not _free().filter(pk=erased.pk).exists():
                return
            swapping.in_match(sitting, swaps)
        is_whole = False
    # A report holds up only its own evidence, or the players would learn of it.
    reports = reports.exclude(status="open") if may_wait else reports
    for swaps in _swaps(erased, places.of_reports(reports)):
        with transaction.atomic():
            list(reports.select_for_update().order_by("pk"))
            places.swap([*places.of_reports(reports), places.audit_of(reports)], swaps)
        is_whole = False
    if not is_whole:
        # Another erasure or a redaction may have changed a text first, so it is read once more.
        return _settle(erased)
    if is_last and _free().filter(pk=erased.pk).exists():
        own.delete()
    elif match.move_count != erased.moves_read:
        own.update(moves_read=match.move_count)


def _swaps(erased: ErasedName, where: Iterable[AnyPlace]) -> Iterator[Swaps]:
    texts = {text for place in where for text in place.texts()}
    if not texts:
        return
    match, wanted = erased.match, Wanted(**erased.digests)
    people = (match.seats, match.members.exclude(role="spectator"))
    others = [name for rows in people for name in rows.values_list("name", flat=True)]
    pairs = ((text, mentions.without(text, wanted, DELETED_TEXT, others)) for text in sorted(texts))
    changed = ((old, new) for old, new in pairs if new != old)
    while swaps := dict(islice(changed, TEXTS_AT_ONCE)):
        yield swaps


def _is_closed(match: Match) -> bool:
    """To new disputes. One that never started has no verdicts."""
    if match.ended_at is None:
        return False
    return match.started_at is None or clock.now() > match.ended_at + filing.WINDOW + MARGIN


def _has_texts(match: Match) -> bool:
    if match.judge != "server" or match.status == "void":
        return True
    return match.disputes.exists() or Report.objects.filter(match=match).exists()
