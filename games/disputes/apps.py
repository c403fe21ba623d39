from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DisputesConfig(AppConfig):
    name = "games.disputes"

    def ready(self) -> None:
        import_module("games.disputes.listing")
        import_module("games.disputes.remedies")
        post_migrate.connect(import_module("games.disputes.reviewers").create_group, sender=self)
