"""Rate limits that all processes share, through the database.

A limit of N in T seconds lets N pass at once, and gives one back every T / N seconds. A subject's
row holds the time at which its allowance is full again.
"""

import math
import time
from dataclasses import dataclass
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import F, QuerySet
from django.utils.crypto import salted_hmac

from apikit.db.compiled import Compiled
from apikit.models import Allowance
from apikit.problems import Problem, Reason

MICROSECONDS = 1_000_000

# If the clock was put back, this counts from `spent_at`, so that nobody is locked out.
_USED = "held.whole_at - CASE WHEN held.spent_at > %(now)s THEN held.spent_at ELSE %(now)s END"
# One statement, so that two processes can't both take the last of an allowance.
_SPEND = f"""
INSERT INTO apikit_allowance AS held (digest, spent_at, whole_at)
VALUES (%(digest)s, %(now)s, %(now)s + %(cost)s)
ON CONFLICT (digest) DO UPDATE
SET spent_at = %(now)s,
    whole_at = %(now)s + %(cost)s + CASE WHEN {_USED} > 0 THEN {_USED} ELSE 0 END
WHERE {_USED} + %(cost)s <= %(span)s
"""


@dataclass(frozen=True)
class Rate:
    """`name` is a key of `settings.RATES`. A subject is whatever is counted: an id, an address."""

    name: str
    reason: Reason

    @property
    def limit(self) -> tuple[int, int] | None:
        """How many, in how many seconds."""
        limit: tuple[int, int] | None = settings.RATES[self.name]
        return limit

    def check(self, subject: object, count: int = 1) -> None:
        """Refuse unless that many are left. Only reads, so a flood costs no writes."""
        if self.limit:
            cost, span = self._microseconds(count)
            for held in _allowance(self._digest(subject)):
                if (wait := held.whole_at - max(held.spent_at, _now()) + cost - span) > 0:
                    raise self.refusal(wait / MICROSECONDS)

    def spend(self, subject: object, count: int = 1) -> None:
        """Take that many, or refuse. Inside a transaction, it stands or falls with the rest."""
        if not self.limit:
            return
        self.check(subject, count)
        (cost, span), now = self._microseconds(count), _now()
        digest = Allowance._meta.pk.get_db_prep_value(self._digest(subject), connection)
        with connection.cursor() as cursor:
            cursor.execute(_SPEND, {"digest": digest, "now": now, "cost": cost, "span": span})
            if not cursor.rowcount:
                raise self.refusal(cost / MICROSECONDS)

    def refund(self, subject: object) -> None:
        """Give one back, for a limit that counts only the attempts that fail."""
        if self.limit:
            held = Allowance.objects.filter(pk=self._digest(subject))
            held.update(whole_at=F("whole_at") - self._microseconds(1)[0])

    def reset(self, subject: object) -> None:
        Allowance.objects.filter(pk=self._digest(subject)).delete()

    def refusal(self, seconds_to_wait: float) -> Problem:
        seconds = max(1, math.ceil(seconds_to_wait))
        return Problem(self.reason, retry_after=seconds, seconds=seconds)

    def _microseconds(self, count: int) -> tuple[int, int]:
        """What that many cost, and what the whole allowance is worth."""
        assert self.limit
        most, seconds = self.limit
        return seconds * MICROSECONDS // most * count, seconds * MICROSECONDS

    def _digest(self, subject: object) -> UUID:
        """Keyed, so that the table tells nobody's address or mistyped username."""
        keyed = salted_hmac(f"rate {self.name}", str(subject), algorithm="sha256")
        return UUID(bytes=keyed.digest()[:16])


@Compiled
def _allowance(digest: UUID, /) -> QuerySet[Allowance]:
    return Allowance.objects.filter(pk=digest)


def delete_refilled() -> None:
    Allowance.objects.filter(whole_at__lte=_now()).delete()


def _now() -> int:
    return time.time_ns() // 1000
