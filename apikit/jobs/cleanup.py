"""The job that calls each app's `cleanups`: pairs of a function's path and its minutes."""

import logging
import time
from datetime import timedelta

from django.apps import apps
from django.utils.module_loading import import_string

from apikit import clock
from apikit.db.batches import delete_in_batches
from apikit.jobs.job import Job
from apikit.models import Failure

CLEANUP = Job("cleanup", logging.getLogger("config.periodic"), every=60)

_next_at: dict[str, float] = {}


@CLEANUP.does
def clean_up() -> None:
    began = time.monotonic()
    for app in apps.get_app_configs():
        for path, minutes in getattr(app, "cleanups", ()):
            if began >= _next_at.get(path, 0):
                with CLEANUP.attempt(path):
                    import_string(path)()
                _next_at[path] = began + 60 * minutes - CLEANUP.every / 2


def delete_old_failures() -> None:
    """A row that has not failed for a day is reported again if it does."""
    delete_in_batches(Failure.objects.filter(retry_at__lt=clock.now() - timedelta(days=1)))
