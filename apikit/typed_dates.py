"""Reads a day or a time as people type it, and refuses one that could mean two things."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import NamedTuple

from apikit import typed_text
from apikit.languages import phrase
from apikit.problems import InvalidValue

LONGEST_DATE = 80
FIRST_YEAR = 1900

UNREADABLE = phrase("Give a day such as 2026-01-31, or a time such as 2026-01-31T18:00:00Z.")
AMBIGUOUS_ORDER = phrase("{text} is ambiguous: write {day_first} or {month_first}.")
AMBIGUOUS_YEAR = phrase("{text} is ambiguous: write the year with four digits, as in 2026-01-31.")
AMBIGUOUS_ZONE = phrase("The time zone {zone} is ambiguous: write Z, or an offset such as +03:30.")
NO_SUCH_DATE = phrase("There is no such day or time as {text}. Check its numbers.")
NOT_GREGORIAN = phrase("Give a date in the Gregorian calendar, from the year {year} on.")

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_NUMBER = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DAYS = tuple(
    re.compile(pattern + r"(?!\d)")
    for pattern in (
        r"(?P<year>\d{4})[-/. ](?P<month>\d\d?)[-/. ](?P<day>\d\d?)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<first>\d\d?)[-/. ](?P<second>\d\d?)[-/. ](?P<year>\d{4}|\d\d?)",
        _NUMBER + r"\.?[-/ ]?(?P<name>[a-z]+)[.,]?[-/ ]?(?P<year>\d{4}|\d\d)",
        r"(?P<name>[a-z]+)\.? " + _NUMBER + r",? (?P<year>\d{4}|\d\d)",
    )
)
# A `+` that was not escaped in the URL arrives as a space.
_TIME_AND_ZONE = re.compile(
    r"(?:(?:[t_ ]|, )(?P<hour>\d\d|\d(?!\d))"
    r"(?::?(?P<minute>\d\d)(?::?(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r" ?(?P<half>[ap]m)?)?"
    r" ?(?P<zone>[a-z][a-z/_]*)?"
    r"(?: ?(?P<sign>[-+ ])(?P<hours>\d\d|\d)(?::?(?P<minutes>[0-5]\d))?)?"
)


class Period(NamedTuple):
    """The first and the last instant of a day. For a full time, the two are equal."""

    first: datetime
    last: datetime


def read_period(typed: str) -> Period:
    """UTC unless the text states an offset. Raises a `InvalidValue`."""
    if len(typed) > LONGEST_DATE:
        raise InvalidValue(UNREADABLE)
    text = _WEEKDAY.sub("", _normalised(typed))
    day = next((found for pattern in _DAYS if (found := pattern.match(text))), None)
    rest = day and _TIME_AND_ZONE.fullmatch(text, day.end())
    if not day or not rest:
        raise InvalidValue(UNREADABLE)
    try:
        when, zone = _day(day.groupdict(), typed), _zone(rest)
        first, last = (_time(rest),) * 2 if rest["hour"] else (time.min, time.max)
        return Period(*(datetime.combine(when, t, zone).astimezone(UTC) for t in (first, last)))
    except InvalidValue:
        raise
    except (ValueError, OverflowError):
        raise InvalidValue(NO_SUCH_DATE, text=typed) from None


def _normalised(typed: str) -> str:
    """Lower case, with any script's digits and dashes as ASCII, and no invisible marks."""
    characters = (
        "-" if unicodedata.category(character) == "Pd" or character == "−" else character
        for character in typed_text.plain(typed).lower()
    )
    return " ".join("".join(characters).strip().strip("\"'").split())


def _day(parts: dict[str, str], typed: str) -> date:
    if "name" in parts and parts["name"] not in _MONTHS:
        raise InvalidValue(UNREADABLE)
    if len(parts["year"]) < 4:
        raise InvalidValue(AMBIGUOUS_YEAR, text=typed)
    year = int(parts["year"])
    if year < FIRST_YEAR:  # A Solar Hijri date would silently select everything, or nothing.
        raise InvalidValue(NOT_GREGORIAN, year=FIRST_YEAR)
    if "first" not in parts:
        month = _MONTHS[parts["name"]] if "name" in parts else int(parts["month"])
        return date(year, month, int(parts["day"]))
    first, second = int(parts["first"]), int(parts["second"])
    if first != second and max(first, second) <= 12:
        raise InvalidValue(
            AMBIGUOUS_ORDER,
            text=typed,
            day_first=date(year, second, first),
            month_first=date(year, first, second),
        )
    return date(year, min(first, second), max(first, second))


def _time(parts: re.Match[str]) -> time:
    hour = int(parts["hour"])
    if parts["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    microseconds = int((parts["fraction"] or "").ljust(6, "0")[:6])
    return time(hour, int(parts["minute"] or 0), int(parts["second"] or 0), microseconds)


def _zone(parts: re.Match[str]) -> timezone:
    if parts["zone"] not in (None, "z", "utc", "gmt"):
        if not 2 <= len(parts["zone"]) <= 4:
            raise InvalidValue(UNREADABLE)
        raise InvalidValue(AMBIGUOUS_ZONE, zone=parts["zone"].upper())
    offset = timedelta(hours=int(parts["hours"] or 0), minutes=int(parts["minutes"] or 0))
    return timezone(-offset if parts["sign"] == "-" else offset)
