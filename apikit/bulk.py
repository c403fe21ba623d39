"""Reads and writes many rows at once.

The ORM converts every value in Python, which costs more than the database's own work. PostgreSQL
can turn rows into JSON and back, so there they travel as one document for each model. No `save`
method runs, no signal is sent, and generated ids are not read back. Other databases use the ORM.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar, cast
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState
from pydantic_core import to_json
from typing_extensions import TypedDict

from apikit.parsing import adapter

Row = TypeVar("Row", bound=Model)

_NOT_JSON_TYPES = {"UUIDField": UUID | None, "DateTimeField": datetime | None}


def read(rows: QuerySet[Row]) -> list[Row]:
    """Whole rows of one model, in no particular order."""
    if connection.vendor != "postgresql":
        return list(rows)
    try:
        sql, parameters = rows.query.get_compiler(rows.db).as_sql()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT json_agg(found)::text FROM ({sql}) found", parameters)
        (document,) = cursor.fetchone()
    return [_instance(rows.model, values) for values in _reader(rows.model)(document or "[]")]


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


def _instance(model: type[Row], values: dict[str, Any]) -> Row:
    """As unpickling makes one."""
    row = model.__new__(model)
    row.__dict__, row._state = values, ModelState()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _reader(model: Any) -> Callable[[str], list[dict[str, Any]]]:
    types = {}
    for field in model._meta.concrete_fields:
        stored = field.target_field if field.is_relation else field
        types[field.attname] = _NOT_JSON_TYPES.get(stored.get_internal_type(), Any)
    row: Any = cast(Any, TypedDict)("Row", types)
    return adapter(list[row]).validate_json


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
