"""The supervisor, which keeps the web servers and the worker running."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from celery import current_app
from django.conf import settings

logger = logging.getLogger("config.processes")

SECONDS_AFTER_REQUESTS = 3
SECONDS_BEFORE_RESTART = 1
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

Target = Callable[[], None]


def run_web(listener: socket.socket) -> None:
    from ops.server import web  # This module is loaded before Django is set up.

    web.run(listener)


def run_worker(queues: list[str]) -> None:
    flags = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    current_app.worker_main(["--quiet", "worker", *flags, "--queues", ",".join(queues)])


def supervise(targets: dict[str, Target], listener: socket.socket | None = None) -> None:
    """Run each target in a process, start it again if it dies, and end them all on a signal.

    `listener` is the web servers' socket. It stays open while one of them is replaced, and closes
    as soon as a stop begins, so that new clients are turned away rather than kept waiting.
    """
    if listener and "worker" in targets:
        targets = {**targets, "worker": partial(_without, listener, targets["worker"])}
    stopping = threading.Event()
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())
    children = {name: _spawn(name, target) for name, target in targets.items()}
    while not stopping.is_set():
        wait([child.sentinel for child in children.values()], timeout=0.2)
        for name, child in children.items():
            if not child.is_alive() and not stopping.wait(SECONDS_BEFORE_RESTART):
                logger.error(
                    "The %s process ended with status %s; starting it again.", name, child.exitcode
                )
                children[name] = _spawn(name, targets[name])
    if listener:
        listener.close()
    for child in children.values():
        child.terminate()
    give_up_at = time.monotonic() + settings.SHUTDOWN_SECONDS + SECONDS_AFTER_REQUESTS
    for child in children.values():
        child.join(max(0, give_up_at - time.monotonic()))
        child.kill()


def _without(listener: socket.socket, target: Target) -> None:
    listener.close()
    target()


def _spawn(name: str, target: Target) -> BaseProcess:
    # Forked, so that Django is loaded once and the worker is up as soon as the web server.
    child = multiprocessing.get_context("fork").Process(
        target=_run_child, args=(target, os.getpid()), name=name
    )
    child.start()
    return child


def _run_child(target: Target, supervisor: int) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    # A terminal that closes tells all its processes, and the supervisor then stops them in order.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    # Python would print these as they are, past the formatter that keeps secrets out.
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logger.error(
        "A thread failed.", exc_info=failure.exc_value
    )
    # What is loaded by now lives for ever, and a move's objects are freed by their counts.
    gc.freeze()
    gc.set_threshold(20_000)
    threading.Thread(target=_die_with, args=(supervisor,), daemon=True).start()
    try:
        target()
    except KeyboardInterrupt:
        pass  # Ctrl-C, raised again by a server that has finished stopping.
    except Exception:
        logger.exception("The process failed.")
        sys.exit(1)


def _die_with(supervisor: int) -> None:
    """A supervisor that was killed leaves nothing behind to hold the port."""
    while os.getppid() == supervisor:
        time.sleep(0.2)
    os._exit(1)
