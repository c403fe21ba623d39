"""Reads and writes whole tables, in a form that is the same for SQLite and PostgreSQL.

It bypasses the models' `save` and signals, so no value changes and no receiver runs.
"""

import base64
import hashlib
import json
from collections.abc import Callable, Generator, Iterable
from decimal import Decimal
from functools import partial
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.migrations.loader import MigrationLoader
from django.db.models.functions import Cast

from ops.backup.backup_file import Row

Migrations = Iterable[tuple[str, str]]

_ROWS_AT_ONCE = 500


class Table:
    def __init__(self, model: type[models.Model]) -> None:
        self.model = model
        self.name: str = model._meta.db_table
        self._fields = sorted(
            (field for field in model._meta.local_concrete_fields if not field.generated),
            key=lambda field: str(field.column),
        )
        self.columns = [str(field.column) for field in self._fields]

    def rows(self) -> Generator[Row, None, None]:
        """JSON is read as its text, which keeps JSON's null apart from SQL's."""
        selected = (
            Cast(field.attname, models.TextField()) if _is_json(field) else field.attname
            for field in self._fields
        )
        found = self.model._base_manager.order_by().values_list(*selected)
        return ([_plain(value) for value in row] for row in found.iterator(_ROWS_AT_ONCE))

    def replace_rows(self, rows: Iterable[Row]) -> None:
        """Deletes first the rows that migrations created."""
        quote = connection.ops.quote_name
        target = f"{quote(self.name)} ({', '.join(map(quote, self.columns))})"
        converters = [_converter(field) for field in self._fields]
        ready: Any = (
            [
                None if value is None else convert(value)
                for convert, value in zip(converters, row, strict=True)
            ]
            for row in rows
        )
        with connection.cursor() as cursor, connection.wrap_database_errors:
            cursor.execute(f"DELETE FROM {quote(self.name)}")
            if connection.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in ready:
                        copy.write_row(row)
            else:
                placeholders = ", ".join(["%s"] * len(self.columns))
                cursor.executemany(f"INSERT INTO {target} VALUES ({placeholders})", ready)

    def fingerprint(self, row: Row) -> int:
        """Summed over a table, it does not depend on the order of the rows.

        PostgreSQL reorders JSON's keys and respells its numbers, so neither counts.
        """
        values = [
            [json.loads(value, parse_float=_number)] if value and _is_json(field) else value
            for field, value in zip(self._fields, row, strict=True)
        ]
        return int.from_bytes(hashlib.sha256(json.dumps(values, sort_keys=True).encode()).digest())


def after(migrations: Migrations, loader: MigrationLoader) -> dict[str, Table]:
    """The tables as those migrations leave them, whatever today's models say."""
    state = loader.project_state(list(migrations))
    found = state.apps.get_models(include_auto_created=True)
    tables = (Table(model) for model in found if model._meta.managed and not model._meta.proxy)
    return {table.name: table for table in sorted(tables, key=lambda table: table.name)}


def first_unknown(migrations: Migrations, loader: MigrationLoader) -> str | None:
    unknown = sorted(set(migrations) - set(loader.graph.nodes))
    return ".".join(unknown[0]) if unknown else None


def lift_time_limits() -> None:
    """The timeouts that suit a request would abort the copy of a large table."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            for name in ("statement", "lock", "idle_in_transaction_session"):
                cursor.execute(f"SET {name}_timeout = 0")


def _is_json(field: Any) -> bool:
    return isinstance(field, models.JSONField)


def _plain(value: object) -> object:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)  # Times, UUIDs and decimals, each in full, as its field reads it back.


def _converter(field: Any) -> Callable[[Any], Any]:
    if _is_json(field):
        return str
    if isinstance(field, models.BinaryField):
        return base64.b64decode
    prepare = partial(field.get_db_prep_save, connection=connections[DEFAULT_DB_ALIAS])
    return lambda value: prepare(field.to_python(value))


def _number(text: str) -> int | float:
    exact = Decimal(text)
    return int(exact) if exact == exact.to_integral_value() else float(text)
