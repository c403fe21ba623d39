import os
import sys
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from apikit import clock
from games.models import Match
from ops.backup import restoring
from ops.backup.backup_file import Header, Reader, Refused
from ops.cli_errors import cause_of

# Time enough to start the service, and to tell the players.
GRACE_PERIOD = timedelta(hours=1)


class Command(BaseCommand):
    help = (
        "Fill an empty database, SQLite or PostgreSQL, from a backup of either. "
        "The service must be stopped."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="what `backup` wrote, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            source = sys.stdin.fileno() if file == "-" else os.path.expanduser(file)
            with open(source, "rb", closefd=file != "-") as opened:
                backup = Reader(opened)
                count = restoring.restore(backup)
        except (DatabaseError, OSError, Refused) as error:
            cause = cause_of(error).rstrip(".")
            raise CommandError(f"Can't restore {file}: {cause}. Nothing was changed.") from None
        made_at = clock.format_time(backup.header.made_at)
        self.stdout.write(f"Restored and verified {count:,} rows, as they stood at {made_at}.")
        call_command("migrate", interactive=False, verbosity=0)
        for line in _warnings(backup.header):
            self.stdout.write(line)


def _warnings(header: Header) -> Iterator[str]:
    if settings.GIVEN_SECRET_KEY not in ("", header.secret_key):
        yield "BANANAMOTH_SECRET_KEY is not the backup's key, so admins must log in again."
    now = clock.now()
    for status, what, timeout in (
        ("playing", "match(es) in play", "ABANDON_MATCH_SECONDS"),
        ("lobby", "match(es) in the lobby", "ABANDON_LOBBY_SECONDS"),
    ):
        idle_since = now - timedelta(seconds=getattr(settings, timeout))
        idle = Match.objects.filter(status=status, last_acted_at__lte=idle_since)
        if oldest := idle.order_by("last_acted_at").first():
            enough = int((now - oldest.last_acted_at + GRACE_PERIOD).total_seconds())
            yield (
                f"{idle.count():,} {what} will be abandoned as idle when the service starts. "
                f"To give them another hour, start it with BANANAMOTH_{timeout}={enough}."
            )
