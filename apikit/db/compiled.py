"""Queries that the ORM compiles once, for the path of a move.

Building a queryset's SQL and converting its rows costs more than the database takes to answer it.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, Generic, NamedTuple, ParamSpec, cast, get_origin
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, Model, QuerySet
from django.db.models.base import ModelState
from typing_extensions import TypedDict

from apikit.db import bulk, prepared
from apikit.db.bulk import Row
from apikit.parsing import adapter

Arguments = ParamSpec("Arguments")

# What `__in` makes of a list argument, bracketed or not, and what takes its place. The subquery
# hides the list's length from PostgreSQL's planner, which then keeps one plan for all lengths.
_IN_ANY = re.compile(r" IN (\()?ANY\(%s::([^()]*)\)(?(1)\))")
_IN_LIST = {
    "sqlite": " IN (SELECT value FROM json_each(%s))",
    "postgresql": r" = ANY((SELECT %s::\2)::\2)",
}
_ARRAY_TYPES: dict[Any, str] = {list[UUID]: "uuid[]", list[str]: "text[]"}


class Select(NamedTuple):
    """A statement that gives whole rows of one model."""

    model: type[Model]
    sql: str
    values: list[Any]
    annotations: tuple[tuple[str, Any], ...] = ()
    """The names and types of its further columns."""


def fetch(*selects: Select) -> list[list[Any]]:
    """The rows of each, in no order. PostgreSQL reads all in one statement, SQLite in turn."""
    if connection.vendor == "sqlite" or not selects:
        return [list(one.model._default_manager.raw(one.sql, one.values)) for one in selects]
    columns = ", ".join(f"(SELECT json_agg(found)::text FROM ({one.sql}) found)" for one in selects)
    with prepared.cursor() as cursor:
        cursor.execute(f"SELECT {columns}", [value for one in selects for value in one.values])
        documents = cursor.fetchone()
    return [
        [_instance(one.model, row) for row in _reader(one.model, one.annotations)(document or "[]")]
        for one, document in zip(selects, documents, strict=True)
    ]


class Compiled(Generic[Arguments, Row]):
    """Decorates a function that builds a queryset, and makes it return the rows, in no order.

    The function must only pass its arguments on to filters, a list to `__in`, and not look at them.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Row]]) -> None:
        self._build = build
        self._statement = cache(self._compile)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        return fetch(self.select(*args, **kwargs))[0]

    def select(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Select:
        """To `fetch` it together with others."""
        vendor = connection.vendor
        model, sql, parameters, annotations = self._statement(vendor)
        values = [one.value(args, vendor) if type(one) is _Argument else one for one in parameters]
        return Select(model, sql, values, annotations)

    def _compile(self, vendor: str) -> Select:
        declared = signature(self._build).parameters.values()
        arguments = [_Argument(place, one.annotation) for place, one in enumerate(declared)]
        rows = cast(Any, self._build)(*arguments)
        sql, parameters = rows.query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        added = rows.query.annotations.items()
        annotations = tuple((name, bulk.type_of(one.output_field)) for name, one in added)
        _reader(rows.model, annotations)  # Refuses an unknown field on either database.
        return Select(rows.model, _IN_ANY.sub(_IN_LIST[vendor], sql), parameters, annotations)


class _Argument(Expression):
    """Stands in the compiled statement's parameters for the function's argument."""

    def __init__(self, place: int, annotation: Any) -> None:
        super().__init__()
        self.place, self.annotation = place, annotation

    def value(self, arguments: tuple[Any, ...], vendor: str) -> Any:
        given = arguments[self.place]
        if self.annotation is UUID:  # SQLite holds the digits alone, and PostgreSQL reads them.
            return UUID(str(given)).hex
        if self.annotation == list[UUID]:
            given = [one.hex for one in given]
            if vendor == "postgresql":  # The driver would write this much more slowly.
                return "{" + ",".join(given) + "}"
        return json.dumps(given) if vendor == "sqlite" and isinstance(given, list) else given

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        if get_origin(self.annotation) is list:
            return f"ANY(%s::{_ARRAY_TYPES[self.annotation]})", [self]
        return "%s", [self]


@cache
def _reader(model: type[Model], annotations: tuple[tuple[str, Any], ...]) -> Callable[[str], Any]:
    types = {field.attname: bulk.type_of(field) for field in model._meta.concrete_fields}
    row = cast(Any, TypedDict)("Row", types | dict(annotations), total=False)  # For `only`.
    return adapter(list[row]).validate_json  # type: ignore[valid-type]


def _instance(model: type[Row], columns: dict[str, Any]) -> Row:
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    row.__dict__, row._state = columns, state
    return row
