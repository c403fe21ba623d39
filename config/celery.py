import os
from typing import Any

import kombu
from celery import Celery, signals
from celery.app.amqp import AMQP
from django.db import close_old_connections

from config.env import database

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

LONGEST_PAUSE_SECONDS = 4


class _Connection(kombu.Connection):
    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        """The worker's pause between tries would grow to 30 s, and has no setting."""
        return super().ensure_connection(*args, **{"interval_max": LONGEST_PAUSE_SECONDS, **kwargs})


class _Messaging(AMQP):
    Connection = _Connection


app = Celery("bananamoth", amqp=_Messaging)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # Or `current_app` would be this one in this thread only.
app.autodiscover_tasks()
app.steps["worker"].add("ops.worker.scheduler:PeriodicJobs")
signals.worker_init.connect(database.limit_waits)


@signals.task_prerun.connect
def _drop_broken_connections(**_: object) -> None:
    """As Django does before a request. With CELERY_DB_REUSE_MAX, sound connections are kept."""
    close_old_connections()
