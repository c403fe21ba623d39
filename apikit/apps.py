from django.apps import AppConfig


class ApikitConfig(AppConfig):
    name = "apikit"
    cleanups = (
        ("apikit.idempotency.delete_expired", 10),
        ("apikit.rates.delete_refilled", 10),
        ("apikit.jobs.cleanup.delete_old_failures", 60),
    )

    def ready(self) -> None:
        from apikit.db import typed_lookups

        typed_lookups.register()
