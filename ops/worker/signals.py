"""Sets the Celery worker up, however it was started."""

import sys
import warnings

from celery import signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from django.db import close_old_connections
from django.utils.module_loading import import_string

# Celery's warning against root concerns pickled messages, which we don't accept.
warnings.filterwarnings("ignore", category=SecurityWarning)
# It asks for a setting that we have made, each time that the broker goes away.
warnings.filterwarnings("ignore", r"\s*In Celery 5.1 we introduced", CPendingDeprecationWarning)


@signals.worker_init.connect
def _set_up(**_: object) -> None:
    # After each query a timer must get the GIL back from a task that computes, such as ratings.
    sys.setswitchinterval(0.0005)


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """That anything is connected here tells Celery to leave the loggers alone."""


@signals.task_prerun.connect
def _drop_broken_connections(**_: object) -> None:
    """As Django does before a request. With CELERY_DB_REUSE_MAX, sound connections are kept."""
    close_old_connections()


@signals.worker_shutdown.connect
def _add_last_counts(**_: object) -> None:
    import_string("ops.monitoring.totals.try_to_add_own")()  # This module loads before the models.
