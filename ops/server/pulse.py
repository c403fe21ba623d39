"""A web process's threads: they write its counters, the service's uptime, and who has been seen."""

import os
import threading
from collections.abc import Callable
from typing import Any

from games.referee import presence, uptime
from ops.worker.scheduler import METRICS, Step, in_background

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
    begun = threading.Event()

    def beat() -> None:
        try:
            uptime.beat()
        finally:
            begun.set()
        presence.flush()

    with _starting:
        if os.getpid() not in _beating:
            uptime.serve()
            presence.write_later()
            in_background(Step("uptime", beat, uptime.SECONDS_BETWEEN_BEATS))
            in_background(METRICS)  # Apart, as a late beat would count as an outage.
            begun.wait(SECONDS_FOR_FIRST_BEAT)  # So that the first answers know of an outage.
            _beating.add(os.getpid())
