"""Joins the Celery worker to the logs and the metrics."""

from celery import signals

from ops.monitoring import totals


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """That anything is connected here tells Celery to leave the loggers alone."""


@signals.worker_shutdown.connect
def _add_last_counts(**_: object) -> None:
    totals.try_to_add_own()
