import signal
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, InterfaceError, connection

from apikit import installation, parsing
from apikit.problems import Invalid
from scoring.exports.files import FORMATS, ExportFile
from scoring.exports.selection import Filters, Selection
from scoring.exports.tables import TABLES


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


class Command(BaseCommand):
    help = "Write one table of every match to a file. The file appears only once it is whole."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", type=str.lower, choices=TABLES)
        parser.add_argument("file", help="such as matches.csv, or - for standard output")
        parser.add_argument(
            "--format", type=str.lower, choices=FORMATS, help="(default: the file's ending)"
        )
        for name, field in Filters.model_fields.items():
            alone: Any = {"nargs": "?", "const": "true"} if name == "rated" else {}
            parser.add_argument(_flag(name), help=field.description, **alone)

    def handle(self, table: str, file: str, format: str | None, **options: Any) -> None:
        format = format or Path(file).suffix.removeprefix(".").lower()
        if format not in FORMATS:
            raise CommandError(
                f"Give --format, or a file that ends in one of: {', '.join(FORMATS)}."
            )
        if not FORMATS[format].is_installed:
            raise CommandError(installation.lacking(format, "This format"))
        selection = Selection(reader=None, everything=True, filters=self._filters(options))
        export = ExportFile(TABLES[table], FORMATS[format], selection)
        try:
            self._write(export, file)
        except OSError as error:
            raise CommandError(f"Can't write {file}: {error.strerror}.") from None
        except (DatabaseError, InterfaceError) as error:
            if not _has_tables():
                raise  # For `manage`, which says to migrate.
            raise CommandError(f"The export broke off, as the database failed: {error}") from None
        if options["verbosity"]:
            output = self.stderr if file == "-" else self.stdout
            output.write(f"Done. Next time, pass --updated-since {export.next_updated_since}", str)

    def run_from_argv(self, argv: list[str]) -> None:
        # As an exception, so that the partial file is removed on the way out.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        super().run_from_argv(argv)

    def _filters(self, options: dict[str, Any]) -> Filters:
        given = {name: [options[name]] for name in Filters.model_fields if options[name]}
        try:
            filters: Filters = parsing.validate(Filters, parsing.read_query(given))
        except Invalid as invalid:
            lines = (f"{_flag(name)}: {why[0].text('en')}" for name, why in invalid.errors.items())
            raise CommandError("\n".join(lines)) from None
        return filters

    def _write(self, export: ExportFile, file: str) -> None:
        if file == "-":
            sys.stdout.buffer.writelines(export.chunks())
            sys.stdout.buffer.flush()
        else:
            export.save(Path(file))


def _has_tables() -> bool:
    try:
        return bool(connection.introspection.table_names())
    except (DatabaseError, InterfaceError):
        return True
