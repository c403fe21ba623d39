from importlib import import_module

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "scoring.ratings"
    label = "scoring"

    def ready(self) -> None:
        import_module("scoring.ratings.backlog")
        import_module("scoring.ratings.tallies")
