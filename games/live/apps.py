from importlib import import_module

from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "games.live"
    cleanups = (("games.live.leases.purge", 10),)

    def ready(self) -> None:
        import_module("games.live.pubsub")
