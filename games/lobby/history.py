"""Finds a user's matches of one game or status without reading all their others.

A while after a match has ended, its members' rows are archived: the indexed column `shelf` gets the
match's game and status. That only narrows a search. The match's own row decides, and rows that are
not archived are always read.
"""

from collections import defaultdict
from typing import Any, get_args
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from apikit.jobs.job import claim
from games import shapes, signals
from games.catalog import GAMES
from games.models import Event, Member, Status
from games.models.match import OPEN, UNARCHIVED
from games.referee.sitting import Sitting

MEMBERS_AT_ONCE = 1000

_ENDED = [status for status in get_args(Status) if status not in OPEN]


def partitions_of(user_id: UUID, game: str | None, status: Status | None) -> list[QuerySet[Member]]:
    """The user's memberships of such matches, in parts that an index holds in order."""
    rows = Member.objects.filter(user=user_id)
    if game:
        rows = rows.filter(match__game=game)
    if status:
        rows = rows.filter(match__status=status)
    games, endings = [game] if game else GAMES, [one for one in _ENDED if status in (None, one)]
    # The unarchived first, so that a row which is archived between two reads is not missed.
    names = [UNARCHIVED, *(_partition(one, ending) for one in games for ending in endings)]
    return [rows.filter(shelf=name) for name in names]


def archive() -> None:
    """Not done by the move that ends a match, which would have to wait for the members' locks."""
    ended = Member.objects.filter(shelf=UNARCHIVED, match__due_at=None)
    # The match is locked too, so that it is not voided meanwhile.
    free = claim(ended, "match").select_related("match")
    while ended.exists():
        by_partition = defaultdict(list)
        with transaction.atomic():
            for member in free.only("match__game", "match__status")[:MEMBERS_AT_ONCE]:
                by_partition[_partition(member.match.game, member.match.status)].append(member.pk)
            for shelf, members in by_partition.items():
                Member.objects.filter(pk__in=members).update(shelf=shelf)
        if not by_partition:
            return


@receiver(signals.match_saved)
def _unarchive_if_voided(sitting: Sitting, events: list[Event], **_: Any) -> None:
    """Nothing else changes the status of an ended match."""
    if any(event.type == shapes.MatchVoided.event_type for event in events):
        archived = sitting.match.members.exclude(shelf=UNARCHIVED)
        # In the order in which the streams' leases lock them.
        locked = archived.select_for_update(no_key=True).order_by("pk")
        Member.objects.filter(pk__in=[member.pk for member in locked]).update(shelf=UNARCHIVED)


def _partition(game: str, status: str) -> str:
    return f"{game} {status}"
