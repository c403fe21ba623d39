"""What ratings cost with a long history, beside a tenth of it. See docs/ratings.md."""

import argparse
import os
import random
import time
from datetime import timedelta
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402

from games.models import Match, Result, Score, Seat  # noqa: E402
from scoring import follower, statistics  # noqa: E402
from tests.scoring.support import START, finish, revise, users  # noqa: E402

MATCHES_PER_PLAYER = 20
PLAYERS = 3


def store(chance, people, numbers):
    """Finished matches of Moth, a second apart, with no turns."""
    matches, seats, results, scores = [], [], [], []
    for number in numbers:
        at = START + timedelta(seconds=number)
        times = ("created_at", "started_at", "last_acted_at", "ended_at", "updated_at")
        match = Match(
            code=f"{number:06x}",
            game="moth",
            cards="virtual",
            judge="server",
            options={},
            status="finished",
            rated=True,
            state={},
            state_format=1,
            **dict.fromkeys(times, at),
        )
        matches.append(match)
        results.append(result := Result(match=match, revision=1, created_at=at))
        for place, user in enumerate(chance.sample(people, PLAYERS)):
            seats.append(seat := Seat(match=match, number=place, user=user, name="Someone"))
            scores.append(Score(result=result, seat=seat, points=9 - place, won=place == 0))
    with transaction.atomic():
        for rows in (matches, seats, results, scores):
            type(rows[0]).objects.bulk_create(rows)
    return [match.pk for match in matches]


def milliseconds(call):
    began = time.perf_counter()
    call()
    return (time.perf_counter() - began) * 1000


def measure(chance, people, ids):
    writes, write = [], follower._write
    follower._write = lambda *given: writes.append(milliseconds(lambda: write(*given)))
    figures = {"rebuild": milliseconds(follower.rebuild)}
    follower._write = write
    figures["a write in it, median"], figures["a write in it, longest"] = (
        median(writes),
        max(writes),
    )

    def new_result(_):
        finish("moth", chance.sample(people, PLAYERS), range(PLAYERS), len(ids) - 0.5)
        return milliseconds(follower.catch_up)

    def ruling(turn):
        revise(ids[-1000 - turn], range(PLAYERS))
        return milliseconds(follower.catch_up)

    client = Client()

    def leaderboard(_):
        return milliseconds(lambda: client.get("/api/v1/leaderboards/moth/").json()["results"])

    def player_statistics(turn):
        return milliseconds(lambda: statistics.of_player(people[turn].pk, False))

    for step in (new_result, ruling, leaderboard, player_statistics):
        figures[step.__name__.replace("_", " ")] = median(map(step, range(7)))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000, help="At least 20,000.")
    most = max(parser.parse_args().matches, 20_000)
    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True)
    chance, ids, columns = random.Random(1), [], []
    try:
        for size in (most // 10, most):
            people = users((size - len(ids)) * PLAYERS // MATCHES_PER_PLAYER)
            while len(ids) < size:
                ids += store(chance, people, range(len(ids), min(len(ids) + 2000, size)))
            columns.append(measure(chance, people, ids))
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)
    print(f"{'ms on ' + connection.vendor:24}{most // 10:>10}{most:>10}     ratio")
    for name, small in columns[0].items():
        print(f"{name:24}{small:10.1f}{columns[1][name]:10.1f}{columns[1][name] / small:10.2f}")


if __name__ == "__main__":
    main()
