"""The one door to a match: it takes the lock, applies what is overdue, and yields a `Sitting`."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from uuid import UUID

from django.db import OperationalError, transaction

from apikit.problems import NOT_FOUND, Problem
from games.engine.protocol import Action
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot, find, lock_if_free, snapshots

logger = logging.getLogger("games.referee")

CAUGHT_UP_TOGETHER = 20


@contextmanager
def locked(
    match_id: UUID, user_id: UUID | None = None, *, refuses_first: bool = False
) -> Iterator[Sitting]:
    """Lock a match, apply what is overdue, and save what the block changes.

    A `Problem` undoes the block and is raised after the commit, so that a deadline applied on
    the way is kept. A block that writes nothing before it refuses may say `refuses_first`, which
    spares a savepoint. `user_id` is the caller, whose membership is loaded even as a spectator.
    """
    refusal = None
    with transaction.atomic(savepoint=False):
        if snapshot := find(match_id, user_id, lock=True):
            sitting = Sitting(snapshot)
            sitting.catch_up()
            sitting.save()
            try:
                with nullcontext() if refuses_first else transaction.atomic():
                    yield sitting
                    sitting.save()
            except Problem as problem:
                refusal = problem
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


@dataclass(frozen=True, slots=True)
class Attempt:
    user_id: UUID
    action: Action


def lock_free_matches(match_ids: list[UUID]) -> list[Sitting]:
    """Inside a transaction, lock those of the matches that nobody else holds, without waiting."""
    return [Sitting(snapshot) for snapshot in snapshots(lock_if_free(match_ids))]


def act_together(sittings: list[Sitting], attempts: Mapping[UUID, Attempt]) -> list[Sitting]:
    """`act` for many matches, with one write. Returns those whose attempt was accepted."""
    _catch_up_together(sittings)
    moved = []
    for sitting in sittings:
        if attempt := attempts.get(sitting.match.pk):
            with suppress(Problem):
                viewer = sitting.snapshot.viewer(attempt.user_id)
                sitting.act(viewer, attempt.action, attempt.user_id)
                moved.append(sitting)
    Sitting.save_all(moved)
    return moved


def catch_up_free(match_ids: list[UUID]) -> list[UUID]:
    """`catch_up` for many matches, without waiting for any. Returns those that others hold."""
    held: list[UUID] = []
    for first in range(0, len(match_ids), CAUGHT_UP_TOGETHER):
        batch = match_ids[first : first + CAUGHT_UP_TOGETHER]
        try:
            with transaction.atomic():
                sittings = lock_free_matches(batch)
                _catch_up_together(sittings)
            held += set(batch) - {sitting.match.pk for sitting in sittings}
        except OperationalError:
            raise
        except Exception:
            if len(batch) == 1:
                logger.exception("Match %s could not be advanced; the others go on.", batch[0])
            else:
                held += (one for match_id in batch for one in catch_up_free([match_id]))
    return held


def _catch_up_together(sittings: list[Sitting]) -> None:
    for sitting in sittings:
        sitting.catch_up()
    Sitting.save_all(sittings)
