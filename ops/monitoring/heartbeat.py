"""Workers show that they live by writing to the database."""

import os
import socket
from datetime import timedelta

from django.db import transaction

from apikit import clock
from ops.monitoring.models import Heartbeat

TIMEOUT = timedelta(seconds=10)


def beat() -> None:
    now = clock.now()
    with transaction.atomic():
        name = f"{socket.gethostname()} {os.getpid()}"
        if not Heartbeat.objects.filter(worker=name).update(at=now):
            Heartbeat.objects.filter(at__lt=now - timedelta(days=1)).delete()
            Heartbeat.objects.create(worker=name, at=now)


def living_workers() -> int:
    return Heartbeat.objects.filter(at__gt=clock.now() - TIMEOUT).count()
