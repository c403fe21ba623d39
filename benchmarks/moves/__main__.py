"""Durable moves a second: ours, boardgame.io's and pgbench's, in alternating rounds.

The last line is JSON, with medians over the rounds. Exits with 1 if any move was not answered
with success, or if the database does not hold what was answered.
"""

# ruff: noqa: E402
import argparse
import json
import math
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import django
import psutil
import psycopg
import redis

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from benchmarks.moves import limit, load
from benchmarks.moves.boardgame import Peer
from benchmarks.moves.load import Pace, Processes, Round, Spoilt
from benchmarks.moves.ours import Ours
from tests.support.service import POSTGRES, REDIS

MOVES_IN_A_MATCH = 23
SPARE_MATCHES = 1.4
WARM_UP_SECONDS = 1
# The trial round has matches for this many moves a second at each table, and may run dry.
TRIAL_RATE = 20

WORKLOADS = {
    "table": "a move counts once all four seats have their new view, by ?match=true",
    "patch": "the same by ?patch=true, with answers that have no body, for our side alone",
    "answers": "nobody listens, and a move counts once it is answered",
}

Side = Ours | Peer


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number above 0, not {text!r}")
    return int(text)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("--quick", action="store_true", help="3 rounds of 8 s, not 5 of 20 s")
    add("--ours-only", action="store_true", help="leave out the peer and pgbench")
    add(
        "--workloads",
        nargs="+",
        choices=WORKLOADS,
        default=list(WORKLOADS),
        help="; ".join(f"{name}: {what}" for name, what in WORKLOADS.items()) + " (default: all)",
    )
    add("--rounds", type=positive)
    add("--seconds", type=positive, help="counted in each round, up to 120")
    add("--matches", type=positive, default=50, help="played at once, up to 100 (default: 50)")
    add("--web-processes", type=positive, default=2, help="ours (default: 2)")
    add("--peer-processes", type=positive, default=1, help="each has its own matches (default: 1)")
    arguments = parser.parse_args()
    arguments.rounds = arguments.rounds or (3 if arguments.quick else 5)
    arguments.seconds = arguments.seconds or (8 if arguments.quick else 20)
    if arguments.seconds > 120:
        parser.error("--seconds is at most 120, or the waiting matches' timers would run out")
    if arguments.matches > 100:
        parser.error("--matches is at most 100, as pgbench takes a connection for each")
    if not (POSTGRES and REDIS):
        parser.error("run this as scripts/bench, which starts PostgreSQL and Redis")
    return arguments


def shared_servers() -> Processes:
    with psycopg.connect(POSTGRES) as database:
        for name, wanted in (
            ("fsync", "on"),
            ("synchronous_commit", "on"),
            ("listen_addresses", "127.0.0.1"),
        ):
            if database.execute(f"SHOW {name}").fetchone() != (wanted,):
                raise Spoilt(f"PostgreSQL's {name} is not {wanted}")
        postmaster = psutil.Process(database.info.backend_pid).parent()
    with redis.Redis.from_url(REDIS) as broker:
        return {"postgres": postmaster, "redis": psutil.Process(broker.info()["process_id"])}


class Bench:
    def __init__(self, ours: Ours, peer: Peer | None, pace: Pace, workloads: list[str]) -> None:
        self.ours, self.peer, self.pace = ours, peer, pace
        self.rounds: dict[tuple[Side, str], list[Round]] = {
            (side, workload): []
            for workload in workloads
            for side in ([ours, peer] if peer and workload != "patch" else [ours])
        }
        self.shared = shared_servers()
        self.everything = self.shared | ours.processes | (peer.processes if peer else {})
        self.limits: list[float] = []
        self.failures: Counter[str] = Counter()
        self._best_rates: dict[tuple[Side, str], float] = {}

    def run(self, rounds: int) -> None:
        for name, process in self.everything.items():
            # The worker has no port, and PostgreSQL, which may be another user's, has been asked.
            if name not in ("worker", "postgres"):
                load.require_loopback(name, process)
        print("Process ids:", ", ".join(f"{n} = {one.pid}" for n, one in self.everything.items()))
        for side, workload in self.rounds:
            trial = replace(self.pace, seconds=min(3, self.pace.seconds), workload=workload)
            self._play(side, trial, "trial")
        for number in range(1, rounds + 1):
            for side, workload in self.rounds if number % 2 else reversed(self.rounds):
                pace = replace(self.pace, workload=workload)
                self.rounds[side, workload].append(self._play(side, pace, f"round {number}"))
            if (self.peer, "answers") in self.rounds:
                self._settle()
                played = list(self.rounds[self.ours, "answers"][-1].acknowledged)
                url = self.ours.service.environment["DATABASE_URL"]
                self.limits.append(limit.measure(url, played, self.pace))
                print(f"round {number} pgbench: {self.limits[-1]:.0f} moves/s")

    def _play(self, side: Side, pace: Pace, label: str) -> Round:
        """A round that runs out of matches early is played again with more."""
        key = side, pace.workload
        rate = self._best_rates.get(key, TRIAL_RATE * pace.tables / SPARE_MATCHES)
        for _ in range(4):
            moves = rate * (pace.warm_up + pace.seconds) * SPARE_MATCHES
            pool = side.stock(pace.tables + math.ceil(moves / MOVES_IN_A_MATCH))
            self._settle()
            print(f"{label} {pace.workload} {side.name}: ", end="", flush=True)
            played = side.play(pool, pace, self.shared)
            self.failures.update({f"{side.name}: {why}": n for why, n in played.failures.items()})
            if played.latencies and played.seconds > pace.seconds / 2:
                print(describe(played))
                self._best_rates[key] = max(played.rate, self._best_rates.get(key, 0))
                return played
            if played.failures or not played.ran_dry:
                raise Spoilt(f"{side.name} answered too few moves: {played.failures}")
            print("ran out of matches")
            rate *= 2
        raise Spoilt(f"{side.name} keeps running out of matches")

    def _settle(self) -> None:
        """Nobody pays for the vacuum, the checkpoint or the background work of an earlier round."""
        urls = [self.ours.service.environment["DATABASE_URL"], self.peer and self.peer.url]
        for url in filter(None, urls):
            with psycopg.connect(url, autocommit=True) as database:
                database.execute("VACUUM ANALYZE")
        with psycopg.connect(POSTGRES, autocommit=True) as database:
            database.execute("CHECKPOINT")
        load.wait_for_quiet(self.everything)

    def figures(self) -> dict[str, Any]:
        figures: dict[str, Any] = {}
        for (side, workload), rounds in self.rounds.items():
            owner = "peer_" if side is self.peer else ""
            own = summarise(rounds, workload)
            figures |= {owner + name: value for name, value in (own | side.sizes()).items()}
        for prefix, peers in (("", ""), ("table_", "table_"), ("patch_", "table_")):
            ours = figures.get(f"{prefix}moves_per_second")
            if ours and (theirs := figures.get(f"peer_{peers}moves_per_second")):
                figures[f"{prefix}times_the_peer"] = round(ours / theirs, 2)
        if self.limits:
            figures["limit_per_second"] = round(most := median(self.limits), 1)
            figures["share_of_the_limit"] = round(figures["moves_per_second"] / most, 2)
        return figures | {"failures": dict(self.failures)}


def describe(played: Round) -> str:
    cpu = ", ".join(f"{name} {played.cpu_ms_per_move(name):.2f}" for name in played.cpu_seconds)
    return (
        f"{played.rate:.0f} moves/s over {played.seconds:.1f} s, "
        f"p50 {played.percentile(50):.0f} ms, p99 {played.percentile(99):.0f} ms, "
        f"{played.bytes / len(played.latencies):.0f} bytes a move\n"
        f"    CPU ms a move: {cpu}; the driver's share {played.driver_share:.0%}; "
        f"{sum(played.cpu_seconds.values()) / played.seconds:.2f} cores busy"
        + (f"\n    failures: {played.failures}" if played.failures else "")
    )


def summarise(rounds: list[Round], workload: str) -> dict[str, Any]:
    received = round(median(one.bytes / len(one.latencies) for one in rounds))
    figures = {
        "moves_per_second": round(median(one.rate for one in rounds), 1),
        "p50_ms": round(median(one.percentile(50) for one in rounds), 1),
        "p99_ms": round(median(one.percentile(99) for one in rounds), 1),
        "driver_cpu_share": round(median(one.driver_share for one in rounds), 3),
        "cpu_ms_per_move": {
            name: round(median(one.cpu_ms_per_move(name) for one in rounds), 3)
            for name in rounds[0].cpu_seconds
        },
    }
    if workload == "answers":
        return figures | {"answer_bytes": received}
    views = round(median(one.view_bytes / len(one.latencies) for one in rounds))
    figures |= {"bytes_per_move": received, "view_bytes_per_move": views}
    return {f"{workload}_{name}": value for name, value in figures.items()}


def main() -> int:
    arguments = read_arguments()
    sys.stdout.reconfigure(line_buffering=True)
    pace = Pace(arguments.matches, WARM_UP_SECONDS, arguments.seconds)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ours, peer = stack.enter_context(Ours(scratch, arguments.web_processes)), None
        ours.start()
        if not arguments.ours_only:
            peer = stack.enter_context(Peer(ours.made, arguments.peer_processes))
            peer.start()
        bench = Bench(ours, peer, pace, arguments.workloads)
        bench.run(arguments.rounds)
        figures = bench.figures()
    print(json.dumps(figures | {"cores": os.cpu_count(), "settings": vars(arguments)}))
    return 1 if figures["failures"] else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Spoilt as error:
        sys.exit(f"bench: {error}")
