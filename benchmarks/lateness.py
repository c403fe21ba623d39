"""How late rounds close when no client asks: `round_scored.at` less the round's deadline.

Runs the service twice, as shipped and with its Celery tasks left out (the sweep alone).

    scripts/benchmark lateness
    scripts/with-servers scripts/benchmark lateness --rounds 1000
"""

import argparse
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from examples.client import Client, Json
from tests.support.service import Service

WITHOUT_TASKS = """
from config.settings import *
import apikit.publishing
apikit.publishing.publish = lambda *arguments, **options: None
"""


def measure(service: Service, rounds: int, spread: int) -> Json:
    """Every round is flipped before the first ends, so nothing is asked while they close."""
    parties = [
        [Client.guest(service.url, name) for name in "ABCD"] for _ in range(1 + rounds // 25)
    ]

    def prepare(number: int) -> tuple[Client, str]:
        host, *others = parties[number // 25]
        match = host.post("matches/", game="banana", options={"rounds": 1, "pause_seconds": 600})
        for player in others:
            player.post("matches/join/", code=match["code"])
        return host, f"matches/{match['id']}/"

    def flip(number: int) -> None:
        host, path = matches[number]
        seconds = max(1, round(first_deadline - time.monotonic()) + number % spread)
        host.post(f"{path}options/", options={"round_seconds": seconds})
        host.post(f"{path}start/")
        host.post(f"{path}actions/", type="flip")

    with ThreadPoolExecutor(4) as pool:
        began = time.monotonic()
        matches = list(pool.map(prepare, range(rounds)))
        first_deadline = time.monotonic() + (time.monotonic() - began) * 1.5 + 4
        list(pool.map(flip, range(rounds)))
        time.sleep(max(0, first_deadline - time.monotonic()) + spread + 3)
        late = sorted(pool.map(lambda match: milliseconds_late(*match), matches))
    return {
        "median_ms": statistics.median(late),
        "p99_ms": late[len(late) * 99 // 100],
        "max_ms": late[-1],
    }


def milliseconds_late(host: Client, path: str) -> int:
    while host.get(path)["status"] == "playing":
        time.sleep(0.5)
    events = host.get(f"{path}events/")["results"]
    [deadline] = [event["deadline"] for event in events if event["type"] == "hourglass_flipped"]
    [closed] = [event["at"] for event in events if event["type"] == "round_scored"]  # Exactly once.
    return round(
        (datetime.fromisoformat(closed) - datetime.fromisoformat(deadline)).total_seconds() * 1000
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument(
        "--spread", type=int, default=10, help="seconds over which the deadlines fall"
    )
    arguments = parser.parse_args()
    figures: Json = {"rounds": arguments.rounds}
    for name in ("shipped", "sweep_alone"):
        with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
            if name == "sweep_alone":
                Path(scratch, "without_tasks.py").write_text(WITHOUT_TASKS)
                service.environment |= {
                    "PYTHONPATH": scratch,
                    "DJANGO_SETTINGS_MODULE": "without_tasks",
                }
            figures[name] = measure(service.start(), arguments.rounds, arguments.spread)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
