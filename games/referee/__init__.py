"""Reads, locks, judges and writes a match. Every change goes through a `Sitting`."""

from games.referee.locking import act, catch_up, lock_all, locked, read_restored

__all__ = ["act", "catch_up", "lock_all", "locked", "read_restored"]
