"""Fills an empty database from a backup, and compares the two."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection
from django.db.migrations.loader import MigrationLoader

from games.referee.formats import STATE_FORMAT
from ops import secret_key
from ops.backup import tables, target
from ops.backup.backup_file import Header, Reader, Refused, Row, from_a_later_release
from ops.cli_errors import first_line

_BAD_VALUE = (DataError, IntegrityError, OverflowError, TypeError, ValidationError, ValueError)


@dataclass
class _Tally:
    rows: int = 0
    fingerprints: int = 0

    def counting(self, table: tables.Table, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            self.rows += 1
            self.fingerprints += table.fingerprint(row)
            yield row


def restore(backup: Reader) -> int:
    """All or nothing. Returns the number of rows. Run the migrations next."""
    expected = _tables_of(backup.header)
    with target.emptied():
        target.create_tables(backup.header.migrations)
        tallies = _load(backup, expected)
        for name, table in expected.items():
            _compare(table, tallies.get(name))
        _finish(list(expected.values()))
        if not settings.GIVEN_SECRET_KEY:
            secret_key.replace(settings.DATA_DIR, backup.header.secret_key)
    ContentType.objects.clear_cache()
    return sum(tally.rows for tally in tallies.values())


def _tables_of(header: Header) -> dict[str, tables.Table]:
    loader = MigrationLoader(None)
    if unknown := tables.first_unknown(header.migrations, loader):
        raise from_a_later_release(f"{header.release}, with the migration {unknown}")
    if header.state_format > STATE_FORMAT:
        raise from_a_later_release(f"{header.release}, with state format {header.state_format}")
    return tables.after(header.migrations, loader)


def _load(backup: Reader, expected: dict[str, tables.Table]) -> dict[str, _Tally]:
    tallies: dict[str, _Tally] = {}
    for name, columns, rows in backup.tables():
        table, tally = expected.get(name), tallies.setdefault(name, _Tally())
        if table is None or table.columns != columns:
            backup.check_the_rest()
            raise Refused(f"its table {name!r} is not one that its migrations make")
        try:
            table.replace_rows(tally.counting(table, rows))
        except _BAD_VALUE as error:
            backup.check_the_rest()  # Damage is the likelier cause.
            raise Refused(
                f"the database does not take {_location(error, tally)} of the table {name}: "
                f"{first_line(error)}"
            ) from None
    return tallies


def _location(error: Exception, tally: _Tally) -> str:
    """PostgreSQL's COPY fails only after later rows were sent, but its error names the row."""
    found = re.search(r"\bCOPY \w+, line (\d+)(?:, column (\w+))?", str(error))
    if found and found[2]:
        return f"{found[2]} in row {found[1]}"
    return f"row {found[1] if found else tally.rows}"


def _compare(table: tables.Table, written: _Tally | None) -> None:
    if written is None:
        raise Refused(f"it lacks the table {table.name}")
    read = _Tally()
    for _ in read.counting(table, table.rows()):
        pass
    if read != written:
        raise Refused(f"the table {table.name} reads back otherwise than the backup has it")


def _finish(restored: list[tables.Table]) -> None:
    try:
        connection.check_constraints()
    except IntegrityError as error:
        raise Refused(f"a row refers to one that it lacks: {first_line(error)}") from None
    models = [table.model for table in restored]
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        if connection.vendor == "postgresql":  # Or the first queries are planned for no rows.
            for table in restored:
                cursor.execute(f"ANALYZE {connection.ops.quote_name(table.name)}")
