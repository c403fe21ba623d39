"""Time as the API counts and writes it: UTC, in whole milliseconds."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache


def now() -> datetime:
    """Cut to what clients are shown, so that a shown deadline is the exact one."""
    moment = datetime.now(UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


@lru_cache(maxsize=1024)  # A move writes the same few times many times over.
def format_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def milliseconds(span: timedelta) -> int:
    return span // timedelta(milliseconds=1)
