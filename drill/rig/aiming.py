"""Times a fault for the worst moment: a move is being committed, and is not yet answered.

That lasts about a millisecond, so faults at random times would seldom meet it.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from drill.clients.caller import Traffic

Sign = Callable[[], bool]

SECONDS_TO_AIM = 1
# The clients share this thread, and stand still while it watches.
SECONDS_OF_A_GLANCE = 0.004
_WAL_INDEX_HEADER = 48


def sqlite_has_committed(data_dir: Path) -> Sign:
    """Every commit rewrites the header of the write-ahead log's index."""

    def header() -> bytes:
        with (
            suppress(FileNotFoundError),
            open(data_dir / "bananamoth.sqlite3-shm", "rb", 0) as file,
        ):
            return file.read(_WAL_INDEX_HEADER)
        return b""

    before = header()
    return lambda: header() != before


async def until_a_commit(traffic: Traffic, watch: Callable[[], Sign]) -> None:
    """Gives up after a while. The commit may also be of something other than a move."""
    give_up_at = time.monotonic() + SECONDS_TO_AIM
    while time.monotonic() < give_up_at:
        await asyncio.sleep(0.001)
        if traffic.moves_in_flight:
            sign, look_away_at = watch(), time.monotonic() + SECONDS_OF_A_GLANCE
            while time.monotonic() < look_away_at:
                if sign():
                    return
