"""The command `serve`: listen, migrate, and run the web server and the worker."""

import argparse
import os
import socket
from functools import partial

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.urls import get_resolver
from django.utils.module_loading import import_string

from ops.backup import locks
from ops.cli_errors import CannotStart, database_trouble
from ops.server import supervisor


def serve(arguments: argparse.Namespace) -> None:
    targets: dict[str, supervisor.Target] = {}
    if not arguments.no_worker:
        targets["worker"] = partial(supervisor.run_worker, _queues(arguments.queues))
    listener, announcement = None, "bananamoth runs its worker alone."
    if arguments.web_processes > 0:
        listener = _listen(arguments.host, arguments.port)
        targets |= {
            f"web {n + 1}": partial(supervisor.run_web, listener)
            for n in range(arguments.web_processes)
        }
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        address = f"http://{host}:{listener.getsockname()[1]}"
        announcement = f"bananamoth serves at {address} (the API's docs: {address}/api/docs/)"
    if not targets:
        raise CannotStart("there is nothing to run with --no-worker and no web process")
    django.setup()
    if not locks.share_data_dir():
        raise CannotStart(f"a restore is writing to {settings.DATA_DIR}; start when it has ended")
    _migrate()
    get_resolver().url_patterns  # noqa: B018  Loaded here once, not by each process's first request.
    hint = import_string("games.disputes.reviewers.first_admin_hint")()
    connection.close()
    print(announcement, *filter(None, [hint]), sep="\n", flush=True)
    supervisor.supervise(targets, listener)


def _queues(typed: str) -> list[str]:
    known = list(settings.CELERY_TASK_QUEUES)
    queues = typed.lower().replace(",", " ").split() or known
    if unknown := [name for name in queues if name not in known]:
        raise CannotStart(f"there is no queue {unknown[0]!r}; choose from {','.join(known)}")
    return queues


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CannotStart(f"there is no port {port}; give --port a number up to 65535")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise CannotStart(
            f"can't listen on {host} port {port}: {cause}; choose another with --host or --port"
        ) from None


def _migrate() -> None:
    try:
        connection.ensure_connection()
        locks.lock_schema()
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CannotStart(database_trouble(error)) from None
