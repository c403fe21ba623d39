"""Writes many rows of several models at once.

The ORM prepares every value in Python, which costs more than the database's own work. PostgreSQL
can read rows out of JSON, so there they travel as one document for each model, in one statement.
No `save` method runs, no signal is sent, and generated ids are not read back.
"""

from collections.abc import Sequence
from functools import cache

from django.db import connection
from django.db.models import Model
from pydantic_core import to_json


def write(
    inserted: Sequence[Model], updated: Sequence[Model] = (), fields: tuple[str, ...] = ()
) -> None:
    """`updated` are rows of one model, of which `fields` are written."""
    by_model: dict[type[Model], list[Model]] = {}
    for row in inserted:
        by_model.setdefault(type(row), []).append(row)
    if connection.vendor != "postgresql":
        for row in updated:
            row.save(update_fields=fields)
        for model, rows in by_model.items():
            model._default_manager.bulk_create(rows)
        return
    statements = [(*_insert(model), rows) for model, rows in by_model.items()]
    if updated:
        statements.append((*_update(type(updated[0]), fields), list(updated)))
    if statements:
        *earlier, last = (sql for sql, _, _ in statements)
        steps = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(earlier))
        with connection.cursor() as cursor:
            cursor.execute(
                f"WITH {steps} {last}" if steps else last,
                [_document(rows, columns) for _, columns, rows in statements],
            )


def _document(rows: list[Model], columns: tuple[str, ...]) -> str:
    return to_json([{name: row.__dict__[name] for name in columns} for row in rows]).decode()


@cache
def _insert(model: type[Model]) -> tuple[str, tuple[str, ...]]:
    meta = model._meta
    columns = tuple(field.attname for field in meta.concrete_fields if field is not meta.auto_field)
    names = ", ".join(f'"{name}"' for name in columns)
    return f"INSERT INTO {meta.db_table} ({names}) SELECT {names} FROM {_rows(model)}", columns


@cache
def _update(model: type[Model], fields: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    meta = model._meta
    key = meta.pk.attname
    columns = [field.attname for field in meta.concrete_fields if field.name in fields]
    changes = ", ".join(f'"{name}" = new."{name}"' for name in columns)
    joined = f"FROM {_rows(model)} new WHERE old.{key} = new.{key}"
    return f"UPDATE {meta.db_table} old SET {changes} {joined}", (key, *columns)


def _rows(model: type[Model]) -> str:
    return f"jsonb_populate_recordset(NULL::{model._meta.db_table}, %s)"
