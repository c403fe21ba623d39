"""Starting, watching and signalling processes. Only the drill's own descendants are reached."""

import asyncio
import ctypes
import os
import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from drill.clients.wire import HOST

TIMEOUT_SECONDS = 90
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl
_OPERATORS_SETTINGS = ("BANANAMOTH_", "CELERY_", "DATABASE_URL", "DJANGO_", "PG")


class RigFailed(Exception):
    """Something did not start, stop or come back."""


def forget_operators_settings() -> None:
    """So that nothing here can reach a real service's data."""
    for name in list(os.environ):
        if name.startswith(_OPERATORS_SETTINGS) and name != "BANANAMOTH_VENV":
            del os.environ[name]


def free_port() -> int:
    """Below those that Linux hands out, one of which could be taken while its server is down."""
    while True:
        port = random.randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server((HOST, port)):
            return port


def end_with_parent(last_signal: signal.Signals) -> None:
    """The kernel sends the signal to the calling process if the drill itself is killed."""
    _prctl(_PR_SET_PDEATHSIG, int(last_signal))


def spawn(
    command: Sequence[str | Path], log: Path, last_signal: signal.Signals, **options: Any
) -> psutil.Popen:
    with log.open("ab") as output:
        return psutil.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            preexec_fn=lambda: end_with_parent(last_signal),
            **options,
        )


def children(parent: psutil.Process) -> list[psutil.Process]:
    """Oldest first. psutil's own list has no order, and costs a pass over all processes."""
    found = []
    with suppress(FileNotFoundError, ProcessLookupError):
        for pid in Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split():
            with suppress(psutil.NoSuchProcess):
                found.append(psutil.Process(int(pid)))
    return found


def send(number: signal.Signals, processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # Also raised if its id now names another process.
            process.send_signal(number)


def kill_family(parent: psutil.Popen) -> list[psutil.Process]:
    """At one blow, and so that the parent can't fork meanwhile. Returns the children."""
    if parent.poll() is not None:
        return []
    send(signal.SIGSTOP, [parent])
    family = children(parent)
    send(signal.SIGKILL, [*family, parent])
    return family


def has_ended(process: psutil.Process) -> bool:
    try:
        # A zombie's other threads may still hold its sockets and locks.
        is_zombie = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
        return is_zombie or not process.is_running()
    except psutil.NoSuchProcess:
        return True


async def until(condition: Callable[[], object], what: str, every: float = 0.02) -> None:
    give_up_at = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > give_up_at:
            raise RigFailed(f"waited {TIMEOUT_SECONDS} s in vain for {what}")
        await asyncio.sleep(every)


async def until_ended(parent: psutil.Popen, family: list[psutil.Process], name: str) -> None:
    await until(lambda: parent.poll() is not None and all(map(has_ended, family)), f"{name} to end")
