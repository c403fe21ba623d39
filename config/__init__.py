"""Wiring only: settings, URLs, the web and worker processes, and the command that runs them."""

from config.celery import app as celery_app

__all__ = ["celery_app"]
