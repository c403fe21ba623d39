"""The tables' columns and this server's formats, for programs to read."""

from collections.abc import Iterable

from apikit.shapes import Shape
from scoring.exports.columns import Kind, Layout
from scoring.exports.files import FORMATS, installed_formats


class ExportColumn(Shape):
    name: str
    kind: Kind
    items: Kind | None
    """The kind of the items, if a `json` column holds a list."""
    nullable: bool
    secret: bool
    """Null for a reader who may not see it, as for everyone while the match is in play."""


class ExportTable(Shape):
    name: str
    columns: list[ExportColumn]
    """In the order of the files. New ones come at the end."""


class ExportSchema(Shape):
    formats: list[str]
    """Those that this server can write. `parquet` needs an extra."""
    tables: list[ExportTable]


def describe(tables: Iterable[Layout]) -> ExportSchema:
    return ExportSchema(formats=installed_formats(), tables=[_table(table) for table in tables])


def example(table: Layout) -> ExportSchema:
    """The same on every server, as the OpenAPI document is."""
    return ExportSchema(formats=list(FORMATS), tables=[_table(table)])


def _table(table: Layout) -> ExportTable:
    columns = [
        ExportColumn(
            name=column.name,
            kind=column.kind,
            items=column.items,
            nullable=table.is_nullable(column),
            secret=column.shown_if is not None,
        )
        for column in table.columns
    ]
    return ExportTable(name=table.name, columns=columns)
