import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from privacy import own_data
from privacy.management import users


class Command(BaseCommand):
    help = "Writes all that is held about a user to standard output, as GET me/data/ does."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user", help=users.HELP)

    def handle(self, *args: Any, user: str, **_: Any) -> None:
        sys.stdout.buffer.writelines(own_data.chunks(users.find(user)))
