from django.apps import AppConfig


class ApikitConfig(AppConfig):
    name = "apikit"
    periodic_jobs = (
        ("apikit.idempotency.delete_expired", 600),
        ("apikit.rates.delete_refilled", 600),
    )
