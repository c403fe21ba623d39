"""What the others feel while some clients take all that they can, and what those cost.

    scripts/with-servers scripts/benchmark crowding    # PostgreSQL
    scripts/benchmark crowding [SCENE ...]             # SQLite

In each scene two other users play, at about ten reads and ten moves a second. Needs Linux.
"""

# ruff: noqa: E402
import argparse
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import django
import psutil
from django.db import connection

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from accounts.models import User
from benchmarks import seeding
from benchmarks.sizes import Banana
from games import referee
from games.lobby import roster
from tests.ops.server.serving import stalled
from tests.support.people import World, at_once, ok
from tests.support.service import Service

SCRIPT = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
SECONDS = 5

Work = Callable[[], str]


def quiet(world: World, arguments: Any) -> Work:
    return lambda: time.sleep(SECONDS) or "nobody else"


def readers(world: World, arguments: Any) -> Work:
    def work() -> str:
        unread = [stalled(world.http.base_url.port, SCRIPT) for _ in range(arguments.readers)]
        time.sleep(SECONDS)
        for one in unread:
            one.close()
        return f"{len(unread)} clients leave the docs' script unread"

    return work


def passwords(world: World, arguments: Any) -> Work:
    accounts = [{"username": f"user{n}", "password": "a guess"} for n in range(arguments.log_ins)]
    log_ins = [partial(world.http.post, "/api/v1/tokens/", json=one) for one in accounts]

    def work() -> str:
        statuses = Counter(answer.status_code for answer in at_once(log_ins))
        return f"log-ins at once, by status: {dict(statuses)}"

    return work


def document(world: World, arguments: Any) -> Work:
    match = Banana(8, 20, arguments.moves // 20)
    with referee.locked(match.path.split("/")[1]) as sitting:
        sitting.run_out_timers()
    headers = {"Authorization": f"Bearer {match.tokens[0]}", "Accept-Encoding": "gzip"}

    def work() -> str:
        with world.http.stream("GET", f"/api/v1/{match.path}document/", headers=headers) as answer:
            size = sum(map(len, answer.raise_for_status().iter_bytes()))
        moves, sent = sitting.match.move_count, answer.num_bytes_downloaded
        return f"a document of {moves:,} moves, {size / 1e6:.1f} MB, sent as {sent / 1e6:.1f} MB"

    return work


def erasure(world: World, arguments: Any) -> Work:
    party = world.lobby("banana", 8)
    with referee.locked(party.id) as sitting:
        for _ in range(arguments.events):
            roster.announce(sitting, "changed", party[1].user["name"], "player")

    def work() -> str:
        ok(party[1].delete("me/"), 204)
        while User.objects.filter(pk=party[1].user["id"]).exists():
            time.sleep(0.2)
        connection.close()
        return f"a user of a lobby with {sitting.match.seq:,} events is deleted"

    return work


SCENES = {scene.__name__: scene for scene in (quiet, readers, passwords, document, erasure)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of {', '.join(SCENES)}")
    parser.add_argument("--readers", type=int, default=8)
    parser.add_argument("--log-ins", type=int, default=16)
    parser.add_argument("--moves", type=int, default=100_000, help="in the document")
    parser.add_argument("--events", type=int, default=10_000, help="in the lobby")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - set(SCENES):
        parser.error(f"there is no scene {min(unknown)}")
    print(f"{connection.display_name}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    for name in arguments.scenes or SCENES:
        # A service for each, so that the peak of memory is the scene's own.
        with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
            service.start()
            seeding.use_database_of(service)
            measure(service, name, SCENES[name](service.world, arguments))
            connection.close()


def measure(service: Service, name: str, work: Work) -> None:
    party = service.world.banana(round_seconds=600)
    party.act(0, "flip")
    web, times = psutil.Process(service.children()[-1]), {"reads": [], "moves": []}
    began, cpu = time.perf_counter(), sum(web.cpu_times()[:2])
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(lambda: (work(), time.perf_counter() - began))
        while not working.done():
            for kind, answer in (
                ("reads", party[1].get(party.path)),
                ("moves", party.attempt(1, "place", target=2, number=1)),
            ):
                times[kind].append(1000 * answer.raise_for_status().elapsed.total_seconds())
            time.sleep(0.1)
    what, seconds = working.result()
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{web.pid}/status").read_text())[1]) / 1024
    print(f"{name}: {what}")
    cpu = sum(web.cpu_times()[:2]) - cpu
    print(f"  {seconds:.1f} s; the web process: {cpu:.1f} s of CPU, at most {peak:.0f} MB")
    for kind, taken in times.items():
        print(f"  {kind}: median {statistics.median(taken):.0f} ms, slowest {max(taken):.0f} ms")


if __name__ == "__main__":
    main()
