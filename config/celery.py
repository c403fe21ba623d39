import os

from celery import Celery, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("bananamoth")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.steps["worker"].add("config.periodic:PeriodicJobs")


@signals.task_prerun.connect
def _drop_broken_connections(**_: object) -> None:
    """As Django does before a request. With CELERY_DB_REUSE_MAX, sound connections are kept."""
    close_old_connections()
