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
from drill.rig.faults import Rig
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
        uvloop.run(_play(arguments, directory, teardown))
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


async def _play(arguments: Namespace, directory: Path, teardown: ExitStack) -> None:
    """Leaves only the database running, and the environment pointing at it."""
    data_dir = directory / "data"
    os.environ["BANANAMOTH_DATA_DIR"] = str(data_dir)
    settings = {"DJANGO_SETTINGS_MODULE": arguments.settings}
    broker: EmbeddedBroker | Redis = EmbeddedBroker(data_dir)
    postgres = None
    if arguments.postgres:
        broker = Redis(directory)
        teardown.callback(broker.kill)
        await broker.start()
        postgres = Postgres(directory)
        teardown.callback(postgres.remove, keep_in=directory)
        await postgres.create()
        await postgres.start()
        os.environ |= {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": broker.url}
    service = Service(directory, 2 if postgres else 1, settings)
    teardown.callback(service.kill)
    await service.start()
    with journal_in(directory) as journal:
        await exercise(Rig(service, broker, postgres, data_dir), plan_of(arguments), journal)
    service.kill()
    await service.until_ended()
    if postgres:
        # So the checker reads what recovery brings back, even if time ran out in mid-fault.
        postgres.crash()
        await postgres.start()


def _check(logs: Logs, slack: float) -> Verdict:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from drill.checks import everything, stored

    return everything.check(logs, stored.read_all(), slack)


if __name__ == "__main__":
    sys.exit(main())
