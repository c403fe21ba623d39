"""Celery's part of the settings."""

import hashlib
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config.env import data_dir, database, variables

if CELERY_BROKER_URL := variables.text("CELERY_BROKER_URL"):
    if not CELERY_BROKER_URL.startswith(
        ("redis://", "rediss://", "redis+socket://", "sentinel://", "amqp")
    ):
        raise ImproperlyConfigured("CELERY_BROKER_URL must look like redis://HOST:PORT/0")
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {
        "max_retries": 0,
        "socket_connect_timeout": 2,
        "socket_timeout": 5,
        # A connection that died without a word is replaced after about twice this.
        "health_check_interval": 5,
        # The sweep stands in for a lost task. Redis would keep it, and deliver it an hour late.
        "ack_emulation": False,
    }
    # A worker takes whatever is in its queue, so each database has a queue of its own.
    _name = database.from_url(variables.text("DATABASE_URL"), data_dir.chosen())["NAME"]
    CELERY_TASK_DEFAULT_QUEUE = f"bananamoth.{hashlib.sha256(_name.encode()).hexdigest()[:8]}"
else:
    CELERY_BROKER_URL = "memory://embedded"  # A label only: the transport decides.
    CELERY_BROKER_TRANSPORT = "ops.worker.embedded_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"directory": str(data_dir.chosen() / "broker")}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# Or a Redis that is full or read-only would end the worker, and the periodic jobs with it.
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_IGNORE_RESULT = True
# Without this, Celery connects to the database anew for every task.
CELERY_DB_REUSE_MAX = 100_000
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
# Tasks that wait for their time must not use up a prefetch limit.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_TIMER_PRECISION = 0.1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
