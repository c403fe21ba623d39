"""What a move, the sweep and a page of history cost in a full database, beside a tenth of it.

    scripts/with-servers scripts/benchmark growth    # PostgreSQL
    scripts/benchmark growth                         # SQLite

Two services run side by side and are sampled by turns. The last line is JSON. Exits with 1 if
anything costs over a fifth more in the full one.
"""

# ruff: noqa: E402
import argparse
import json
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection, transaction

from accounts import tokens
from benchmarks import seeding
from benchmarks.moves import plans
from benchmarks.moves.caller import Caller
from games.models import Event, Match, Member, Move
from games.tasks import TIMERS
from ops.worker.scheduler import Sweep
from tests.support.service import Service

MOST_GROWTH = 1.2
ROWS_FOR_EACH_MATCH = {Event: ("seq", 10), Move: ("number", 5)}
"""The column that numbers a match's rows, and how many rows it gets."""
MATCHES_FOR_EACH_USER = 250
"""In the full database. Both have the same users, so a history is ten times as long there."""
PAGE = 20
OPEN_MATCHES = 50
WARM_UP_SAMPLES = 30
SWEEPS_IN_A_TURN = 20


def seed(matches: int, users: int) -> dict[object, str]:
    """Returns a token for each user, by id."""
    if connection.vendor == "postgresql":
        # The copies' foreign keys are sound, and checking them would take most of the time.
        connection.cursor().execute("SET session_replication_role = replica")
    people = seeding.seed_users(users)
    seeding.seed_finished_matches(matches, people)
    with transaction.atomic():
        original = seeding.play("moth", people[:2], random.Random(1))
        copy_logs(Match._meta.pk.get_db_prep_value(original, connection))
        secrets = {user.pk: tokens.issue(user)[1] for user in people}
    connection.close()
    return secrets


def copy_logs(original: object) -> None:
    """Give every other match the first events and moves of this one, without leaving SQL."""
    for model, (number, count) in ROWS_FOR_EACH_MATCH.items():
        table = model._meta.db_table
        columns = [f.column for f in model._meta.fields if f.name not in ("id", "match")]
        connection.cursor().execute(
            f"INSERT INTO {table} (match_id, {', '.join(columns)})"
            f" SELECT m.id, {', '.join(f'log.{column}' for column in columns)}"
            f" FROM games_match m, {table} log"
            f" WHERE log.match_id = %s AND log.{number} <= %s AND m.id <> log.match_id"
            f" ORDER BY m.created_at, log.{number}",
            [original, count],
        )


class Site:
    """A service with its history, and its samples in milliseconds."""

    def __init__(self, service: Service, matches: int, users: int, samples: int) -> None:
        self.service, self.samples = service, defaultdict(list)
        seeding.use_database_of(service)
        self.tokens = seed(matches, users)
        # A deal has more than ten moves.
        playing = plans.make(OPEN_MATCHES, deals=min(12, 1 + samples // (10 * OPEN_MATCHES)))
        longest = max(len(plan.moves) for plan in playing)
        self.moves = ((p, n) for n in range(longest) for p in playing if n < len(p.moves))
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")
            connection.cursor().execute("CHECKPOINT")
        members = Member.objects.filter(match__game="moth", match__status="finished")
        self.readers = list(members.order_by("?").values_list("match", "user")[:samples])
        finished = Match.objects.filter(status="finished")
        self.stored = {"finished_matches": finished.count(), "events": Event.objects.count()}
        self.caller = Caller(service.port)

    def sample_requests(self, number: int) -> None:
        match_id, user_id = self.readers[number % len(self.readers)]
        self.samples["move"].append(self.caller.move(*next(self.moves)))
        for name, path, length in (
            ("page_of_matches", "matches/", PAGE),
            ("page_of_events", f"matches/{match_id}/events/", ROWS_FOR_EACH_MATCH[Event][1]),
        ):
            took = self.caller.get(f"{path}?limit={length}", self.tokens[user_id])
            assert len(json.loads(self.caller.last_body)["results"]) == length, "a short page"
            self.samples[name].append(took)

    def sample_sweeps(self) -> None:
        seeding.use_database_of(self.service)
        sweep = Sweep(TIMERS)
        sweep()  # Connects.
        for _ in range(SWEEPS_IN_A_TURN):
            began = time.perf_counter()
            sweep()
            self.samples["sweep"].append((time.perf_counter() - began) * 1000)

    def cost(self, name: str) -> float:
        return median(self.samples[name][WARM_UP_SAMPLES:])


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=100_000, help="each with ten events")
    parser.add_argument("--samples", type=int, default=400, help="of each cost at each size")
    arguments = parser.parse_args()
    if arguments.matches < 1000 or not 20 <= arguments.samples <= 5000:
        parser.error("give at least 1,000 matches, and 20 to 5,000 samples")
    users = max(8, arguments.matches // MATCHES_FOR_EACH_USER)
    samples, sites = arguments.samples + WARM_UP_SAMPLES, []
    with ExitStack() as stack:
        for matches in (arguments.matches // 10, arguments.matches):
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            # With no worker, so that nothing runs but what is being timed.
            service = stack.enter_context(Service(scratch)).start("--no-worker")
            began = time.monotonic()
            sites.append(Site(service, matches, users, samples))
            print(f"Stored {sites[-1].stored} in {time.monotonic() - began:.0f} s", flush=True)
        for number in range(samples):
            for site in sites if number % 2 else reversed(sites):
                site.sample_requests(number)
                if number % SWEEPS_IN_A_TURN == 0:
                    site.sample_sweeps()
        connection.close()
    tenth, full = sites
    ratios = {name: round(full.cost(name) / tenth.cost(name), 2) for name in full.samples}
    print(f"{'median ms on ' + connection.vendor:24}{'a tenth':>10}{'full':>10}{'ratio':>10}")
    for name, ratio in ratios.items():
        print(f"{name:24}{tenth.cost(name):10.2f}{full.cost(name):10.2f}{ratio:10.2f}")
    print(json.dumps(full.stored | {"ratios": ratios}))
    return int(max(ratios.values()) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
