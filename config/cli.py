"""The command behind `scripts/serve`."""

import argparse
import os
import socket
import sys
from functools import partial

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.urls import get_resolver
from django.utils.module_loading import import_string

from config import processes

_MIGRATION_LOCK = 0x62616E616E61  # Any number that all hosts agree on.


class CannotStart(Exception):
    """Its message is the one line that the operator sees."""


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.data_dir:
        os.environ["BANANAMOTH_DATA_DIR"] = arguments.data_dir
    try:
        _serve(arguments)
    except (CannotStart, ImproperlyConfigured) as error:
        print(f"bananamoth: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bananamoth")
    commands = parser.add_subparsers(required=True)
    serve = commands.add_parser(
        "serve", description="Migrate, then run the web server and the worker."
    )
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    serve.add_argument(
        "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)"
    )
    serve.add_argument(
        "--data-dir", help="for SQLite, the embedded broker and the secret key (default: data/)"
    )
    serve.add_argument("--no-worker", action="store_true", help="leave the Celery worker out")
    serve.add_argument(
        "--web-processes",
        type=int,
        default=1,
        metavar="N",
        help="0 runs the worker alone (default: 1)",
    )
    return parser


def _serve(arguments: argparse.Namespace) -> None:
    jobs: dict[str, processes.Job] = {} if arguments.no_worker else {"worker": processes.run_worker}
    news = "bananamoth runs its worker alone."
    if arguments.web_processes > 0:
        listener = _listen(arguments.host, arguments.port)
        jobs |= {
            f"web {n + 1}": partial(processes.run_web, listener)
            for n in range(arguments.web_processes)
        }
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        address = f"http://{host}:{listener.getsockname()[1]}"
        news = f"bananamoth serves at {address} (the API's docs: {address}/api/docs/)"
    if not jobs:
        raise CannotStart("there is nothing to run with --no-worker and no web process")
    django.setup()
    _migrate()
    get_resolver().url_patterns  # noqa: B018  Loaded here once, not by each process's first request.
    hint = import_string("games.disputes.reviewers.first_admin_hint")()
    connection.close()
    print(news, *filter(None, [hint]), sep="\n", flush=True)
    processes.supervise(jobs)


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
        if connection.vendor == "postgresql":
            # Held until the connection closes, so hosts that start together take turns.
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        cause = str(error).strip().splitlines()[0]
        hint = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "the data directory"
        raise CannotStart(f"can't use the database (check {hint}): {cause}") from None


if __name__ == "__main__":
    sys.exit(main())
