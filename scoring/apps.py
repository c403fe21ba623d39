from importlib import import_module

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "scoring"
    periodic_jobs = (("scoring.follower.catch_up", 0.5),)

    def ready(self) -> None:
        import_module("scoring.chores")
