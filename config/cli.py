"""The `bananamoth` command, which is also behind `scripts/serve` and `scripts/manage`."""

import argparse
import atexit
import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured

from ops.cli_errors import CannotStart


def main(argv: list[str] | None = None) -> int:
    # Most objects are modules' and live to the end: collecting them slows each start and exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    _search_the_working_directory_last()
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except (CannotStart, ImproperlyConfigured) as error:
        print(f"bananamoth: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _search_the_working_directory_last() -> None:
    """Celery puts it first, where any folder named `games` would be imported in place of ours.

    Taken out altogether, it would be put first again for each of the worker's imports. Our other
    packages are imported only after this.
    """
    here = os.getcwd()
    if sys.path[0] == here:
        sys.path.append(sys.path.pop(0))


def _run(argv: list[str]) -> None:
    if argv[:1] == ["manage"]:  # Django reads the rest, `--help` included.
        from ops.management.runner import manage

        return manage(argv[1:])
    arguments = _parser().parse_args(argv)
    if arguments.data_dir:
        os.environ["BANANAMOTH_DATA_DIR"] = arguments.data_dir
    from ops.server.startup import serve

    return serve(arguments)


def _parser() -> argparse.ArgumentParser:
    from apikit import installation

    parser = argparse.ArgumentParser(
        prog=installation.NAME, description="A referee for Cheating Moth and You Are a Banana."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {installation.version()}")
    commands = parser.add_subparsers(required=True)
    serve = commands.add_parser(
        "serve",
        prog=installation.command("serve").replace("%", "%%"),
        help="run the service",
        description="Migrate, then run the web server and the worker.",
    )
    commands.add_parser("manage", help="run a management command; `manage help` lists them")
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    serve.add_argument(
        "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)"
    )
    usual = "data/" if installation.CHECKOUT else "~/.local/share/bananamoth"
    serve.add_argument(
        "--data-dir", help=f"for SQLite, the embedded broker and the secret key (default: {usual})"
    )
    serve.add_argument("--no-worker", action="store_true", help="leave the Celery worker out")
    serve.add_argument(
        "--queues", default="", metavar="A,B", help="the worker does only these (default: all)"
    )
    serve.add_argument(
        "--web-processes",
        type=int,
        default=1,
        metavar="N",
        help="0 runs the worker alone (default: 1)",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
