"""What a table and a column are."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from django.db.models import Case, F, Model, Q, QuerySet, TextField, When
from django.db.models.functions import Cast

from scoring.exports.selection import Selection
from scoring.exports.sql import IdText, TimeText

Kind = Literal["id", "text", "integer", "decimal", "boolean", "time", "json"]
Visibility = Callable[[Selection], Q]

# Some rows of a table, as one sequence of values for each column. Ids and times are text.
Batch = list[Sequence[Any]]
Chunks = Generator[bytes, None, None]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    source: Any = None
    """A field's path or an expression; by default the field of this name."""
    shown_if: Visibility | None = None
    """Elsewhere the database answers null, so a secret never leaves it."""
    pick: Callable[..., Any] | None = None
    """Makes the value from the source's, which several columns may share, and those of `inputs`."""
    inputs: tuple[Any, ...] = ()
    users: "Column | None" = None
    """For a name, or a list of names: whose they are."""
    items: Kind | None = None
    """For a `json` column that holds a list: the kind of its items."""
    nullable: bool | None = None
    """By default as the source's field is. An expression's is true, and a plain layout's false."""
    otherwise: Any = None
    """An expression that stands in for the null of `shown_if`, where a null would tell too."""

    def expression(self, selection: Selection) -> Any:
        source = self.name if self.source is None else self.source
        value: Any = F(source) if isinstance(source, str) else source
        if self.kind == "id":
            value = IdText(value)
        elif self.kind == "time":
            value = TimeText(value)
        elif self.kind == "json" and not self.pick:
            value = Cast(value, TextField())
        if self.shown_if:
            return Case(When(self.shown_if(selection), then=value), default=self.otherwise)
        return value


@dataclass(frozen=True)
class Layout:
    """All that a file's format needs to know of a table."""

    name: str
    columns: tuple[Column, ...]

    def is_nullable(self, column: Column) -> bool:
        return bool(column.nullable)


@dataclass(frozen=True, kw_only=True)
class Table(Layout):
    """Has rows for each match, which the database makes."""

    model: type[Model]
    to_match: str
    """The prefix that leads from a row to its match's fields."""
    order: tuple[Any, ...]
    """Within a match: paths or expressions."""
    matches_at_once: int
    """The size of a batch: smaller where a match has many rows."""
    rows: Callable[[Selection], Q] = lambda selection: Q()
    """Which of a chosen match's rows are given."""
    merged_with: tuple["Table", ...] = ()
    """Tables of other models, with columns of the same names and kinds."""
    stamps: QuerySet[Any] | None = None
    """For rows that can change without their match: each has a `match`, and the time `at`."""
    prepare: Callable[[], object] = lambda: None
    """Runs before the first row is read."""

    def is_nullable(self, column: Column) -> bool:
        if column.nullable is not None:
            return column.nullable
        path = column.name if column.source is None else column.source
        if column.shown_if or column.pick or not isinstance(path, str):
            return True
        model: Any = self.model
        for name in path.split("__"):
            field = model and model._meta.get_field(name)
            if not field or field.null:  # A key in JSON may be missing, and so may a relation.
                return True
            model = field.related_model
        return False
