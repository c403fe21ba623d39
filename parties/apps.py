from importlib import import_module

from django.apps import AppConfig


class PartiesConfig(AppConfig):
    name = "parties"
    cleanups = (("parties.closing.close_forgotten", 1),)

    def ready(self) -> None:
        import_module("parties.invitations")
        import_module("parties.receivers")
