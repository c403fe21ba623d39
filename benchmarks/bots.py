"""One worker carrying Banana matches of seven bots each, beside people who play the same game.

    scripts/with-servers scripts/benchmark bots    # PostgreSQL and Redis
    scripts/benchmark bots                         # SQLite and the embedded broker

One service plays three scenes in turn:
  people   tables of eight people move over HTTP at the bots' pace
  bots     as many tables of seven bots, each with a host of its own
  crowded  the same, and one more user has all the matches allowed, with the fastest bots

In the last two, a few tables of people play on. In all three, other tables' rounds run out. Times
are in milliseconds. The last line is JSON. Exits with 1 if the scene `bots` misses its target.
"""

# ruff: noqa: E402
import argparse
import http.client
import json
import os
import random
import sys
import tempfile
import time
from bisect import bisect_left
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import django
import psutil

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings
from django.db import connection, transaction

from accounts import tokens
from accounts.models import User
from apikit import clock
from benchmarks import seeding
from games import lobby, referee
from games.bots.models import Autopilot
from games.catalog import GAMES
from games.engine.disclosure import Viewer
from games.models import Event, Match, Move
from games.rules.banana.actions import FlipAction
from games.rules.banana.bot import MOST_SECONDS_A_MOVE
from games.rules.banana.cues import CUE_IDS
from tests.support.service import Service

MOST_P99_MS = 1000
SEATS, DOCTOR = 8, 1
TABLES_BESIDE_THE_BOTS = 5
TIMED_TABLES = 100
SECONDS_TO_WARM_UP = 5
# A bot plans 0.3 s ahead at least, so every plan is seen.
SECONDS_BETWEEN_LOOKS = 0.25

Plan = tuple[UUID, int, datetime]
"""A bot's match, seat and due time."""


def open_table(people: list[User], **options: Any) -> UUID:
    """Bots take the other seats."""
    game = GAMES["banana"]
    seated = [lobby.Participant(user, ready=True) for user in people]
    seated += [lobby.Participant(None, name="Bot", bot=True)] * (SEATS - len(people))
    chosen = game.options(doctor_seat=DOCTOR, gestures=True, rounds=20, **options)
    with transaction.atomic():
        return lobby.open_lobby(game, chosen, seated, host=people[0]).match.pk


def begin(match_ids: list[UUID]) -> None:
    for match_id in match_ids:
        with referee.locked(match_id) as sitting:
            sitting.match.rated = False
            sitting.start()
            sitting.act(Viewer("player", DOCTOR), FlipAction(), None)


def end_all() -> None:
    for match_id in Match.objects.exclude(due_at=None).values_list("pk", flat=True):
        with referee.locked(match_id) as sitting:
            sitting.abandon("idle")


@dataclass
class People:
    match_id: UUID
    tokens: list[str]

    @classmethod
    def seated(cls) -> "People":
        users = seeding.seed_users(SEATS)
        with transaction.atomic():
            secrets = [tokens.issue(user)[1] for user in users]
        return cls(open_table(users, round_seconds=600), secrets)

    def play(self, port: int, since: float, until: float) -> list[float]:
        """Seven of them move in turn. Gives the latency of each move from `since` on."""
        server, chance, times = http.client.HTTPConnection("127.0.0.1", port), random.Random(), []
        patients = [seat for seat in range(SEATS) if seat != DOCTOR]
        while time.monotonic() < until:
            for seat in patients:
                time.sleep(chance.uniform(0.5, 1) * MOST_SECONDS_A_MOVE / len(patients))
                target = chance.choice([other for other in patients if other != seat])
                guess = {"type": "place", "target": target, "number": chance.randint(1, 7)}
                action = chance.choice([guess, {"type": "gesture", "cue": chance.choice(CUE_IDS)}])
                headers = {
                    "Authorization": f"Bearer {self.tokens[seat]}",
                    "Content-Type": "application/json",
                    "Idempotency-Key": str(uuid4()),
                }
                path, began = f"/api/v1/matches/{self.match_id}/actions/", time.monotonic()
                server.request("POST", path, json.dumps(action).encode(), headers)
                answer = server.getresponse()
                body = answer.read()
                if answer.status != 200:
                    raise RuntimeError(f"a move was refused: {answer.status} {body[:300]!r}")
                if since <= began < until:
                    times.append((time.monotonic() - began) * 1000)
        return times


def cpu_seconds(service: Service) -> dict[int, float]:
    """By process: the service's, and those of PostgreSQL that serve it."""
    pids = service.children()
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
                " AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
            )
            pids += [pid for (pid,) in cursor.fetchall()]
    return {pid: sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids}


def watch_plans(until: float) -> dict[Plan, datetime]:
    """Each plan, with the time when it was last seen."""
    seen: dict[Plan, datetime] = {}
    while time.monotonic() < until:
        now, planned = clock.now(), Autopilot.objects.exclude(due_at=None)
        seen |= dict.fromkeys(planned.values_list("seat__match", "seat__number", "due_at"), now)
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return seen


def bots_lateness(seen: dict[Plan, datetime], match_ids: list[UUID]) -> list[float]:
    """From each plan's due time to its move. With no move, to when the plan was last seen."""
    moved, following, late = defaultdict(list), {}, []
    moves = Move.objects.filter(match__in=match_ids, kind="action").order_by("at")
    for match_id, seat, at in moves.values_list("match", "seat_number", "at"):
        moved[match_id, seat].append(at)
    for (match_id, seat, due_at), last_seen in sorted(seen.items(), reverse=True):
        times, next_plan = moved[match_id, seat], following.get((match_id, seat))
        following[match_id, seat] = due_at
        done = [
            at for at in times[bisect_left(times, due_at) :][:1] if not next_plan or at < next_plan
        ]
        if match_id in match_ids and (ended := max([last_seen, *done])) >= due_at:
            late.append(clock.milliseconds(ended - due_at))
    return late


def timers_lateness(match_ids: list[UUID]) -> list[float]:
    events = Event.objects.filter(match__in=match_ids)
    closed = dict(events.filter(type="round_scored").values_list("match", "at"))
    flips = events.filter(type="hourglass_flipped").values_list("match", "deadline")
    now = clock.now()
    return [clock.milliseconds(closed.get(match, now) - due) for match, due in flips if due < now]


def percentiles(name: str, samples: list[float]) -> dict[str, float]:
    ordered = sorted(samples)
    at = (50, 99) if ordered else ()
    return {f"{name}_p{n}": round(ordered[len(ordered) * n // 100], 1) for n in at}


def play(service: Service, seconds: int, people: int, bots: int, fast: int) -> dict[str, float]:
    """`people`, `bots` and `fast` count tables."""
    tables = [People.seated() for _ in range(people)]
    of_bots = [open_table([host]) for host in seeding.seed_users(bots)]
    [greedy], idle = seeding.seed_users(1), seeding.seed_users(SEATS)
    of_fast_bots = [open_table([greedy], round_seconds=5, pause_seconds=2) for _ in range(fast)]
    timed = [
        open_table(idle, round_seconds=SECONDS_TO_WARM_UP + 2 + wait, pause_seconds=600)
        for wait in (n * (seconds - 3) // TIMED_TABLES for n in range(TIMED_TABLES))
    ]
    begin([table.match_id for table in tables] + of_fast_bots + of_bots + timed)
    since = time.monotonic() + SECONDS_TO_WARM_UP
    with ThreadPoolExecutor(people) as pool:
        playing = [pool.submit(one.play, service.port, since, since + seconds) for one in tables]
        time.sleep(SECONDS_TO_WARM_UP)
        began, before = clock.now(), cpu_seconds(service)
        seen = watch_plans(since + seconds)
        span, after = clock.now() - began, cpu_seconds(service)
    moves = Move.objects.filter(kind="action", at__range=(began, began + span)).count()
    used = sum(total - before.get(pid, 0) for pid, total in after.items())
    figures = {
        "moves_per_second": round(moves / (span / timedelta(seconds=1))),
        "cpu_per_move": round(used * 1000 / moves, 2),
        **percentiles("bots_late", bots_lateness(seen, of_bots)),
        **percentiles("fast_bots_late", bots_lateness(seen, of_fast_bots)),
        **percentiles("timers_late", timers_lateness(timed)),
        **percentiles("persons_move", [took for one in playing for took in one.result()]),
    }
    end_all()
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=100, help="(default: %(default)s)")
    parser.add_argument("--seconds", type=int, default=60, help="a scene (default: %(default)s)")
    parser.add_argument("--scene", action="append", choices=("people", "bots", "crowded"))
    arguments = parser.parse_args()
    if not (1 <= arguments.matches <= 500 and 5 <= arguments.seconds <= 120):
        parser.error("give 1 to 500 matches, and 5 to 120 seconds")
    scenes = {
        "people": (arguments.matches, 0, 0),
        "bots": (TABLES_BESIDE_THE_BOTS, arguments.matches, 0),
        "crowded": (TABLES_BESIDE_THE_BOTS, arguments.matches, settings.OPEN_MATCHES_PER_USER),
    }
    figures: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
        seeding.use_database_of(service.start("--web-processes", "1"))
        print("worker and web process:", *service.children(), flush=True)
        for name in arguments.scene or scenes:
            figures[name] = play(service, arguments.seconds, *scenes[name])
            print(f"{name}: {figures[name]}", flush=True)
        connection.close()
        for complaint in service.log.splitlines()[2:20]:
            print(complaint)
    if {"people", "bots"} <= figures.keys():
        ratio = figures["bots"]["cpu_per_move"] / figures["people"]["cpu_per_move"]
        figures["bot_to_person_cpu"] = round(ratio, 2)
    print(json.dumps(figures))
    return int("bots" in figures and figures["bots"]["bots_late_p99"] >= MOST_P99_MS)


if __name__ == "__main__":
    sys.exit(main())
