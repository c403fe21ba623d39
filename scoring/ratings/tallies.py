"""Keeps the totals of a player's old matches, so that a read counts only the recent ones.

A reader adds to the tally, and whatever changes an old match empties its players' tallies. Emptying
changes the `stamp`, so a reader who counted before that change committed can't store the count.
"""

import logging
import uuid
import zlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import receiver

from apikit import clock
from apikit.db import OUTAGE
from games import signals
from games.catalog import GAMES
from games.models import Member, Seat
from games.referee.sitting import Sitting
from scoring.ratings import counting
from scoring.ratings.counting import Totals
from scoring.ratings.models import Tally

logger = logging.getLogger(__name__)

SETTLED_AFTER = timedelta(days=1)
"""A match is tallied this long after its end, when rematches and most rulings are over."""
FEWEST_TO_ADD = 50
"""Fewer matches cost less to count than a write does."""

_COLUMNS = ("stamp", "definition", "through", "skipped", "totals")


def totals_of(user_id: UUID, include_unrated: bool) -> Totals:
    tally = _current(user_id)
    cutoff = clock.now() - SETTLED_AFTER
    if _untallied(tally).filter(match__ended_at__lte=cutoff)[FEWEST_TO_ADD - 1 :].exists():
        try:
            tally = _extended(user_id, cutoff)
        except OUTAGE as error:
            logger.warning("The statistics of %s were counted but not kept: %s", user_id, error)
    seats = _seats(user_id, _untallied(tally))
    totals = counting.totals_of(seats if include_unrated else seats.filter(match__rated=True))
    for kind in ("rated", "unrated") if include_unrated else ("rated",):
        _add(totals, tally.totals.get(kind, {}))
    return totals


def empty(user_ids: Iterable[UUID]) -> None:
    """Inserts missing rows too, or a first reader would not notice an uncommitted change."""
    rows = [Tally(user_id=user_id) for user_id in sorted(user_ids)]
    Tally.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["user"], update_fields=_COLUMNS
    )


@receiver(signals.match_saved)
def _empty_if_settled(sitting: Sitting, **_: Any) -> None:
    ended_at = sitting.match.ended_at
    # The other half is the margin for slow commits and clocks that differ.
    if ended_at and sitting.now - ended_at > SETTLED_AFTER / 2:
        empty(seat.user_id for seat in sitting.snapshot.seats if seat.user_id)


def _current(user_id: UUID) -> Tally:
    stored = Tally.objects.filter(user=user_id).first() or Tally(user_id=user_id)
    is_usable = stored.definition == _definition()
    return stored if is_usable else Tally(user_id=user_id, stamp=stored.stamp)


def _extended(user_id: UUID, cutoff: datetime) -> Tally:
    Tally.objects.bulk_create([Tally(user_id=user_id)], ignore_conflicts=True)
    tally = _current(user_id)
    cutoff = max(cutoff, tally.through or cutoff)
    joined = _untallied(tally).filter(joined_at__lte=cutoff)
    skipped = list(joined.exclude(match__ended_at__lte=cutoff).values_list("match", flat=True))
    seats = _seats(user_id, joined.exclude(match__in=skipped))
    for kind in ("rated", "unrated"):
        totals = counting.totals_of(seats.filter(match__rated=kind == "rated"))
        tally.totals[kind] = _add(totals, tally.totals.get(kind, {}))
    unchanged = Tally.objects.filter(user=user_id, stamp=tally.stamp)
    tally.stamp, tally.definition = uuid.uuid4(), _definition()
    tally.through, tally.skipped = cutoff, [str(match_id) for match_id in skipped]
    unchanged.update(**{name: getattr(tally, name) for name in _COLUMNS})
    return tally


def _untallied(tally: Tally) -> QuerySet[Member]:
    """Everyone with a seat is a member, and members have an index by user and time."""
    own = Member.objects.filter(user=tally.user_id)
    if tally.through is None:
        return own
    later = own.filter(joined_at__gt=tally.through)
    if not tally.skipped:
        return later
    # With an OR, SQLite would read all of the user's rows.
    both = later.values("pk").union(own.filter(match__in=tally.skipped).values("pk"), all=True)
    return Member.objects.filter(pk__in=both)


def _seats(user_id: UUID, members: QuerySet[Member]) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user_id, match__in=members.values("match"))


def _add(totals: Totals, more: dict[str, dict[str, int]]) -> Totals:
    for game, counts in more.items():
        totals[game].update(counts)
    return totals


def _definition() -> int:
    """Changes with what the games count."""
    return zlib.crc32(repr([(name, game.statistics) for name, game in GAMES.items()]).encode())
