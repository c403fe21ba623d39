"""Settings of a service that answers a batch of moves, and only then commits it."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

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

        def write(requests, answers):
            try:
                with transaction.atomic():
                    answers.set_result(serve(requests))
                    time.sleep(SECONDS_TO_COMMIT)
            except Exception:
                connection.close()
                if not answers.done():
                    answers.set_result({})

        def serve_early(requests):
            writer.submit(write, requests, answers := Future())
            return answers.result()

        actions.serve = serve_early


INSTALLED_APPS = [*INSTALLED_APPS, f"{__name__}.Fault"]
