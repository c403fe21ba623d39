"""Sums every process's counters and histograms in the database.

So any web process on any host reports the whole service, its workers included, and a restart resets
nothing. The library's own way of sharing them, through mapped files, covers one host only, and
kills a process that touches a new page on a full disk.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress

from django.db import Error, connection, transaction
from prometheus_client import Metric

from apikit.metrics import COUNTED
from ops.monitoring.models import Total

SECONDS_BETWEEN_TOTALS = 5

_ADD = """
INSERT INTO monitoring_total AS held (series, value) VALUES (%s, %s)
ON CONFLICT (series) DO UPDATE SET value = held.value + excluded.value
"""
_added: dict[str, float] = {}
_adding = threading.Lock()


def add_own() -> None:
    """Add what this process has counted since the last time. An idle one writes nothing."""
    with _adding:
        counted = _counted()
        # Sorted, so that two processes lock their rows in the same order.
        changes = sorted(
            (series, value - _added.get(series, 0))
            for series, value in counted.items()
            if value != _added.get(series)
        )
        if changes:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.executemany(_ADD, changes)
            _added.update(counted)


def try_to_add_own() -> None:
    """If the database is away, the counts wait for the next time."""
    try:
        add_own()
    except Error:
        with suppress(Error):
            connection.close()


def of_all() -> Iterator[Metric]:
    metrics = {one.name: Metric(one.name, one.documentation, one.type) for one in COUNTED.collect()}
    rows = [(*json.loads(row.series), row.value) for row in Total.objects.all()]
    for name, sample, labels, value in sorted(rows, key=lambda row: _sort_key(*row[1:3])):
        if name in metrics:  # Another release may have counted other things.
            metrics[name].add_sample(sample, labels, value)
    yield from metrics.values()


def _counted() -> dict[str, float]:
    return {
        json.dumps([metric.name, sample.name, sample.labels], sort_keys=True): sample.value
        for metric in COUNTED.collect()
        for sample in metric.samples
        if not sample.name.endswith("_created")
    }


def _sort_key(sample: str, labels: dict[str, str]) -> tuple[object, ...]:
    """The format wants the buckets of one histogram together, and rising."""
    others = [value for name, value in labels.items() if name != "le"]
    return others, sample, float(labels.get("le", 0))
