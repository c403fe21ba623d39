import logging

from django.apps import AppConfig
from django.conf import settings

logger = logging.getLogger("config.monitoring.apps")


class MonitoringConfig(AppConfig):
    name = "ops.monitoring"

    def ready(self) -> None:
        for warning in settings.ENVIRONMENT_WARNINGS:
            logger.warning(warning)
