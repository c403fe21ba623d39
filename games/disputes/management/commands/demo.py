from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.disputes import demo, reviewers
from games.disputes.models import Dispute
from games.models import Match


class Command(BaseCommand):
    help = "Fill a database with played matches of both games, and open disputes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--add", action="store_true", help="go ahead though the database has matches"
        )

    def handle(self, *args: Any, add: bool, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        if Match.objects.exists() and not add:
            raise CommandError(
                "This database has matches, and the demo's players would join its leaderboards. "
                "Set BANANAMOTH_DATA_DIR to a new directory, or give --add."
            )
        matches = Match.objects.filter(pk__in=demo.fill())
        self.stdout.write(
            f"Played {matches.count()} matches ({matches.filter(rated=True).count()} rated, "
            f"{matches.filter(status='playing').count()} still in play) and opened "
            f"{Dispute.objects.filter(match__in=matches).count()} disputes. "
            "The desk is at /admin/disputes/dispute/."
        )
        if hint := reviewers.first_admin_hint():
            self.stdout.write(hint)
