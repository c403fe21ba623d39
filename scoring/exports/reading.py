"""Reads a table in batches, with no transaction and no cursor open between them.

Matches are walked by `(created_at, id)`, which never changes, so none comes twice or is skipped
whatever happens meanwhile. One statement reads all of a match's rows, so they agree.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet
from pydantic_core import from_json

from apikit.paging import beyond
from games.models import Match
from scoring.exports import strangers
from scoring.exports.columns import Batch, Column, Table
from scoring.exports.selection import Selection

Key = tuple[datetime, UUID]
_ORDER = ("created_at", "id")


def read(table: Table, selection: Selection) -> Iterator[Batch]:
    table.prepare()
    reader, parts = selection.limited_to, (table, *table.merged_with)
    by_part = [(*one.columns, *(strangers.further_columns(one) if reader else ())) for one in parts]
    # What is fetched is a tuple of expressions, one for each part.
    wanted = [
        list(zip(*((one.expression(selection), *one.inputs) for one in alike), strict=True))
        for alike in zip(*by_part, strict=True)
    ]
    distinct = list(dict.fromkeys(chain(*wanted)))
    indexes = [[distinct.index(one) for one in of_column] for of_column in wanted]
    order = [table.to_match + column for column in _ORDER]
    chosen = selection.conditions(table.to_match, table.stamps)
    queries = [
        _sorted(part, chosen & part.rows(selection), own, in_union=len(parts) > 1)
        for part, own in zip(parts, zip(*distinct, strict=True), strict=True)
    ]
    for after, through in _ranges(selection.conditions("", table.stamps), table.matches_at_once):
        within = beyond(order, after) if after else Q()
        if through:
            within &= beyond([f"-{column}" for column in order], through, or_at=True)
        if found := list(_merged([query.filter(within) for query in queries])):
            batch = _arrange(by_part[0], indexes, list(zip(*found, strict=True)))
            yield strangers.veiled(table, batch, reader) if reader else batch


def _sorted(table: Table, chosen: Q, fetched: Sequence[Any], in_union: bool) -> QuerySet[Any, Any]:
    rows: QuerySet[Any, Any] = table.model._default_manager.filter(chosen)
    order = (*(table.to_match + column for column in _ORDER), *table.order)
    if not in_union:
        return rows.order_by(*order).values_list(*fetched)
    # A union can be sorted only by what it selects.
    keys = {f"key{n}": F(key) if isinstance(key, str) else key for n, key in enumerate(order)}
    rows = rows.annotate(**keys)
    return rows.order_by(*keys).values_list(*fetched, *keys)


def _merged(queries: list[QuerySet[Any, Any]]) -> QuerySet[Any, Any]:
    if len(queries) == 1:
        return queries[0]
    first, *others = (query.order_by() for query in queries)
    return first.union(*others, all=True).order_by(*queries[0].query.order_by)


def _ranges(chosen: Q, size: int) -> Iterator[tuple[Key | None, Key | None]]:
    """Cuts the matches into batches of `size`. The first and the last are open-ended."""
    keys = rest = Match.objects.filter(chosen).order_by(*_ORDER).values_list(*_ORDER)
    after = None
    while through := rest[size - 1 : size].first():
        yield after, through
        after, rest = through, keys.filter(beyond(_ORDER, through))
    yield after, None


def _arrange(
    wanted: Sequence[Column], indexes: list[list[int]], fetched: list[Sequence[Any]]
) -> Batch:
    columns = list(zip(wanted, indexes, strict=True))
    for index in {own[0] for column, own in columns if column.kind == "json"}:
        fetched[index] = [text and from_json(text) for text in fetched[index]]
    return [
        list(map(column.pick, *(fetched[index] for index in own)))
        if column.pick
        else fetched[own[0]]
        for column, own in columns
    ]
