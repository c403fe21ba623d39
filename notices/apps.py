from importlib import import_module

from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "notices"
    cleanups = (("notices.expiry.delete_old", 10), ("notices.expiry.delete_orphans", 24 * 60))

    def ready(self) -> None:
        import_module("notices.causes")
        import_module("notices.invitations")
        import_module("games.live.pubsub").POLLED["notices_notice"] = "user_id"
