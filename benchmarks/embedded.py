"""The embedded default (SQLite, no broker) carrying matches at human pace, and its second start.

    scripts/benchmark embedded

Every player follows their match on a stream. The baseline is the same service with one match at
a time and nobody listening. The last line is JSON. Exits with 1 if a target is missed.
"""

# ruff: noqa: E402
import argparse
import json
import os
import random
import selectors
import socket
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
for name in ("TEST_DATABASE_URL", "TEST_BROKER_URL"):
    os.environ.pop(name, None)
django.setup()

from django.db import connection

from benchmarks import seeding
from benchmarks.moves import plans
from benchmarks.moves.caller import Caller
from benchmarks.moves.plans import Plan
from games.models import Move
from tests.support.service import Service

MOST_P99_MS = 100
MOST_SECONDS_TO_START = 5
SECONDS_TO_THINK = (0.5, 2.5)
RESTARTS = 3


def follow(port: int, playing: list[Plan]) -> selectors.BaseSelector:
    streams = selectors.DefaultSelector()
    for plan in playing:
        for token in plan.tokens:
            stream = socket.create_connection(("127.0.0.1", port), timeout=60)
            stream.sendall(
                f"GET /api/v1/matches/{plan.id}/stream/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Authorization: Bearer {token}\r\n\r\n".encode()
            )
            if not (head := stream.recv(65536)).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"a stream was refused: {head[:300]!r}")
            streams.register(stream, selectors.EVENT_READ)
    return streams


def play(port: int, plan: Plan, until: float) -> list[float]:
    caller, chance, times = Caller(port), random.Random(plan.id), []
    for number in range(len(plan.moves)):
        time.sleep(chance.uniform(*SECONDS_TO_THINK))
        if time.monotonic() > until:
            return times
        times.append(caller.move(plan, number))
    return times


def carry(port: int, playing: list[Plan], seconds: int) -> list[float]:
    streams = follow(port, playing)
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(len(playing)) as pool:
        tables = [pool.submit(play, port, plan, until) for plan in playing]
        while not all(table.done() for table in tables):
            for key, _ in streams.select(0.2):
                if not key.fileobj.recv(65536):
                    raise RuntimeError("a stream was dropped")
    for key in streams.get_map().values():
        key.fileobj.close()
    return sorted(took for table in tables for took in table.result())


def seconds_to_start(service: Service) -> float:
    """From the command to a 200 from /healthz."""
    began = time.monotonic()
    service.start()
    return time.monotonic() - began


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=50, help="at once (default: %(default)s)")
    parser.add_argument("--seconds", type=int, default=60, help="of play (default: %(default)s)")
    arguments = parser.parse_args()
    if not (1 <= arguments.matches <= 200 and 5 <= arguments.seconds <= 240):
        parser.error("give 1 to 200 matches, and 5 to 240 seconds")
    with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
        service.environment["CELERY_BROKER_URL"] = ""
        first_start = seconds_to_start(service)
        seeding.use_database_of(service)
        # Enough deals that every match lasts the whole run.
        alone, *playing = plans.make(1 + arguments.matches, deals=2 + arguments.seconds // 24)
        caller = Caller(service.port)
        baseline = [caller.move(alone, number) for number in range(len(alone.moves))]
        times = carry(service.port, playing, arguments.seconds)
        starts = []
        for _ in range(RESTARTS):
            service.stop()
            starts.append(seconds_to_start(service))
        stored = Move.objects.filter(kind="action").count()
        connection.close()
    if stored != len(baseline) + len(times):
        sys.exit(f"{len(baseline) + len(times)} moves were answered, but {stored} are stored")
    figures = {
        "matches": arguments.matches,
        "streams": arguments.matches * plans.PLAYERS,
        "moves": len(times),
        "moves_per_second": round(len(times) / arguments.seconds, 1),
        "p50_ms": round(median(times), 1),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "alone_p50_ms": round(median(baseline), 1),
        "first_start_seconds": round(first_start, 2),
        "second_start_seconds": round(max(starts), 2),
    }
    print(json.dumps(figures))
    return int(figures["p99_ms"] >= MOST_P99_MS or max(starts) > MOST_SECONDS_TO_START)


if __name__ == "__main__":
    sys.exit(main())
