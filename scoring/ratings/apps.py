from importlib import import_module

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "scoring.ratings"
    label = "scoring"
    periodic_jobs = (("scoring.ratings.updater.catch_up", 0.5),)

    def ready(self) -> None:
        import_module("scoring.ratings.backlog")
