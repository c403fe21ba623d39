"""A rate limit for what happens too often to ask the database each time."""

import threading
import time
from collections import Counter

from apikit.problems import Problem
from apikit.rates import Rate

STEPS = 100


class Meter:
    """Counts in this process, and writes to the database in steps of a hundredth of the limit.

    So ordinary use never reaches the database, and a flood passes the limit by at most a hundredth
    for each process.
    """

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self._lock = threading.Lock()
        self._unspent: Counter[object] = Counter()
        self._refused_until: dict[object, float] = {}
        self._cleared_at = 0.0

    def count(self, subject: object) -> Problem | None:
        """Returns the refusal, if it is past the limit. Call it outside any transaction."""
        if (wait := self._refused_until.get(subject, 0) - time.monotonic()) > 0:
            return self.rate.refusal(wait)
        if step := self._count_locally(subject):
            try:
                self.rate.spend(subject, step)
            except Problem as problem:
                with self._lock:
                    self._refused_until[subject] = time.monotonic() + (problem.retry_after or 1)
                return problem
        return None

    def _count_locally(self, subject: object) -> int:
        if not self.rate.limit:
            return 0
        (most, seconds), now = self.rate.limit, time.monotonic()
        with self._lock:
            if now > self._cleared_at + seconds:
                self._cleared_at, self._unspent = now, Counter()
                self._refused_until = {
                    one: until for one, until in self._refused_until.items() if until > now
                }
            self._unspent[subject] += 1
            return self._unspent.pop(subject) if self._unspent[subject] >= most // STEPS else 0
