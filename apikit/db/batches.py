"""Long chores that leave room for the moves."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

BATCH = 500
LONGEST_REST_SECONDS = 0.1


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        with yielding_to_writers(), transaction.atomic():
            rows.filter(pk__in=batch).delete()


@contextmanager
def yielding_to_writers() -> Iterator[None]:
    """Rests as long as the block took, so that a chore does not keep SQLite's one lock busy."""
    begun = time.monotonic()
    yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(min(time.monotonic() - begun, LONGEST_REST_SECONDS))
