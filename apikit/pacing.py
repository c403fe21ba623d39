"""For what a loop should do only now and then, such as logging that an outage goes on."""

import time


class AtMostEvery:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._next_at = 0.0

    def is_due(self) -> bool:
        """True the first time, and then once in each such span."""
        if (now := time.monotonic()) < self._next_at:
            return False
        self._next_at = now + self._seconds
        return True
