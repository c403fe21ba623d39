"""Sends due deliveries from the worker, each on a thread of its own and none on Celery's.

Only the periodic job's thread uses the database, so hanging receivers hold no connection to it.
"""

import logging
import threading
from collections import Counter, deque
from uuid import UUID

from apikit import clock
from games.webhooks import attempts, sending
from games.webhooks.attempts import Claim, Report
from games.webhooks.models import Delivery

logger = logging.getLogger("games.webhooks.courier")

POLL_SECONDS = 0.15
BATCH = 50
MOST_AT_ONCE = 256
MOST_FOR_ONE_WEBHOOK = 8
# The last places go one each to webhooks that answered last time, so slow ones can't take all.
RESERVED = 128


class Dispatcher:
    def __init__(self) -> None:
        self.under_way: Counter[UUID] = Counter()
        """Attempts by webhook."""
        self._overloaded: set[UUID] = set()
        """Webhooks that get one attempt at a time, until they answer otherwise."""
        self._reports: deque[Report] = deque()
        self._reported = threading.Event()

    def __call__(self) -> None:
        self._reported.clear()
        self._record()
        if chosen := self._choose():
            for claim in attempts.claim(chosen):
                threading.Thread(
                    target=self._send, args=(claim,), name="webhook", daemon=True
                ).start()
                self.under_way[claim.webhook_id] += 1
        else:
            self._reported.wait(POLL_SECONDS)

    def _record(self) -> None:
        while self._reports:
            attempts.record(self._reports[0])  # Kept for the next round if the database is away.
            report = self._reports.popleft()
            webhook_id = report.claim.webhook_id
            self.under_way -= Counter([webhook_id])
            if report.outcome.is_overloaded:
                self._overloaded.add(webhook_id)
            else:
                self._overloaded.discard(webhook_id)

    def _choose(self) -> list[UUID]:
        """A plain read: an idle worker never takes SQLite's write lock."""
        taken = self.under_way.copy()
        due = Delivery.objects.filter(next_attempt_at__lte=clock.now()).exclude(
            webhook__in=[one for one in taken if not self._has_room(taken, one, failing=False)]
        )
        if _is_crowded(taken):
            due = due.filter(webhook__failing=False)
        oldest = due.order_by("next_attempt_at").values_list("id", "webhook", "webhook__failing")
        chosen = []
        for delivery_id, webhook_id, failing in oldest[:BATCH]:
            if self._has_room(taken, webhook_id, failing):
                taken[webhook_id] += 1
                chosen.append(delivery_id)
        return chosen

    def _has_room(self, taken: Counter[UUID], webhook_id: UUID, failing: bool) -> bool:
        if _is_crowded(taken):
            return taken.total() < MOST_AT_ONCE and not failing and not taken[webhook_id]
        return taken[webhook_id] < (1 if webhook_id in self._overloaded else MOST_FOR_ONE_WEBHOOK)

    def _send(self, claim: Claim) -> None:
        try:
            outcome = sending.send(claim.message)
        except Exception:
            logger.exception("Delivery %s could not be sent.", claim.delivery_id)
            outcome = sending.Outcome(error="interrupted", detail="The server failed.")
        self._reports.append(Report(claim, outcome, clock.now()))
        self._reported.set()


def _is_crowded(taken: Counter[UUID]) -> bool:
    return taken.total() >= MOST_AT_ONCE - RESERVED


dispatch = Dispatcher()
