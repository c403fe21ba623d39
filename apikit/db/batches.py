"""Long writes in short transactions, so that moves get the lock in between."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from apikit.jobs.job import stopping

BATCH = 500
LONGEST_REST_SECONDS = 0.1


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while not stopping.is_set() and (batch := list(rows.values_list("pk", flat=True)[:BATCH])):
        with yielding_to_writers(), transaction.atomic():
            rows.filter(pk__in=batch).delete()


@contextmanager
def yielding_to_writers() -> Iterator[None]:
    """Sleeps as long as the block took, so that a job does not keep SQLite's one lock busy."""
    begun = time.monotonic()
    yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(min(time.monotonic() - begun, LONGEST_REST_SECONDS))
