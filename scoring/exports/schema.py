"""The tables' columns and this server's formats, for programs to read."""

from collections.abc import Iterable, Mapping

from apikit.shapes import Shape
from scoring.exports.columns import Kind, Layout
from scoring.exports.files import FORMATS, installed_formats
from scoring.exports.meanings import Meaning


class ExportColumn(Shape):
    name: str
    kind: Kind
    items: Kind | None
    """The kind of the items, if a `json` column holds a list."""
    nullable: bool
    secret: bool
    """Null until the match has ended, unless `meaning` says who may see it and when."""
    meaning: str


class ExportTable(Shape):
    name: str
    meaning: str
    columns: list[ExportColumn]
    """In the order of the files. New ones come at the end."""


class ExportSchema(Shape):
    formats: list[str]
    """Those that this server can write. `parquet` needs an extra."""
    tables: list[ExportTable]


def describe(tables: Iterable[Layout], meanings: Mapping[str, Meaning]) -> ExportSchema:
    described = [_table(table, meanings[table.name]) for table in tables]
    return ExportSchema(formats=installed_formats(), tables=described)


def example(table: Layout, meanings: Mapping[str, Meaning]) -> ExportSchema:
    """The same on every server, as the OpenAPI document is."""
    return ExportSchema(formats=list(FORMATS), tables=[_table(table, meanings[table.name])])


def _table(table: Layout, meaning: Meaning) -> ExportTable:
    columns = [
        ExportColumn(
            name=column.name,
            kind=column.kind,
            items=column.items,
            nullable=table.is_nullable(column),
            secret=column.shown_if is not None and column.otherwise is None,
            meaning=meaning.columns[column.name],
        )
        for column in table.columns
    ]
    return ExportTable(name=table.name, meaning=meaning.table, columns=columns)
