import os
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from apikit import clock
from ops.backup import backing_up
from ops.backup.backup_file import Refused
from ops.cli_errors import cause_of


class Command(BaseCommand):
    help = "Write all data and the secret key to one file. The service may go on running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", help="a new file, a directory to make one in, or - for standard output"
        )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            if file == "-":
                self._to_standard_output()
            else:
                path = _path(file)
                self.stdout.write(f"Backed up {backing_up.to_path(path):,} rows to {path}")
        except (DatabaseError, OSError, Refused) as error:
            cause = cause_of(error).rstrip(".")
            raise CommandError(f"Can't back up to {file}: {cause}.") from None

    def _to_standard_output(self) -> None:
        if sys.stdout.isatty():
            raise Refused("standard output is a terminal; give a file, or a pipe")
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            backing_up.to_file(output)


def _path(file: str) -> Path:
    path = Path(os.path.expanduser(file))
    if path.is_dir() or file.endswith("/"):
        return path / f"bananamoth-{clock.now():%Y%m%dT%H%M%SZ}.jsonl.gz"
    return path
