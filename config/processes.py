"""The web server and the worker, and the supervisor that keeps them running."""

import asyncio
import gc
import logging
import multiprocessing
import os
import resource
import signal
import socket
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import uvicorn
from celery.exceptions import SecurityWarning
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config.celery import app as celery_app

logger = logging.getLogger(__name__)

SECONDS_TO_FINISH_REQUESTS = 5
SECONDS_TO_RELEASE_LEASES = 1
SECONDS_TO_STOP = 8
MOST_OPEN_FILES = 65_536
SECONDS_BEFORE_RESTART = 1
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

Job = Callable[[], None]


class _Http(HttpToolsProtocol):
    """Shows the application its transport: ASGI has no way to drop a reader that has stalled."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {**self.app_state, "transport": transport}


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ends the streams first, as uvicorn would wait for them like any other request."""
        from games.live.hub import hub  # This module is loaded before Django is set up.

        hub.stop()
        await super().shutdown(sockets)
        await hub.settle(SECONDS_TO_RELEASE_LEASES)


def run_web(listener: socket.socket) -> None:
    _allow_many_connections()
    config = uvicorn.Config(
        "config.asgi:application",
        interface="asgi3",
        http=_Http,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        # Longer than a proxy keeps its idle connections, so that we never close one under it.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
    )
    _Server(config).run(sockets=[listener])


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run_worker() -> None:
    # After each query a timer must win the interpreter back from whatever computes, ratings say.
    sys.setswitchinterval(0.0005)
    # Celery's warning against root concerns pickled messages, which we don't accept.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    celery_app.worker_main(
        ["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    )


def supervise(jobs: dict[str, Job]) -> None:
    """Run each job in a process, start it again if it dies, and end them all on a signal."""
    stopping = threading.Event()
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())
    children = {name: _spawn(name, job) for name, job in jobs.items()}
    while not stopping.is_set():
        wait([child.sentinel for child in children.values()], timeout=0.2)
        for name, child in children.items():
            if not child.is_alive() and not stopping.wait(SECONDS_BEFORE_RESTART):
                logger.error(
                    "The %s process ended with status %s; starting it again.", name, child.exitcode
                )
                children[name] = _spawn(name, jobs[name])
    for child in children.values():
        child.terminate()
    give_up_at = time.monotonic() + SECONDS_TO_STOP
    for child in children.values():
        child.join(max(0, give_up_at - time.monotonic()))
        child.kill()


def _spawn(name: str, job: Job) -> BaseProcess:
    # Forked, so that Django is loaded once and the worker is up as soon as the web server.
    child = multiprocessing.get_context("fork").Process(
        target=_run_child, args=(job, os.getpid()), name=name
    )
    child.start()
    return child


def _run_child(job: Job, supervisor: int) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    # What is loaded by now lives for ever, and a move's objects are freed by their counts.
    gc.freeze()
    gc.set_threshold(20_000)
    threading.Thread(target=_die_with, args=(supervisor,), daemon=True).start()
    job()


def _die_with(supervisor: int) -> None:
    """A supervisor that was killed leaves nothing behind to hold the port."""
    while os.getppid() == supervisor:
        time.sleep(0.2)
    os._exit(1)
