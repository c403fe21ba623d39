import logging
from importlib import import_module

from django.apps import AppConfig
from django.conf import settings

logger = logging.getLogger("config.monitoring.apps")

SECONDS_BETWEEN_TOTALS = 5


class MonitoringConfig(AppConfig):
    name = "ops.monitoring"
    periodic_jobs = (
        ("ops.monitoring.heartbeat.beat", 3),
        ("ops.monitoring.totals.add_own", SECONDS_BETWEEN_TOTALS),
    )

    def ready(self) -> None:
        import_module("ops.monitoring.worker")
        for warning in settings.ENVIRONMENT_WARNINGS:
            logger.warning(warning)
