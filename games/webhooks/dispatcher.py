"""The job that sends due deliveries, each on a thread of its own.

Only the task's thread uses the database, so hanging receivers hold no connection to it.
"""

import logging
import threading
from collections import Counter, deque
from collections.abc import Sequence
from uuid import UUID

from django.db import close_old_connections

from apikit import clock
from apikit.db import OUTAGE
from apikit.jobs.job import Job, stopping
from games.webhooks import attempts, sending
from games.webhooks.attempts import Claim, Report
from games.webhooks.models import Delivery

logger = logging.getLogger("games.webhooks.courier")

POLL_SECONDS = 0.15
SECONDS_TO_GATHER = 0.02
BATCH = 50
MOST_AT_ONCE = 256
MOST_FOR_ONE_WEBHOOK = 8
# These slots go one each to webhooks that are not failing, so that slow ones can't take all.
RESERVED = 128

WEBHOOKS = Job("webhooks", logger, POLL_SECONDS, Delivery.objects.all(), due_at="next_attempt_at")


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
            WEBHOOKS.attempt_together(chosen, self._start)
        else:
            self._reported.wait(POLL_SECONDS)

    def _start(self, delivery_ids: Sequence[UUID]) -> None:
        for claim in attempts.begin(delivery_ids):
            threading.Thread(target=self._send, args=(claim,), name="webhook", daemon=True).start()
            self.under_way[claim.webhook_id] += 1

    def _record(self) -> None:
        while self._reports:
            with WEBHOOKS.attempt(self._reports[0].claim.delivery_id):
                attempts.record(self._reports[0])  # It stays queued if the database is away.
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
        due = WEBHOOKS.due().exclude(
            webhook__in=[one for one in taken if not self._has_room(taken, one, failing=False)]
        )
        if _is_crowded(taken):
            due = due.filter(webhook__failing=False)
        oldest = due.values_list("id", "webhook", "webhook__failing")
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


_dispatcher = Dispatcher()


@WEBHOOKS.does
def deliver() -> None:
    """Goes on while attempts are under way, as only this process can record their outcomes."""
    while True:
        try:
            _dispatcher()
        except OUTAGE:
            if not _dispatcher.under_way:
                raise
            close_old_connections()
            stopping.wait(POLL_SECONDS)
        if not _dispatcher.under_way or stopping.wait(SECONDS_TO_GATHER):
            return
