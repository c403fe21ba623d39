"""Settings of a service that answers a batch of moves, and only then commits it."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from django.apps import AppConfig

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

SECONDS_TO_COMMIT = 0.05


class Fault(AppConfig):
    name = "tests.drill.planted"

    def ready(self):
        from django.db import connection, transaction

        from games.api import actions

        serve, writer = actions.serve, ThreadPoolExecutor(1)

        def write(requests, wait, answered):
            try:
                with transaction.atomic():
                    serve(requests, wait=wait)
                    answered.set()
                    time.sleep(SECONDS_TO_COMMIT)
            except Exception:
                connection.close()
                if not answered.is_set():
                    serve(requests, wait=wait)
                    answered.set()

        def serve_early(requests, *, wait):
            writer.submit(write, requests, wait, answered := threading.Event())
            answered.wait()

        actions.serve = serve_early


INSTALLED_APPS = [*INSTALLED_APPS, f"{__name__}.Fault"]
