import sys
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError, CommandParser

from apikit.problems import Problem
from games.lobby import codes
from games.models import Match
from games.referee import snapshot
from scoring.documents import writing


class Command(BaseCommand):
    help = "Writes an ended match as one JSON document, with every secret open."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("match", help="The match's id or code.")
        parser.add_argument("-o", "--output", type=Path, help="A file; by default standard output.")

    def handle(self, *args: Any, match: str, output: Path | None, **options: Any) -> None:
        try:
            chunks = writing.chunks(snapshot.read(_match_id(match)))
        except Problem as problem:
            raise CommandError(problem.detail()) from None
        # As bytes, so that it is UTF-8 whatever the terminal's encoding.
        if output is None:
            sys.stdout.buffer.writelines(chunks)
            return
        try:
            with output.open("wb") as file:
                file.writelines(chunks)
        except OSError as error:
            raise CommandError(f"Can't write {output}: {error.strerror}.") from None


def _match_id(typed: str) -> UUID:
    try:
        matches = Match.objects.filter(pk=UUID(typed.strip()))
    except ValueError:
        try:
            matches = Match.objects.filter(code=codes.normalize(typed))
        except Problem as problem:
            raise CommandError(problem.detail()) from None
    if found := matches.values_list("id", flat=True).first():
        return found
    raise CommandError(f"No match has the id or code {typed!r}.")
