from importlib import import_module

from django.apps import AppConfig

from games.webhooks import addresses


class WebhooksConfig(AppConfig):
    name = "games.webhooks"
    cleanups = (("games.webhooks.expiry.delete_old", 10),)

    def ready(self) -> None:
        addresses.allowed_networks()  # A bad setting stops the start, not the first delivery.
        import_module("games.webhooks.outbox")
