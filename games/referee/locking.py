"""Locks matches, applies their overdue deadlines, and hands each over as a `Sitting`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.suspension import Refused
from apikit.db import OUTAGE
from apikit.db.compiled import Compiled
from apikit.jobs.job import claim
from apikit.problems import NOT_FOUND, Problem
from games.engine.protocol import Action
from games.models import Match
from games.referee import presence, uptime
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot, read, snapshots


def lock_all(
    match_ids: list[UUID],
    readers: list[UUID],
    *,
    wait: bool,
    arrivals: Mapping[UUID, datetime] | None = None,
) -> dict[UUID, Sitting]:
    """Call it in a transaction. Without `wait`, it leaves out the matches that others hold.

    `readers` are users whose membership is loaded even if they are spectators. `arrivals` tell, by
    match, when the action to be judged reached the server.
    """
    matches = (_lock if wait else _claim)(match_ids) if match_ids else []
    sittings = {one.match.pk: Sitting(one) for one in snapshots(matches, *readers)}
    record = uptime.current() if sittings else uptime.Record()
    for match_id, sitting in sittings.items():
        sitting.give_back_outages(record)
        if arrivals:
            sitting.judge_as_of(arrivals[match_id])
        sitting.catch_up()
    Sitting.save_all(sittings.values())
    return sittings


@contextmanager
def locked(
    match_id: UUID | str, user_id: UUID | None = None, *, refuses_first: bool = False
) -> Iterator[Sitting]:
    """Lock a match, apply what is overdue, and save what the block changes.

    A `Problem` or an admin's `Refused` undoes the block and is raised after the commit, so that a
    deadline applied on the way is kept. A block that writes nothing before it refuses may say
    `refuses_first`, which spares a savepoint. `user_id` is the caller.
    """
    refusal: Exception | None = None
    with transaction.atomic(savepoint=False):
        if found := lock_all([UUID(str(match_id))], [user_id] if user_id else [], wait=True):
            [sitting] = found.values()
            presence.note(sitting.snapshot.member(user_id) if user_id else None)
            try:
                with nullcontext() if refuses_first else transaction.atomic():
                    yield sitting
                    sitting.save()
            except (Problem, Refused) as refused:
                refusal = refused
        else:
            refusal = Problem(NOT_FOUND)
    if refusal:
        raise refusal


def act(match_id: UUID, user_id: UUID, action: Action) -> Snapshot:
    with locked(match_id, user_id, refuses_first=True) as sitting:
        sitting.act(sitting.snapshot.viewer(user_id), action, user_id)
    return sitting.snapshot


def catch_up(match_id: UUID) -> None:
    with locked(match_id, refuses_first=True):
        pass


def read_restored(match_id: UUID, user_id: UUID) -> Snapshot:
    """After an outage, a client that comes back before the worker sees its time given back."""
    seen = read(match_id, user_id)
    if seen.match.has_ended or not uptime.known().lost_since(seen.match.updated_at):
        return seen
    seen.viewer(user_id)
    with suppress(*OUTAGE):  # Reading works on a full disk.
        catch_up(match_id)
    return read(match_id, user_id)


@Compiled
def _lock(match_ids: list[UUID], /) -> QuerySet[Match]:
    # NO KEY UPDATE, so that rows which refer to the match can be written meanwhile.
    return Match.objects.select_for_update(no_key=True).filter(pk__in=match_ids).order_by("pk")


@Compiled
def _claim(match_ids: list[UUID], /) -> QuerySet[Match]:
    return claim(Match.objects.filter(pk__in=match_ids))
