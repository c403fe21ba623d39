"""A web process's thread that renews the service's uptime, and writes who has been seen."""

import logging
import os
import threading
import time
from collections.abc import Callable
from typing import Any

from django.db import close_old_connections

from apikit.pacing import AtMostEvery
from games.referee import presence, uptime

logger = logging.getLogger(__name__)

SECONDS_FOR_FIRST_BEAT = 1

_starting = threading.Lock()
_beating: set[int] = set()


def with_pulse(application: Callable[..., Any]) -> Callable[..., Any]:
    """It starts with the first call, not on import: a server may fork after importing."""

    def pulsing(*arguments: Any) -> Any:
        start()
        return application(*arguments)

    return pulsing


def start() -> None:
    if os.getpid() in _beating:
        return
    with _starting:
        if os.getpid() not in _beating:
            uptime.serve()
            presence.write_later()
            begun = threading.Event()
            threading.Thread(target=_beat_forever, args=(begun,), name="pulse", daemon=True).start()
            begun.wait(SECONDS_FOR_FIRST_BEAT)  # So that the first answers know of an outage.
            _beating.add(os.getpid())


def _beat_forever(begun: threading.Event) -> None:
    failure_log = AtMostEvery(seconds=10)
    while True:
        try:
            uptime.beat()
            presence.flush()
        except Exception as error:
            if failure_log.is_due():
                logger.warning("The service's uptime could not be renewed: %s", error)
            close_old_connections()
        begun.set()
        time.sleep(uptime.SECONDS_BETWEEN_BEATS)
