"""Settings of a service that forgets every Idempotency-Key."""

from uuid import uuid4

from django.apps import AppConfig

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS


class Fault(AppConfig):
    name = "tests.drill.planted"

    def ready(self):
        from apikit import idempotency

        blank = idempotency.blank
        idempotency.blank = lambda user, path, key, body: blank(user, path, str(uuid4()), body)


INSTALLED_APPS = [*INSTALLED_APPS, f"{__name__}.Fault"]
