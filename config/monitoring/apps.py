from importlib import import_module

from django.apps import AppConfig


class MonitoringConfig(AppConfig):
    name = "config.monitoring"
    periodic_jobs = (
        ("config.monitoring.heartbeat.beat", 3),
        ("config.monitoring.totals.add_own", 5),
    )

    def ready(self) -> None:
        import_module("config.monitoring.worker")
