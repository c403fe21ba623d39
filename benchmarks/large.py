"""What moves and pages cost in a very long match and for a very busy user, beside usual ones.

    scripts/with-servers scripts/benchmark large    # PostgreSQL
    scripts/benchmark large                         # SQLite

One service holds both sizes, which are sampled by turns. The last line is JSON. Exits with 1 if a
cost is over a half more at the large size.
"""

# ruff: noqa: E402
import argparse
import json
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection

from benchmarks import seeding
from benchmarks.sizes import Banana, Client, Regular, open_lobbies, settle
from tests.support.service import Service

MOST_GROWTH = 1.5
WARM_UP_SAMPLES = 5
MOVES_IN_A_ROUND = 720
"""Each of eight players moves a card every second for 90 seconds."""


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=10_000, help="of the busy user")
    parser.add_argument("--samples", type=int, default=100, help="of each cost at each size")
    arguments = parser.parse_args()
    if arguments.matches < 3000 or not 5 <= arguments.samples <= 1000:
        parser.error("give at least 3,000 matches, and 5 to 1,000 samples")
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
        service.start("--no-worker")  # So that nothing runs but what is being timed.
        seeding.use_database_of(service)
        regulars = [Regular(arguments.matches // 10), Regular(arguments.matches)]
        open_lobbies(500)
        bananas = [Banana(4, 3, 30), Banana(8, 20, MOVES_IN_A_ROUND)]
        settle()
        stored = {
            "matches": [one.matches for one in regulars],
            "events": [one.events for one in bananas],
        }
        print(f"Stored {stored}", flush=True)
        client = Client(service.port)
        first = [round(client.call(one.token, "me/statistics/")) for one in regulars]
        print(f"The first read of statistics, which counts all matches, took {first} ms")
        for number in range(arguments.samples + WARM_UP_SAMPLES):
            for size in (0, 1) if number % 2 else (1, 0):
                for name, took in (*bananas[size].sample(client), *regulars[size].sample(client)):
                    samples[name][size].append(took)
        connection.close()
    print(f"{'median ms on ' + connection.vendor:32}{'usual':>10}{'large':>10}{'ratio':>10}")
    ratios = {}
    for name, both in samples.items():
        usual, large = (median(one[WARM_UP_SAMPLES:]) for one in both)
        ratios[name] = round(large / usual, 2)
        print(f"{name:32}{usual:10.2f}{large:10.2f}{ratios[name]:10.2f}")
    print(json.dumps(stored | {"ratios": ratios}))
    return int(max(ratios.values()) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
