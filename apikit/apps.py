from django.apps import AppConfig


class ApikitConfig(AppConfig):
    name = "apikit"
    periodic_jobs = (
        ("apikit.idempotency.forget_expired", 600),
        ("apikit.rates.forget_whole", 600),
    )
