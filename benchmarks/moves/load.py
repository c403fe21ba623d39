"""Runs the Node driver for one round, and measures the processes while it counts."""

import json
import os
import subprocess
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.moves.plans import Plan
from tests.support.service import ROOT

HERE = Path(__file__).parent
NODE_ENVIRONMENT = os.environ | {
    "NODE_ENV": "production",
    "NODE_PATH": str(ROOT / "build/peer/node_modules"),
}

Processes = dict[str, psutil.Process]


class Spoilt(Exception):
    """The run's figures can't be trusted. The message says why."""


@dataclass(frozen=True)
class Pace:
    tables: int
    warm_up: float
    seconds: float
    workload: str = "answers"


@dataclass(frozen=True)
class Round:
    seconds: float
    latencies: list[float]
    """In milliseconds, of the moves answered in the counted time."""
    bytes: int
    view_bytes: int
    """The part of `bytes` that came on the seats' own connections."""
    acknowledged: dict[str, int]
    """By match, the moves answered at any time."""
    failures: dict[str, int]
    ran_dry: bool
    """Whether the round was cut short, as no match was left to replace one that ended."""
    cpu_seconds: dict[str, float]

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def percentile(self, percent: int) -> float:
        return sorted(self.latencies)[len(self.latencies) * percent // 100]

    def cpu_ms_per_move(self, name: str) -> float:
        return self.cpu_seconds[name] * 1000 / len(self.latencies)

    @property
    def driver_share(self) -> float:
        return self.cpu_seconds["driver"] / (sum(self.cpu_seconds.values()) or 1)


def drive(side: str, ports: list[int], plans: list[Plan], pace: Pace, watched: Processes) -> Round:
    order = {"side": side, "ports": ports, "matches": list(map(vars, plans)), **asdict(pace)}
    with subprocess.Popen(
        ["node", HERE / "driver/main.cjs"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=NODE_ENVIRONMENT,
        text=True,
    ) as driver:
        watched = watched | {"driver": psutil.Process(driver.pid)}
        json.dump(order, driver.stdin)
        driver.stdin.close()
        readings = []
        for mark in ("start\n", "stop\n"):
            if driver.stdout.readline() != mark:
                raise Spoilt(f"the driver for {side} broke off")
            readings.append({name: cpu_seconds(one) for name, one in watched.items()})
        tally: dict[str, Any] = json.loads(driver.stdout.readline())
    before, after = readings
    return Round(**tally, cpu_seconds={name: after[name] - before[name] for name in watched})


def cpu_seconds(process: psutil.Process) -> float:
    """With its children, living or ended."""
    total = sum(process.cpu_times()[:4])
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:4])
    return total


def wait_for_quiet(watched: Processes, most_seconds: float = 10) -> None:
    """Until they use less than a fifth of a core together."""
    give_up_at = time.monotonic() + most_seconds
    while time.monotonic() < give_up_at:
        before = sum(map(cpu_seconds, watched.values()))
        time.sleep(0.5)
        if sum(map(cpu_seconds, watched.values())) - before < 0.1:
            return
    print(f"The servers were still busy after {most_seconds} s without a move.")


def require_loopback(name: str, process: psutil.Process) -> None:
    sockets = process.net_connections("tcp")
    addresses = {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN}
    if addresses != {"127.0.0.1"}:
        raise Spoilt(f"{name} listens on {sorted(addresses)}, not on loopback alone")
