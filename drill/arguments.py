"""The flags of `scripts/drill`."""

import argparse
import random
from pathlib import Path

from drill.exercise import Plan

FULL = {"moves": 50_000, "faults": 100, "tables": 40, "calm": 2, "slack": 0, "minutes": 30}
# A loaded machine can't keep the promised second, and that is no fault of the service.
QUICK = {"moves": 200, "faults": 8, "tables": 8, "calm": 0.3, "slack": 20, "minutes": 5}

_SIZES = (
    ("moves", int, 0, "the least number of acknowledged moves"),
    ("faults", int, 0, "the number of faults, spread over those moves"),
    ("tables", int, 1, "the most matches played at once"),
    ("calm", float, 0, "the mean seconds between a recovery and the next fault"),
    ("slack", float, 0, "seconds by which a deadline may be later than promised"),
    ("minutes", float, 0, "give up after this long"),
)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/drill",
        description="Play matches while killing the service, then check that nothing was lost. "
        "Exits with 1 if there are findings, and 2 if the drill could not run.",
    )
    parser.add_argument("--postgres", action="store_true", help="start PostgreSQL and Redis too")
    parser.add_argument("--quick", action="store_true", help="the short run for CI")
    for name, kind, _, meaning in _SIZES:
        defaults = f"default: {FULL[name]}; with --quick {QUICK[name]}"
        parser.add_argument(f"--{name}", type=kind, metavar="N", help=f"{meaning} ({defaults})")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="FAULT", help="inject only these kinds of fault"
    )
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), metavar="N")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the logs and the data here")
    parser.add_argument(
        "--settings",
        default="config.settings",
        metavar="MODULE",
        help="Django settings for the service, found on PYTHONPATH",
    )
    arguments = parser.parse_args()
    for name, _, least, _ in _SIZES:
        if getattr(arguments, name) is None:
            setattr(arguments, name, (QUICK if arguments.quick else FULL)[name])
        elif not getattr(arguments, name) >= least:
            parser.error(f"--{name} must be at least {least}")
    keep = arguments.keep
    if keep and keep.exists() and (not keep.is_dir() or any(keep.iterdir())):
        parser.error(f"{keep} is in use; give --keep a new or empty directory")
    return arguments


def plan_of(arguments: argparse.Namespace) -> Plan:
    return Plan(
        seed=arguments.seed,
        moves=arguments.moves,
        faults=arguments.faults,
        tables=arguments.tables,
        length=1 if arguments.quick else 8,
        calm_seconds=arguments.calm,
        most_seconds=arguments.minutes * 60,
        only=tuple(arguments.only),
    )
