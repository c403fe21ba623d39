"""Keeps `Member.seen_at`, by which a seat stays ready and a host stays the host."""

from collections import deque
from datetime import datetime, timedelta

from django.db import transaction

from apikit import clock
from apikit.jobs.job import claim
from games.models import Member

PRECISION = timedelta(seconds=1)

_is_buffering = False
_unwritten: deque[int] = deque(maxlen=100_000)


def write_later() -> None:
    """For a web process, which must then call `flush` regularly. A request then writes nothing."""
    global _is_buffering
    _is_buffering = True


def note(member: Member | None) -> None:
    if member is None or member.role == "spectator":
        return
    now = clock.now()
    if member.seen_at is None or now - member.seen_at >= PRECISION:
        member.seen_at = now
        if _is_buffering:
            _unwritten.append(member.pk)
        else:
            _write({member.pk}, now)


def flush() -> None:
    if members := {_unwritten.popleft() for _ in range(len(_unwritten))}:
        _write(members, clock.now())


def _write(members: set[int], now: datetime) -> None:
    """It waits for no lock: a member that is held is being written by its own stream."""
    with transaction.atomic(savepoint=False):
        free = claim(Member.objects.filter(pk__in=members)).values("pk")
        Member.objects.filter(pk__in=free).update(seen_at=now)
