"""Counts the moves that commit, and how late the timers are."""

from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from prometheus_client import Counter, Histogram

from apikit.metrics import COUNTED, SECONDS
from games import signals
from games.models import Move
from games.referee.sitting import Sitting

MOVES = Counter("bananamoth_moves", "Committed moves.", ["game", "kind"], registry=COUNTED)
LATENESS = Histogram(
    "bananamoth_timer_lateness_seconds",
    "From a deadline to the move that its timer made.",
    buckets=SECONDS,
    registry=COUNTED,
)


@receiver(signals.match_saved)
def _count_after_commit(sitting: Sitting, moves: list[Move], **_: Any) -> None:
    if moves:
        due_at, late = sitting.saved_due_at, None
        # A match that everyone has left runs its timers out early, which is not lateness.
        if moves[0].kind == "timeout" and due_at and due_at <= sitting.now:
            late = (sitting.now - due_at).total_seconds()
        transaction.on_commit(partial(_count, sitting.match.game, moves, late))


def _count(game: str, moves: list[Move], late: float | None) -> None:
    for move in moves:
        MOVES.labels(game, move.kind).inc()
    if late is not None:
        LATENESS.observe(late)
