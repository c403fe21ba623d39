import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from scoring.documents import checking, reading, report

DIFFERS, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = (
        "Replays a match document through the rules and confirms its result. "
        f"Exits with {DIFFERS} if something differs, and {UNREADABLE} if the file can't be read."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="The document, or - for standard input.")
        parser.add_argument(
            "--seed-hash",
            type=lambda typed: typed.strip().lower(),
            help="The seed_hash that the match showed before it was played.",
        )

    def handle(self, *args: Any, file: str, seed_hash: str | None, **options: Any) -> None:
        try:
            document = reading.read(_content(file))
            findings = checking.check(document, seed_hash)
        except reading.Unreadable as error:
            message = report.printable(f"Can't replay {file}. {error}", None)
            raise CommandError(message, returncode=UNREADABLE) from None
        for line in report.lines(document, findings):
            self.stdout.write(report.printable(line, getattr(self.stdout, "encoding", None)))
        if count := len(findings.differences):
            raise CommandError(f"Not confirmed: {count} difference(s).", returncode=DIFFERS)


def _content(file: str) -> bytes:
    just_too_much = reading.LARGEST_MIB * 2**20 + 1
    if file == "-":
        return sys.stdin.buffer.read(just_too_much)
    try:
        with open(file, "rb") as source:
            return source.read(just_too_much)
    except OSError as error:
        raise reading.Unreadable(f"{error.strerror}.") from None
