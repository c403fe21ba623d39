from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    periodic_jobs = (("games.tasks.sweep", 0.4), ("games.lobby.history.archive", 60))

    def ready(self) -> None:
        import_module("games.lobby.history")
        import_module("games.referee.metrics")
        import_module("games.tasks")
