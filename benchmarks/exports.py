"""Measures the export of 10,000 and of 100,000 matches under `scripts/serve`.

    scripts/with-servers .venv/bin/python -m benchmarks.exports    # PostgreSQL
    .venv/bin/python -m benchmarks.exports                         # SQLite

Each download gets a fresh server, so that its peak memory is its own. The baseline is the
export's own query, run once with no server: through COPY on PostgreSQL, into `csv` on SQLite.
`csv.gz` is CSV for a client that asks for gzip. Parquet's figures include importing pyarrow.
Needs Linux. Exits with 1 if a target is missed.
"""

# ruff: noqa: E402
import argparse
import csv
import io
import os
import re
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import django
import psutil
from django.db import connection
from pyarrow.parquet import read_table

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from accounts import tokens
from benchmarks import seeding
from scoring.exports import permission
from scoring.exports.selection import Selection
from scoring.exports.tables import MATCHES
from tests.support.service import Service

MATCHES_A_SECOND = 10_000
SECONDS_TO_FIRST_BYTE = 0.5
MEMORY_GROWTH = 1.2
USERS = 2000
FORMATS = ("csv", "ndjson", "csv.gz", "parquet")


@dataclass(frozen=True)
class Download:
    seconds: float
    first_byte: float
    web_cpu: float
    database_cpu: float
    peak_megabytes: float
    rows: int
    sent_megabytes: float


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3, help="the median counts (default: 3)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory, Service(Path(directory)) as service:
        hide_test_packages(service, Path(directory))
        service.start("--no-worker").kill()  # It has migrated.
        seeding.use_database_of(service)
        misses = measure(service, arguments.matches, arguments.runs)
        connection.close()
    print("\n".join(misses) or "Every target is met.")
    return bool(misses)


def hide_test_packages(service: Service, directory: Path) -> None:
    """pyarrow imports these wherever it finds them. The tests need them, and a server does not."""
    for name in ("numpy", "pandas"):
        (directory / f"{name}.py").write_text("raise ImportError")
    service.environment["PYTHONPATH"] = str(directory)


def measure(service: Service, most: int, runs: int) -> list[str]:
    users = seeding.seed_users(USERS)
    permission.grant(users[0])
    _, token = tokens.issue(users[0])
    print(f"{connection.display_name}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print(
        "matches  format    matches/s  x baseline  first byte  web CPU  database CPU  peak memory"
        "      sent"
    )
    misses, smaller, seeded = [], {}, 0
    for count in (most // 10, most):
        seeding.seed_finished_matches(count - seeded, users)
        seeded, plain = count, sorted(baseline() for _ in range(runs))[runs // 2]
        print(f"{count:7,}  baseline  {count / plain:9,.0f}")
        # The formats take turns, so that a change in the machine's load meets them all.
        rounds = [{one: download(service, token, one) for one in FORMATS} for _ in range(runs)]
        medians = {}
        for format in FORMATS:
            tries = sorted((tried[format] for tried in rounds), key=lambda one: one.seconds)
            medians[format] = run = tries[runs // 2]
            assert run.rows == count, f"{run.rows} rows of {format} for {count} matches"
            print(
                f"{count:7,}  {format:8}  {count / run.seconds:9,.0f}  {run.seconds / plain:10.1f}"
                f"  {run.first_byte:8.3f} s  {run.web_cpu:5.2f} s  {run.database_cpu:10.2f} s"
                f"  {run.peak_megabytes:8.1f} MB  {run.sent_megabytes:5.1f} MB",
                flush=True,
            )
            if count == most:
                misses += [f"{format}: {miss}" for miss in judge(run, smaller[format], count)]
        if count == most and medians["parquet"].seconds > medians["csv"].seconds:
            misses.append("parquet: slower than csv")
        smaller = medians
    return misses


def judge(run: Download, smaller: Download, count: int) -> list[str]:
    targets = {
        f"under {MATCHES_A_SECOND:,} matches a second": count / run.seconds >= MATCHES_A_SECOND,
        f"first byte after {SECONDS_TO_FIRST_BYTE} s": run.first_byte <= SECONDS_TO_FIRST_BYTE,
        f"over {MEMORY_GROWTH} times the memory of a tenth as many": (
            run.peak_megabytes <= MEMORY_GROWTH * smaller.peak_megabytes
        ),
    }
    return [miss for miss, met in targets.items() if not met]


def download(service: Service, token: str, format: str) -> Download:
    service.start("--no-worker")  # It would spend the time rating the seeded matches.
    web = psutil.Process(service.children()[-1])
    web_before, database_before = cpu_seconds(web), database_cpu()
    path = f"/api/v1/exports/matches.{format.removesuffix('.gz')}"
    encoding = "gzip" if format.endswith(".gz") else "identity"
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": encoding}
    began, first_byte, chunks = time.perf_counter(), 0.0, []
    with service.world.http.stream("GET", f"{path}?everything=true", headers=headers) as response:
        response.raise_for_status()
        for chunk in response.iter_bytes():
            first_byte = first_byte or time.perf_counter() - began
            chunks.append(chunk)
    seconds = time.perf_counter() - began
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{web.pid}/status").read_text())
    used = cpu_seconds(web) - web_before, database_cpu() - database_before
    service.kill()
    sent = response.num_bytes_downloaded / 1e6
    rows = count_rows(b"".join(chunks), format)
    return Download(seconds, first_byte, *used, int(peak[1]) / 1024, rows, sent)


def count_rows(content: bytes, format: str) -> int:
    if format == "parquet":
        return read_table(io.BytesIO(content)).num_rows
    return content.count(b"\n") - format.startswith("csv")


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:4])  # With the children that have ended.


def database_cpu() -> float:
    """Of a PostgreSQL on this machine. SQLite's share is part of the web process's."""
    if connection.vendor != "postgresql":
        return 0.0
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        server = psutil.Process(cursor.fetchone()[0]).parent()
    total = cpu_seconds(server)
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            total += cpu_seconds(child)
    return total


def baseline() -> float:
    selection = Selection(reader=None, everything=True)
    columns = dict.fromkeys(column.expression(selection) for column in MATCHES.columns)
    rows = MATCHES.model.objects.order_by("created_at", "id").values_list(*columns)
    query, parameters = rows.query.sql_with_params()
    began = time.perf_counter()
    with connection.cursor() as cursor, open(os.devnull, "w", encoding="utf-8") as sink:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY ({query}) TO STDOUT (FORMAT csv)", parameters) as copy:
                sink.buffer.writelines(copy)
        else:
            csv.writer(sink).writerows(cursor.execute(query, parameters))
    return time.perf_counter() - began


if __name__ == "__main__":
    sys.exit(main())
