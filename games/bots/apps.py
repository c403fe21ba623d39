from importlib import import_module

from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "games.bots"
    periodic_jobs = (("games.bots.playing.move_due", 0.1),)

    def ready(self) -> None:
        import_module("games.bots.receivers")
