from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "privacy"
    periodic_jobs = (
        ("privacy.erasure.finish_all", 5),
        ("privacy.expiry.delete_unused_guests", 60 * 60),
        ("privacy.expiry.delete_expired_sessions", 60 * 60),
    )
