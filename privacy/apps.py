from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PrivacyConfig(AppConfig):
    name = "privacy"
    cleanups = (
        ("privacy.expiry.delete_unused_guests", 60),
        ("privacy.expiry.delete_expired_sessions", 60),
        ("privacy.transfers.delete_expired", 60),
        ("privacy.redaction.forgetting.settle_all", 1),
        ("privacy.redaction.copies.finish_all", 1),
    )

    def ready(self) -> None:
        import_module("privacy.redaction.forgetting")
        create_group = import_module("privacy.redaction.redacting").create_group
        post_migrate.connect(create_group, sender=self)
