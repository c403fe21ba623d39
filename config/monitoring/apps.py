import logging
from importlib import import_module

from django.apps import AppConfig

from config import environment

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TOTALS = 5


class MonitoringConfig(AppConfig):
    name = "config.monitoring"
    periodic_jobs = (
        ("config.monitoring.heartbeat.beat", 3),
        ("config.monitoring.totals.add_own", SECONDS_BETWEEN_TOTALS),
    )

    def ready(self) -> None:
        import_module("config.monitoring.worker")
        for complaint in environment.unread():
            logger.warning(complaint)
