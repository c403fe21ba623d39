"""Reads and writes the bots' rows, in one statement each for any number of matches."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from apikit.db import bulk
from apikit.db.compiled import Compiled
from games.bots.models import Autopilot
from games.referee.sitting import Sitting

Pilots = dict[int, Autopilot]
"""A match's bots, by seat number."""

_SAVED = ("last_move", "due_at", "occasion")
_in_use: dict[Sitting, Pilots] = {}


@contextmanager
def loaded(sittings: Collection[Sitting]) -> Iterator[dict[Sitting, Pilots]]:
    """Saves the rows that the block changes. A nested block shares them, and makes no query.

    A block that creates or deletes a row also adds it to its `Pilots`, or takes it out.
    """
    new: dict[Sitting, Pilots] = {one: {} for one in sittings if one not in _in_use}
    seats = {seat.pk: (one, seat.number) for one in new for seat in one.snapshot.seats}
    stored = {}
    for pilot in _of_seats(list(seats)) if seats else ():
        sitting, number = seats[pilot.seat_id]
        new[sitting][number], stored[pilot.seat_id] = pilot, _values(pilot)
    _in_use.update(new)
    try:
        yield {sitting: _in_use[sitting] for sitting in sittings}
    finally:
        for sitting in new:
            del _in_use[sitting]
    kept = (pilot for pilots in new.values() for pilot in pilots.values())
    bulk.write([], [one for one in kept if _values(one) != stored.get(one.seat_id)], _SAVED)


@Compiled
def _of_seats(seat_ids: list[UUID], /) -> QuerySet[Autopilot]:
    return Autopilot.objects.filter(seat__in=seat_ids)


def _values(pilot: Autopilot) -> list[object]:
    return [getattr(pilot, name) for name in _SAVED]
