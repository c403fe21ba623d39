"""The columns that several tables have."""

from typing import Any

from django.db.models import OuterRef, Subquery

from games.models import Result
from scoring.exports.columns import Column


def latest_result(match: Any, field: str) -> Subquery:
    return Subquery(Result.objects.filter(match=match).order_by("-revision").values(field)[:1])


def of_match(path: str = "match") -> tuple[Column, ...]:
    return (
        Column("match_id", "id", path),
        Column("game", "text", f"{path}__game"),
        Column("match_status", "text", f"{path}__status"),
        Column("match_updated_at", "time", f"{path}__updated_at"),
        Column("result_revision", "integer", latest_result(OuterRef(path), "revision")),
    )


def seat_name(name: str, to_seat: str) -> Column:
    return Column(name, "text", f"{to_seat}name", users=Column("user", "id", f"{to_seat}user"))
