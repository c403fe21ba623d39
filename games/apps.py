from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    periodic_jobs = (("games.timers.sweep", 0.4), ("games.history.shelve", 60))

    def ready(self) -> None:
        import_module("games.history")
        import_module("games.metrics")
        import_module("games.timers")
