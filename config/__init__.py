"""Wiring only: settings, URLs, and the entry points of the web server, the worker and the CLI."""

import apikit.aliases  # noqa: F401
from config.celery import app as celery_app

__all__ = ["celery_app"]
