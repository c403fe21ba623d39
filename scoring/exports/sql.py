"""Has the database write ids, times and lists as text.

Turning each into a Python object and back would take most of an export's time.
"""

from typing import Any

from django.db.models import F, Func, Subquery, TextField, Value

# SQLite keeps a UUID as 32 digits without dashes.
_DASHED = " || '-' || ".join(
    f"substr(%(expressions)s, {start}, {length})"
    for start, length in ((1, 8), (9, 4), (13, 4), (17, 4), (21, 12))
)


class IdText(Func):
    template = "(%(expressions)s)::text"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        text, parameters = self.as_sql(compiler, connection, template=f"({_DASHED})")
        return text, tuple(parameters) * _DASHED.count("substr")


class TimeText(Func):
    """As `apikit.clock.format_time` writes it."""

    template = """to_char(%(expressions)s AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        layout = Value("%Y-%m-%dT%H:%M:%fZ")
        return compiler.compile(Func(layout, *self.source_expressions, function="strftime"))


class Lineup(Func):
    """A match's seats as JSON, in any order: `[number, name, user id, points, won]` for each.

    Takes the match's id, and the id of its latest result.
    """

    output_field = TextField()

    def __init__(self, match: F, result: Subquery) -> None:
        super().__init__(result, match)

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **context: Any) -> Any:
        listing, user = "json_agg(json_build_array", "seat.user_id"
        if connection.vendor == "sqlite":
            listing, user = "json_group_array(json_array", _DASHED % {"expressions": user}
        return super().as_sql(
            compiler,
            connection,
            template=(
                f"(SELECT CAST({listing}(seat.number, seat.name, {user}, score.points, score.won))"
                " AS text) FROM games_seat seat LEFT JOIN games_score score"
                " ON score.seat_id = seat.id AND score.result_id = %(expressions)s)"
            ),
            arg_joiner=" WHERE seat.match_id = ",
        )
