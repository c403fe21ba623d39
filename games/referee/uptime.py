"""Tells when no move could be taken, so that such time counts against nobody.

Every web process renews one row twice a second. The first to find a long gap records an outage,
and each match gets that time back when it is next locked. A worker holds its timers during a gap.
A process that does neither, such as a shell, takes the service to be up.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Literal

from celery.signals import worker_init
from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Greatest

from apikit import clock
from apikit.jobs.job import claim
from apikit.parsing import adapter
from games.models import Match, Uptime

logger = logging.getLogger("games.referee")

SECONDS_BETWEEN_BEATS = 0.5
HOLD_AFTER = timedelta(seconds=1.5)
OUTAGE_AFTER = timedelta(seconds=4)
TO_RECONNECT = timedelta(seconds=3)
OUTAGES_KEPT = 50

Outage = tuple[datetime, datetime]


@dataclass(frozen=True)
class Record:
    seen_at: datetime | None = None
    outages: tuple[Outage, ...] = ()

    def is_older_than(self, gap: timedelta) -> bool:
        return self.seen_at is not None and clock.now() - self.seen_at > gap

    def lost_since(self, moment: datetime) -> timedelta:
        spans = (end - max(start, moment) for start, end in self.outages if end > moment)
        return sum(spans, timedelta())

    def to_reconnect_since(self, moment: datetime) -> timedelta:
        """Nothing for the rest of an outage: a match that was saved during it has had that time."""
        is_new = any(moment - start <= OUTAGE_AFTER for start, end in self.outages if end > moment)
        return TO_RECONNECT if is_new else timedelta()


@dataclass
class _Process:
    part: Literal["beats", "watches"] | None = None
    known: Record = Record()
    """No outage can be recorded until `OUTAGE_AFTER` its `seen_at`, so it is current till then."""
    announced: Outage | None = None


_process = _Process()


def serve() -> None:
    """For a web process, which must then call `beat` regularly."""
    _process.part, _process.known = "beats", Record()


@worker_init.connect
def watch(**_: Any) -> None:
    """For a worker, which may run while the service is down."""
    _process.part = "watches"


@contextmanager
def watching() -> Iterator[None]:
    """For a command that changes matches. Another program may have called it in its own process."""
    part, _process.part = _process.part, _process.part or "watches"
    try:
        yield
    finally:
        _process.part = part
        if part is None:
            _process.known = Record()


def is_down() -> bool:
    """Whether a worker must hold its timers. One that no web process ever ran beside need not."""
    return _process.part == "watches" and _recorded().is_older_than(HOLD_AFTER)


def known() -> Record:
    """As this process last read it."""
    return _process.known


def current() -> Record:
    """With the outage that is going on, if any. Read it after taking a match's lock."""
    record = _recorded()
    if _process.part == "watches" and record.seen_at and record.is_older_than(OUTAGE_AFTER):
        return Record(record.seen_at, (*record.outages, (record.seen_at, clock.now())))
    return record


def beat() -> None:
    now, last = clock.now(), _process.known
    recent = Uptime.objects.filter(seen_at__gte=now - OUTAGE_AFTER)
    later = Greatest("seen_at", Value(now))  # Another host's clock may be ahead.
    if last.seen_at and not last.is_older_than(OUTAGE_AFTER) and recent.update(seen_at=later):
        _process.known = last = Record(now, last.outages)
    else:
        last = _renew()
    if last.outages and last.outages[-1] != _process.announced:
        _make_due(last.outages[-1][1])
        _process.announced = last.outages[-1]


def _recorded() -> Record:
    last = _process.known
    if _process.part is None or (last.seen_at and not last.is_older_than(HOLD_AFTER)):
        return last
    if _process.part == "beats":
        return _renew()
    row = Uptime.objects.first()
    _process.known = _record_of(row) if row else Record()
    return _process.known


def _renew() -> Record:
    with transaction.atomic():
        row, _ = Uptime.objects.select_for_update().get_or_create(
            pk=1, defaults={"seen_at": clock.now()}
        )
        now = clock.now()  # Read after the wait for the lock.
        if now - row.seen_at > OUTAGE_AFTER:
            outage = [clock.format_time(row.seen_at), clock.format_time(now)]
            row.outages = [*row.outages, outage][-OUTAGES_KEPT:]
            logger.info("No move could be taken from %s to %s. Timers get that back.", *outage)
        row.seen_at = max(now, row.seen_at)
        row.save()
        record = _record_of(row)
        transaction.on_commit(partial(setattr, _process, "known", record))
    return record


def _record_of(row: Uptime) -> Record:
    return Record(row.seen_at, tuple(adapter(list[Outage]).validate_python(row.outages)))


def _make_due(ended_at: datetime) -> None:
    """So that a worker gives the time back now. Whoever holds a match does that anyway."""
    now = clock.now()
    owed = Match.objects.filter(due_at__gt=now, updated_at__lt=ended_at)
    with transaction.atomic():
        Match.objects.filter(pk__in=claim(owed).values("pk")).update(due_at=now)
