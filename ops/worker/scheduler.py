"""Runs each app's `periodic_jobs` in the Celery worker, each on a thread of its own.

They do not pass through the broker, as beat's would, so they go on while it is down, and a slow
one can't hold up another. Every worker runs them all: a job must be safe to run twice at once.
"""

import logging
import threading
from collections.abc import Callable
from typing import Any

from celery import bootsteps
from django.apps import apps
from django.db import InterfaceError, OperationalError, close_old_connections, connections
from django.utils.module_loading import import_string

from apikit.pacing import AtMostEvery

logger = logging.getLogger("config.periodic")

SECONDS_AFTER_FAILURE = 2
# Short, as often only one connection was lost, and a deadline may be waiting for the sweep.
SECONDS_AFTER_DATABASE_FAILURE = 0.4
LOG_EVERY_SECONDS = 10


class PeriodicJobs(bootsteps.StartStopStep):
    def __init__(self, worker: Any, **options: Any) -> None:
        super().__init__(worker, **options)
        self._stopping = threading.Event()

    def start(self, parent: Any) -> None:
        for app in apps.get_app_configs():
            for path, seconds in getattr(app, "periodic_jobs", ()):
                arguments = (path, import_string(path), seconds)
                threading.Thread(
                    target=self._repeat, args=arguments, name=path, daemon=True
                ).start()

    def stop(self, parent: Any) -> None:
        self._stopping.set()

    def _repeat(self, path: str, job: Callable[[], object], seconds: float) -> None:
        complaint = AtMostEvery(LOG_EVERY_SECONDS)
        while not self._stopping.is_set():
            pause = max(seconds, SECONDS_AFTER_FAILURE)
            try:
                job()
                pause = seconds
            except (OperationalError, InterfaceError) as error:
                pause = max(seconds, SECONDS_AFTER_DATABASE_FAILURE)
                if complaint.is_due():
                    logger.error("%s can't use the database: %s", path, error)
            except Exception:
                logger.exception("%s failed.", path)
            if seconds >= 60:
                connections.close_all()  # A rare job does not hold a connection meanwhile.
            close_old_connections()
            self._stopping.wait(pause)
