from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from apikit.problems import Problem
from games.referee import uptime
from privacy import erasure
from privacy.management import users


class Command(BaseCommand):
    help = "Deletes a user for good, as DELETE me/ does. Their matches stay, anonymised."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user", help=users.HELP)
        parser.add_argument("--yes", action="store_true", help="Without it, only say who it is.")
        parser.add_argument("--even-last-admin", action="store_true", help="Leave no superuser.")

    def handle(self, *args: Any, user: str, yes: bool, even_last_admin: bool, **_: Any) -> None:
        found = users.find(user)
        who = f"{found} (id {found.pk}, in {found.memberships.count()} match(es))"
        if not yes:
            raise CommandError(f"Nothing was deleted. To delete {who} for good, add --yes.")
        try:
            erasure.deactivate(found.pk, even_last_admin=even_last_admin)
        except Problem as problem:
            if problem.reason is not erasure.LAST_ADMIN:
                raise CommandError("This user has just been deleted.") from None
            raise CommandError(
                "This is the last superuser. Make another one first, or add --even-last-admin."
            ) from None
        with uptime.watching():
            erasure.finish(found.pk)
        self.stdout.write(f"Deleted {who}.")
