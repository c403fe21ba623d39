"""Workers show that they live by writing to the database."""

import os
import socket
from datetime import timedelta

from apikit import clock
from ops.monitoring.models import Heartbeat

SECONDS_BETWEEN_BEATS = 3
TIMEOUT = timedelta(seconds=10)


def beat(queues: list[str]) -> None:
    name, now = f"{socket.gethostname()} {os.getpid()}", clock.now()
    columns = {"at": now, "queues": " ".join(queues)}
    if not Heartbeat.objects.filter(worker=name).update(**columns):
        Heartbeat.objects.filter(at__lt=now - timedelta(days=1)).delete()
        Heartbeat.objects.create(worker=name, **columns)


def living_workers() -> list[list[str]]:
    """The queues of each."""
    living = Heartbeat.objects.filter(at__gt=clock.now() - TIMEOUT)
    return [queues.split() for queues in living.values_list("queues", flat=True)]
