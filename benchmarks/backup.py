"""Measures the time and the peak memory of a backup and a restore, at two sizes.

    scripts/benchmark backup                         # SQLite to SQLite
    scripts/with-servers scripts/benchmark backup    # SQLite to PostgreSQL, and a backup of that

Needs Linux. Exits with 1 if memory grows with the data.
"""

# ruff: noqa: E402
import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from benchmarks import seeding
from tests.support.databases import Database, scratch_database
from tests.support.service import POSTGRES, ROOT

MEMORY_GROWTH = 1.2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=3000)
    most = parser.parse_args().matches
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    small, large = measure(most // 10), measure(most)
    grown = [step for step in small if large[step] > small[step] * MEMORY_GROWTH]
    print(f"Memory grows in: {', '.join(grown)}." if grown else "Memory does not grow.")
    return bool(grown)


def measure(matches: int) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as name,
        scratch_database(Path(name, "source"), on_sqlite=True) as source,
        scratch_database(Path(name, "target")) as target,
    ):
        source.manage("migrate", "--verbosity", "0")
        with source.in_use():
            seeding.seed_finished_matches(matches, seeding.seed_users(200), details=True)
        file = Path(name, "backup")
        steps = {
            "backup of SQLite": (source, "backup", file),
            f"restore into {'PostgreSQL' if POSTGRES else 'SQLite'}": (target, "restore", file),
        }
        if POSTGRES:
            steps["backup of PostgreSQL"] = (target, "backup", Path(name))
        peaks = {step: run(f"{matches:,} matches, {step}", *how) for step, how in steps.items()}
        print(f"The file has {file.stat().st_size / 1e6:.1f} MB.")
        return peaks


def run(title: str, database: Database, command: str, path: Path) -> float:
    """Returns the peak memory, read from /proc: `getrusage` would count this process's too."""
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", **database.service.environment}
    began, peak = time.monotonic(), 0.0
    with subprocess.Popen(
        [ROOT / "scripts/manage", command, path], env=os.environ | settings, stdout=subprocess.PIPE
    ) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1]) / 1000
            time.sleep(0.05)
        said = process.stdout.read().decode().partition(" rows")[0]
    assert process.returncode == 0
    print(f"{title}: {said.split()[-1]} rows, {time.monotonic() - began:.1f} s, {peak:.0f} MB")
    return peak


if __name__ == "__main__":
    sys.exit(main())
