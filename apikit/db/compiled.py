"""Queries that the ORM compiles once, for the path of a move.

Building a queryset's SQL and converting its rows costs more than the database takes to answer it.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, Generic, ParamSpec, cast, get_origin
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, QuerySet
from typing_extensions import TypedDict

from apikit.db import bulk
from apikit.db.bulk import Row
from apikit.parsing import adapter

Arguments = ParamSpec("Arguments")

# What `__in` makes of a list argument, bracketed or not. `= ANY` is the cheapest to plan.
_IN_ANY = re.compile(r" IN (\()?(ANY\([^()]*\))(?(1)\))")
_ARRAY_TYPES: dict[Any, str] = {list[UUID]: "uuid[]", list[str]: "text[]"}


class Compiled(Generic[Arguments, Row]):
    """Decorates a function that builds a queryset, and makes it return the rows, in no order.

    The function must only pass its arguments on to filters, a list to `__in`, and not look at them.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Row]]) -> None:
        self._build = build
        self._statement = cache(self._compile)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        vendor = connection.vendor
        model, sql, parameters, read = self._statement(vendor)
        values = [one.value(args, vendor) if type(one) is _Argument else one for one in parameters]
        if vendor == "sqlite":
            return list(model._default_manager.raw(sql, values))
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            (document,) = cursor.fetchone()
        return [_instance(model, row) for row in read(document)] if document else []

    def _compile(self, vendor: str) -> tuple[type[Row], str, tuple[Any, ...], Callable[[str], Any]]:
        declared = signature(self._build).parameters.values()
        arguments = [_Argument(place, one.annotation) for place, one in enumerate(declared)]
        rows = cast(Any, self._build)(*arguments)
        sql, parameters = rows.query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        fields = {field.attname: field for field in rows.model._meta.concrete_fields}
        fields |= {name: added.output_field for name, added in rows.query.annotations.items()}
        row = cast(Any, TypedDict)("Row", {name: bulk.type_of(one) for name, one in fields.items()})
        read = adapter(list[row]).validate_json  # type: ignore[valid-type]
        if vendor == "sqlite":
            sql = _IN_ANY.sub(" IN (SELECT value FROM json_each(%s))", sql)
        else:
            sql = _IN_ANY.sub(r" = \2", f"SELECT json_agg(found)::text FROM ({sql}) found")
        return rows.model, sql, parameters, read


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


def _instance(model: type[Row], columns: dict[str, Any]) -> Row:
    row = bulk.row(model, **columns)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row
