"""Writes many rows of several models at once.

The ORM prepares every value in Python, which costs more than the database's own work. PostgreSQL
can read rows out of JSON, so there they travel as one document for each model, in one statement.
SQLite gets one prepared statement for each model.
No `save` method runs, no signal is sent, and generated ids are not read back.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection, models
from django.db.models import Model
from django.db.models.base import ModelState
from pydantic_core import to_json

from apikit.db import prepared

Row = TypeVar("Row", bound=Model)

# The fields that JSON carries faithfully, each with the type to read it back as.
_TYPES: dict[type, Any] = {
    models.UUIDField: UUID | None,
    models.DateTimeField: datetime | None,
    **dict.fromkeys((models.BooleanField, models.CharField, models.TextField), Any),
    **dict.fromkeys((models.IntegerField, models.BigIntegerField, models.BigAutoField), Any),
    **dict.fromkeys((models.PositiveIntegerField, models.PositiveSmallIntegerField), Any),
    **dict.fromkeys((models.EmailField, models.FloatField, models.JSONField), Any),
}


def type_of(field: Any) -> Any:
    """Refuses a field whose own conversions would be skipped, a subclass's too."""
    stored = field.target_field if field.is_relation else field
    is_automatic = getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False)
    if type(stored) not in _TYPES or field.db_column or is_automatic:
        raise TypeError(f"apikit.db can't convert {field}, a {type(stored).__name__}.")
    return _TYPES[type(stored)]


def row(model: type[Row], /, **columns: Any) -> Row:
    """A model's instance, made as unpickling makes one. Give every column but a generated id."""
    instance = model.__new__(model)
    columns.setdefault(model._meta.pk.attname, None)
    instance.__dict__, instance._state = columns, ModelState()
    return instance


def write(
    inserted: Sequence[Model], updated: Sequence[Model] = (), fields: tuple[str, ...] = ()
) -> None:
    """`updated` are rows of one model, of which `fields` are written."""
    by_model: dict[type[Model], list[Model]] = {}
    for new in inserted:
        by_model.setdefault(type(new), []).append(new)
    if connection.vendor != "postgresql":
        return _write_to_sqlite(by_model, updated, fields)
    # In one order, so that there are few statements to prepare.
    statements = sorted((*_insert(model), rows) for model, rows in by_model.items())
    if updated:
        statements.append((*_update(type(updated[0]), fields), list(updated)))
    if statements:
        *earlier, last = (sql for sql, _, _ in statements)
        steps = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(earlier))
        with prepared.cursor() as cursor:
            cursor.execute(
                f"WITH {steps} {last}" if steps else last,
                [_document(rows, columns) for _, columns, rows in statements],
            )


def _write_to_sqlite(
    inserted: dict[type[Model], list[Model]], updated: Sequence[Model], fields: tuple[str, ...]
) -> None:
    if updated:
        meta, (key, *columns) = updated[0]._meta, _update(type(updated[0]), fields)[1]
        changes = ", ".join(f'"{name}" = %s' for name in columns)
        _for_each(updated, f"UPDATE {meta.db_table} SET {changes} WHERE {key} = %s", *columns, key)
    for model, rows in inserted.items():
        _, names = _insert(model)
        target = f"{model._meta.db_table} ({', '.join(map(connection.ops.quote_name, names))})"
        _for_each(rows, f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(names))})", *names)


def _for_each(rows: Sequence[Model], sql: str, *columns: str) -> None:
    with connection.cursor() as cursor:
        fields: list[Any] = [rows[0]._meta.get_field(name) for name in columns]
        values = [
            [field.get_db_prep_save(one.__dict__[field.attname], cursor.db) for field in fields]
            for one in rows
        ]
        cursor.executemany(sql, values)


def _document(rows: list[Model], columns: tuple[str, ...]) -> str:
    return to_json([{name: one.__dict__[name] for name in columns} for one in rows]).decode()


@cache
def _insert(model: type[Model]) -> tuple[str, tuple[str, ...]]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = tuple(field.attname for field in fields if type_of(field))
    names = ", ".join(f'"{name}"' for name in columns)
    return f"INSERT INTO {meta.db_table} ({names}) SELECT {names} FROM {_rows(model)}", columns


@cache
def _update(model: type[Model], fields: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    meta = model._meta
    key = meta.pk.attname
    columns = [
        field.attname for field in meta.concrete_fields if field.name in fields and type_of(field)
    ]
    changes = ", ".join(f'"{name}" = new."{name}"' for name in columns)
    joined = f"FROM {_rows(model)} new WHERE old.{key} = new.{key}"
    return f"UPDATE {meta.db_table} old SET {changes} {joined}", (key, *columns)


def _rows(model: type[Model]) -> str:
    return f"jsonb_populate_recordset(NULL::{model._meta.db_table}, %s)"
