"""Filters a list by a range of days or times. Both ends count, and either may be left open."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.db.models import Q, QuerySet
from django.http import HttpRequest, QueryDict
from django.utils.http import urlencode

from apikit import clock
from apikit.problems import InvalidValue
from apikit.typed_dates import read_period

ENDS = {"since": "From", "until": "To"}


def changed(query: QueryDict, **values: object) -> str:
    """A link to the first page of the same list with these parameters. None drops one."""
    result = query.copy()
    for name, value in (values | {PAGE_VAR: None}).items():
        result.pop(name, None)
        if value is not None:
            result[name] = str(value)
    return f"?{result.urlencode()}"


class DateRange:
    """As a page's query string gives it."""

    def __init__(self, query: QueryDict) -> None:
        self._query = query
        self.typed = {end: query.get(end, "").strip() for end in ENDS}
        self.errors: list[str] = []
        self._first, self._last = self._read("since"), self._read("until")
        if self._first and self._last and self._last < self._first:
            self.errors.append("The range ends before it begins. Swap the two dates.")

    def __bool__(self) -> bool:
        return any(self.typed.values())

    def holds(self, field: str) -> Q:
        """A range with an error holds nothing, so that no list seems to be filtered and is not."""
        if self.errors:
            return Q(pk__in=[])
        ends = {f"{field}__gte": self._first, f"{field}__lte": self._last}
        return Q(**{lookup: moment for lookup, moment in ends.items() if moment})

    def query_string(self) -> str:
        """Carries the range to another page."""
        return f"?{urlencode(self.typed)}" if self else ""

    def inputs(self) -> list[tuple[str, str, str]]:
        return [(end, label, self.typed[end]) for end, label in ENDS.items()]

    def other_parameters(self) -> list[tuple[str, Any]]:
        return [pair for pair in self._query.items() if pair[0] not in (*ENDS, PAGE_VAR)]

    def choices(self) -> Iterator[dict[str, Any]]:
        """Their links hold dates, so a list that is kept or shared does not move at midnight."""
        for title, (since, until) in _usual_ranges(clock.now().astimezone(UTC).date()).items():
            yield {
                "display": title,
                "query_string": changed(self._query, since=since, until=until),
                "selected": [*self.typed.values()] == [str(since or ""), str(until or "")],
            }

    def _read(self, end: str) -> datetime | None:
        if not self.typed[end]:
            return None
        try:
            period = read_period(self.typed[end])
        except InvalidValue as error:
            self.errors.append(f"{ENDS[end]}: {error.text('en')}")
            return None
        return period.first if end == "since" else period.last


def _usual_ranges(today: date) -> dict[str, tuple[date | None, date | None]]:
    day = timedelta(days=1)
    monday, first = today - today.weekday() * day, today.replace(day=1)
    return {
        "Any date": (None, None),
        "Today": (today, today),
        "Past 7 days": (today - 6 * day, today),
        "Last Monday to Sunday": (monday - 7 * day, monday - day),
        "This month": (first, (first + 31 * day).replace(day=1) - day),
        "Last month": ((first - day).replace(day=1), first - day),
    }


class DateRangeFilter(admin.FieldListFilter):
    """For `list_filter`, as `(field, DateRangeFilter)`."""

    template = "admin/bananamoth/date_filter.html"

    def __init__(self, field: Any, request: HttpRequest, *arguments: Any, **named: Any) -> None:
        super().__init__(field, request, *arguments, **named)
        self.title, self.dates = "date (UTC)", DateRange(request.GET)

    def expected_parameters(self) -> list[str | None]:
        return [*ENDS]

    def choices(self, changelist: Any) -> Iterator[Any]:
        return self.dates.choices()

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.dates.holds(self.field_path))
