from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apikit.problems import InvalidValue
from apikit.typed_dates import Period, read_period

quick = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-01-31", " 2026-1-31 ", "2026/01/31", "2026.01.31", "20260131", '"2026-01-31"'),
        *("31.01.2026", "31/1/2026", "01/31/2026", "31 Jan 2026", "31-JAN-2026", "2026-01-31Z"),
        *("January 31st, 2026", "Sat, 31 January 2026", "۲۰۲۶/۰۱/۳۱", "\u200f2026–01–31"),
    ],
)
def test_a_plain_day_is_the_whole_day(typed):
    first = datetime(2026, 1, 31, tzinfo=UTC)
    assert read_period(typed) == Period(first, first + timedelta(days=1, microseconds=-1))


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-01-31T18:00:00.000Z", "2026-01-31t18:00z", "2026-01-31 18:00", "2026-01-31T18"),
        *("2026-01-31T21:30+03:30", "2026-01-31T21:30:00 03:30", "2026-01-31 21:30:00 +0330"),
        *("2026-01-31T21:30:00 0330", "2026-02-01 01:00 07", "2026-02-01 1:00 UTC+7"),
        *("2026-02-01 1:00 GMT 7", "2026-01-31 13:00-05:00", "20260131T180000Z", "1/31/2026 6 PM"),
        *("2026-01-31 18:00:00+00", "Sat, 31 Jan 2026 18:00:00 GMT", "Jan 31, 2026, 6:00pm"),
        "2026-01-31T18:00:00,000000000Z",
    ],
)
def test_a_full_time_is_one_instant(typed):
    instant = datetime(2026, 1, 31, 18, tzinfo=UTC)
    assert read_period(typed) == Period(instant, instant)


def test_a_day_may_have_an_offset():
    assert read_period("2026-01-31+03:30").first == datetime(2026, 1, 30, 20, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2026", "01/02/2026 is ambiguous: write 2026-02-01 or 2026-01-02."),
        ("1.2.2026 18:00", "is ambiguous"),
        ("26-01-31", "four digits"),
        ("2026-01-31 18:00 IST", "IST is ambiguous"),
        ("2026-02-30", "no such day"),
        ("2026-01-31 25:00", "no such day or time"),
        ("2026-01-31 13:00 pm", "no such day or time"),
        ("2026-01-31T18:00+25:00", "no such day or time"),
        ("9999-12-31T23:00-05:00", "no such day or time"),
        ("1404/11/11", "Gregorian"),
        *(
            (text, "Give a day such as")
            for text in ("yesterday", "2026-01", "1769882400", "9" * 99)
        ),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(InvalidValue) as refused:
        read_period(typed)
    assert cause in refused.value.text("en")


@quick
@given(st.datetimes(datetime(1971, 1, 1), datetime(2200, 1, 1)), st.integers(-720, 840))  # noqa: DTZ001
def test_any_iso_time_is_read_even_with_its_plus_lost(moment, minutes):
    moment = moment.replace(tzinfo=timezone(timedelta(minutes=minutes)))
    assert read_period(moment.isoformat()).first == moment
    assert read_period(str(moment).replace("+", " ")).last == moment


@quick
@given(st.sampled_from(["", "2026-01-31", "1/2/"]), st.text("0123456789-/.:+ TZapm²٣", max_size=14))
def test_any_text_is_read_or_refused(start, rest):
    try:
        period = read_period(start + rest)
    except InvalidValue:
        return
    assert period.first <= period.last
