"""What ratings cost with a long history, beside a tenth of it. See docs/ratings.md.

    scripts/with-servers scripts/benchmark ratings    # PostgreSQL
    scripts/benchmark ratings                         # SQLite

Most of the time goes to the rebuild, which grows with `--matches`.
"""

# ruff: noqa: E402
import argparse
import os
import random
import time
from collections.abc import Callable
from statistics import median
from unittest import mock

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from benchmarks import seeding
from games import referee
from games.models import Match
from scoring.ratings import statistics, updater

MATCHES_FOR_EACH_USER = 5
"""With four seats in a match, a player has about twenty."""
LATER_MATCHES = 100
"""How many matches of Moth have ended since the one that a ruling changes."""
SAMPLES = 7
FEWEST_MATCHES = 2000


def milliseconds(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return (time.perf_counter() - began) * 1000


def measure_rebuild() -> dict[str, float]:
    writes, write = [], updater._write

    def timed_write(*given: object) -> None:
        writes.append(milliseconds(lambda: write(*given)))

    with mock.patch.object(updater, "_write", timed_write):
        whole = milliseconds(updater.rebuild)
    return {
        "rebuild": whole,
        "a write in it, median": median(writes),
        "a write in it, longest": max(writes),
    }


def measure(people: list[User], chance: random.Random) -> dict[str, float]:
    figures, client = measure_rebuild(), Client()
    latest_first = Match.objects.filter(game="moth").order_by("-ended_at")
    disputed = list(latest_first[LATER_MATCHES : LATER_MATCHES + SAMPLES])

    def new_result(_: int) -> float:
        with transaction.atomic():
            seeding.play("moth", chance.sample(people, 3), chance)
        return milliseconds(updater.catch_up)

    def ruling(sample: int) -> float:
        with referee.locked(disputed[sample].pk) as sitting:
            scores = tuple(range(len(sitting.snapshot.seats)))
            sitting.revise(scores, "A verdict was overturned.")
        return milliseconds(updater.catch_up)

    def leaderboard(_: int) -> float:
        return milliseconds(lambda: client.get("/api/v1/leaderboards/moth/").json()["results"])

    def player_statistics(sample: int) -> float:
        return milliseconds(lambda: statistics.of_player(people[sample].pk, False))

    for step in (new_result, ruling, leaderboard, player_statistics):
        figures[step.__name__.replace("_", " ")] = median(map(step, range(SAMPLES)))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=20_000, help="(default: %(default)s)")
    most = parser.parse_args().matches
    if most < FEWEST_MATCHES:
        parser.error(f"--matches must be at least {FEWEST_MATCHES}")
    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True)
    chance, columns = random.Random(1), []
    try:
        for added in (most // 10, most - most // 10):
            people = seeding.seed_users(added // MATCHES_FOR_EACH_USER)
            seeding.seed_finished_matches(added, people)
            columns.append(measure(people, chance))
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)
    print(f"{'ms on ' + connection.vendor:24}{most // 10:>10}{most:>10}     ratio")
    for name, small in columns[0].items():
        print(f"{name:24}{small:10.1f}{columns[1][name]:10.1f}{columns[1][name] / small:10.2f}")


if __name__ == "__main__":
    main()
