"""Sets the rig up, runs the exercise, checks it, and takes everything down."""

import os
import shutil
import signal
import sys
import tempfile
import time
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

import django
import uvloop

from drill import report
from drill.arguments import parse, plan_of
from drill.checks.findings import Verdict
from drill.exercise import exercise
from drill.logs import Logs, journal_in
from drill.rig.brokers import EmbeddedBroker, Redis
from drill.rig.faults import Rig, Servers
from drill.rig.links import BROKER_MARKERS, DATABASE_MARKERS, Links, Relays
from drill.rig.postgres import Postgres
from drill.rig.processes import RigFailed, forget_operators_settings
from drill.rig.service import Service

PASSED, FOUND, COULD_NOT_RUN, INTERRUPTED = 0, 1, 2, 130


def main() -> int:
    arguments = parse()
    forget_operators_settings()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    directory = (arguments.keep or Path(tempfile.mkdtemp(prefix="bananamoth-drill-"))).resolve()
    directory.mkdir(parents=True, exist_ok=True)
    print(f"Seed {arguments.seed}. Logs go to {directory}, and stay if it fails.", file=sys.stderr)
    try:
        status = _drill(arguments, directory)
    except RigFailed as failure:
        print(f"drill: {failure}", file=sys.stderr)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status != FOUND and not arguments.keep:
        shutil.rmtree(directory)
    return status


def _drill(arguments: Namespace, directory: Path) -> int:
    began = time.monotonic()
    with ExitStack() as teardown:
        relays = teardown.enter_context(Relays()) if arguments.postgres else None
        uvloop.run(_play(arguments, directory, relays, teardown))
        logs = Logs.read(directory)
        verdict = _check(logs, arguments.slack)
    figures = {
        "backend": "postgres" if arguments.postgres else "embedded",
        "seed": arguments.seed,
        "slack_seconds": arguments.slack,
        "seconds": round(time.monotonic() - began),
        "load_average": round(os.getloadavg()[1], 1),
        **report.figures(logs, verdict),
    }
    print(*report.lines(figures, verdict), sep="\n")
    return FOUND if verdict.findings else PASSED


async def _play(
    arguments: Namespace, directory: Path, relays: Relays | None, teardown: ExitStack
) -> None:
    """Leaves only the database running, and the environment pointing at it."""
    data_dir = directory / "data"
    os.environ["BANANAMOTH_DATA_DIR"] = str(data_dir)
    settings = {"DJANGO_SETTINGS_MODULE": arguments.settings}
    servers = await _start_servers(directory, relays, teardown) if relays else None
    if servers:
        os.environ["DATABASE_URL"] = servers.postgres.url(servers.postgres.port)
        settings["DATABASE_URL"] = servers.postgres.url(servers.to_postgres.port)
        settings["CELERY_BROKER_URL"] = servers.redis.url(servers.to_redis.port)
    service = Service(directory, 2 if servers else 1, settings)
    rig = Rig(service, servers.redis if servers else EmbeddedBroker(data_dir), servers, data_dir)
    if unknown := set(arguments.only) - rig.faults().keys():
        raise RigFailed(f"this run has no fault {min(unknown)}; it has {', '.join(rig.faults())}")
    teardown.callback(service.kill)
    await service.start()
    with journal_in(directory) as journal:
        await exercise(rig, plan_of(arguments), journal)
    service.kill()
    await service.until_ended()
    if servers:
        # So the checker reads what recovery brings back, even if time ran out in mid-fault.
        servers.postgres.crash()
        await servers.postgres.start()


async def _start_servers(directory: Path, relays: Relays, teardown: ExitStack) -> Servers:
    redis = Redis(directory)
    teardown.callback(redis.kill)
    await redis.start()
    postgres = Postgres(directory)
    teardown.callback(postgres.remove, keep_in=directory)
    await postgres.create()
    await postgres.start()
    to_postgres = Links(relays.Relay(postgres.port), DATABASE_MARKERS)
    return Servers(postgres, redis, to_postgres, Links(relays.Relay(redis.port), BROKER_MARKERS))


def _check(logs: Logs, slack: float) -> Verdict:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from drill.checks import everything, stored

    return everything.check(logs, stored.read_all(), slack)


if __name__ == "__main__":
    sys.exit(main())
