from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User
from scoring.exports import permission


class Command(BaseCommand):
    help = "Grant or revoke the right to export every match, or list who has it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", type=str.lower, choices=("grant", "revoke", "list"))
        parser.add_argument("username", nargs="?", help="the account, for grant and revoke")

    def handle(self, action: str, username: str | None, **options: Any) -> None:
        if action == "list":
            for holder in permission.holders():
                self.stdout.write(str(holder))
            return
        user = self._account(username)
        if action == "grant":
            permission.grant(user)
            self.stdout.write(f"{user} may now export every match.")
            return
        permission.revoke(user)
        if permission.holders().contains(user):
            raise CommandError(f"{user} still has the right, as a superuser or through a group.")
        self.stdout.write(f"{user} may export only their own matches.")

    def _account(self, username: str | None) -> User:
        if not username:
            raise CommandError("Name the account: export_permission grant USERNAME.")
        try:
            return User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            raise CommandError(
                f"No account has the username {username!r}. A guest must make an account first."
            ) from None
