"""How late rounds close when no client asks: `round_scored.at` less the round's deadline.

    scripts/benchmark lateness                 SQLite and the embedded broker
    scripts/with-servers scripts/benchmark lateness --rounds 1000

The baseline is the same service with no task published, so that the sweep works alone.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import django

from tests.support.service import Service

FLIPS_A_SECOND = 50
WITHOUT_TASKS = """
from config.settings import *
import apikit.jobs.publishing
apikit.jobs.publishing.publish = lambda *arguments, **options: None
"""


def play(rounds: int, spread: int) -> dict[str, Any]:
    """Runs beside the service, on its database. Every round is flipped before the first ends."""
    django.setup()
    from django.db import transaction

    from accounts.services import create_guest
    from apikit.clock import milliseconds
    from games import lobby, referee
    from games.catalog import GAMES
    from games.engine.disclosure import Viewer
    from games.lobby import roster
    from games.models import Event, Match
    from games.referee.sitting import Sitting
    from games.rules.banana.actions import FlipAction, PlaceAction

    game = GAMES["banana"]
    options = game.options(rounds=1, round_seconds=spread + 4, pause_seconds=600)
    users, matches = [], []
    for number in range(rounds):
        if number % 10 == 0:
            users = [create_guest(name)[0] for name in "ABCD"]
        with transaction.atomic():
            match = lobby.create(users[0], game, options, "virtual", None, roster.Entry()).match
            with referee.locked(match.pk) as sitting:
                for user in users[1:]:
                    roster.admit(sitting, user, "player")
                sitting.start()
        matches.append(match.pk)

    began, ticks = time.monotonic(), spread * FLIPS_A_SECOND
    for tick in range(ticks):
        time.sleep(max(0, began + tick / FLIPS_A_SECOND - time.monotonic()))
        if due := matches[tick * rounds // ticks : (tick + 1) * rounds // ticks]:
            with transaction.atomic():
                sittings = referee.lock_all(due, [], wait=True).values()
                for sitting in sittings:
                    sitting.act(Viewer("player", 0), FlipAction(), None)
                    for seat in range(4):
                        sitting.act(
                            Viewer("player", seat), PlaceAction(target=seat % 3 + 1, number=1), None
                        )
                Sitting.save_all(sittings)

    time.sleep(options.round_seconds)
    while Match.objects.filter(status="playing").exists():
        time.sleep(1)
    deadlines = dict(
        Event.objects.filter(type="hourglass_flipped").values_list("match", "deadline")
    )
    closings = list(Event.objects.filter(type="round_scored").values_list("match", "at"))
    assert len(closings) == len(dict(closings)) == rounds, "a round did not close exactly once"
    late = sorted(milliseconds(at - deadlines[match]) for match, at in closings)
    return {
        "spread_seconds": round(
            (max(deadlines.values()) - min(deadlines.values())).total_seconds(), 1
        ),
        "median_ms": statistics.median(late),
        "p99_ms": late[len(late) * 99 // 100],
        "max_ms": late[-1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--spread", type=int, default=10, help="seconds over which deadlines fall")
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--beside-the-service", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.beside_the_service:
        return print(json.dumps(play(arguments.rounds, arguments.spread)))
    figures = {"rounds": arguments.rounds}
    for name in ("shipped",) if arguments.no_baseline else ("shipped", "sweep_alone"):
        with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
            if name == "sweep_alone":
                Path(scratch, "no_tasks.py").write_text(WITHOUT_TASKS)
                service.environment |= {"PYTHONPATH": scratch, "DJANGO_SETTINGS_MODULE": "no_tasks"}
            else:
                service.environment["DJANGO_SETTINGS_MODULE"] = "config.settings"
            done = service.start().run(
                "benchmark", "lateness", "--beside-the-service", *sys.argv[1:]
            )
            if done.returncode:
                sys.exit(done.stderr)
            figures[name] = json.loads(done.stdout)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
