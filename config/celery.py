import os
from typing import Any

import kombu
from celery import Celery, signals
from celery.app.amqp import AMQP

import ops.worker.signals  # noqa: F401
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
app.steps["worker"].add("ops.worker.scheduler:Scheduler")
signals.worker_init.connect(database.limit_waits)
