"""A fair lock for the writers of one SQLite file, across threads and processes.

Left to itself SQLite has waiting writers sleep and try again, and an unlucky one waits for seconds.
It also lets a commit's checkpoint run beside the next commit, which before 3.51.3 can lose that
commit (the "WAL-reset bug"). This lock is held until the checkpoint is over.
"""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import OperationalError

SECONDS_BETWEEN_TRIES = 0.001
_TIMED_OUT = "timed out in the queue of SQLite's writers"

_queues: dict[str, threading.Lock] = {}


@contextmanager
def write_lock(database: str, seconds: float) -> Iterator[None]:
    give_up_at = time.monotonic() + seconds
    queue = _queues.setdefault(database, threading.Lock())
    if not queue.acquire(timeout=seconds):
        raise OperationalError(_TIMED_OUT)
    with ExitStack() as stack:
        stack.callback(queue.release)
        # A waiting process holds the gate. Without it, the process that has just released the lock
        # would retake it before the waiting one polls again.
        with _locked(f"{database}-gate", give_up_at):
            stack.enter_context(_locked(f"{database}-turn", give_up_at))
        yield


@contextmanager
def _locked(path: str, give_up_at: float) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            # Not the database itself: closing any descriptor of that drops SQLite's own locks.
            file = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
        except OSError as error:
            raise OperationalError(f"can't open {error.filename}: {error.strerror}") from None
        stack.callback(os.close, file)
        while not _try_to_lock(file):
            if time.monotonic() >= give_up_at:
                raise OperationalError(_TIMED_OUT)
            time.sleep(SECONDS_BETWEEN_TRIES)
        stack.callback(fcntl.flock, file, fcntl.LOCK_UN)  # A forked child may share the descriptor.
        yield


def _try_to_lock(file: int) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
