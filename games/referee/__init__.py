"""Reads, locks, judges and writes a match. Every change goes through a `Sitting`."""

from games.referee.locking import (
    Attempt,
    act,
    act_together,
    catch_up,
    catch_up_free,
    lock_free_matches,
    locked,
)

__all__ = [
    "Attempt",
    "act",
    "act_together",
    "catch_up",
    "catch_up_free",
    "lock_free_matches",
    "locked",
]
