"""Keeps the tables playing and deals the faults, until there have been enough of both."""

import asyncio
import itertools
import random
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass

from drill.clients.caller import Traffic
from drill.clients.matches import play_one
from drill.clients.receiver import Receiver
from drill.logs import Fault, Journal, Mishap
from drill.rig.aiming import until_a_commit
from drill.rig.faults import Rig
from drill.rig.processes import RigFailed, until

SECONDS_TO_FINISH_MATCHES = 180
# A fault waits for this many more moves, so that it strikes a service that is back at work.
MOVES_BETWEEN_FAULTS = 20
SECONDS_BETWEEN_ARRIVALS = 0.1
TABLES_WHILE_SLOW = 10
AIMED_AT_A_COMMIT = 2 / 3


@dataclass(frozen=True)
class Plan:
    seed: int
    moves: int
    faults: int
    tables: int
    length: int
    """The most deals or rounds in a match."""
    calm_seconds: float
    """The mean of the least pause between one fault's end and the next."""
    most_seconds: float
    only: tuple[str, ...] = ()
    """The kinds of fault, if not all."""


def schedule(kinds: list[str], plan: Plan) -> list[tuple[str, float]]:
    """Each fault's kind and the pause before it. Every kind comes once before any comes again."""
    chance, kinds = random.Random(f"{plan.seed} faults"), kinds[: plan.faults]
    order: list[str] = []
    while len(order) < plan.faults:
        order += chance.sample(kinds, len(kinds))
    return [(kind, plan.calm_seconds * chance.uniform(0.2, 1.8)) for kind in order[: plan.faults]]


async def exercise(rig: Rig, plan: Plan, journal: Journal) -> None:
    receiver = Receiver(journal)
    with closing(await receiver.start()):
        await _exercise(rig, plan, Traffic(rig.service.port, journal, receiver))


async def _exercise(rig: Rig, plan: Plan, traffic: Traffic) -> None:
    journal = traffic.journal
    try:
        async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as tables:
            for number in range(plan.tables):
                tables.create_task(_play(traffic, plan, number))
            await _deal_faults(rig, plan, traffic)
            traffic.is_closing = True
            limit.reschedule(asyncio.get_running_loop().time() + SECONDS_TO_FINISH_MATCHES)
    except* TimeoutError:
        journal.write(Mishap("out_of_time", "the last matches did not finish"))
    except* RigFailed as failures:
        journal.write(Mishap("no_recovery", str(failures.exceptions[0])))
    else:
        with suppress(RigFailed):  # The checker names those that are missing.
            await until(traffic.receiver.has_all, "the last webhooks")
        _note_deaths(rig, journal)


async def _play(traffic: Traffic, plan: Plan, table: int) -> None:
    is_optional = table >= TABLES_WHILE_SLOW
    await asyncio.sleep(table * SECONDS_BETWEEN_ARRIVALS)
    for number in itertools.count():
        while is_optional and traffic.is_slow and not traffic.is_closing:
            await asyncio.sleep(random.uniform(1, 5))
        if traffic.is_closing:
            return
        chance = random.Random(f"{plan.seed} table {table} match {number}")
        await play_one(traffic, chance, table, chance.randint(1, plan.length))


async def _deal_faults(rig: Rig, plan: Plan, traffic: Traffic) -> None:
    """Each wait in here has a limit, and the run's own is looked at between them."""
    kinds, give_up_at = rig.faults(), time.monotonic() + plan.most_seconds
    for number, (kind, pause) in enumerate(schedule(list(plan.only or kinds), plan), start=1):
        # On a slow machine the faults wait for their share of the moves.
        share = plan.moves * number // (plan.faults + 1)
        calm_until = time.monotonic() + pause
        if not await _play_on(traffic, share, give_up_at):
            return
        await asyncio.sleep(calm_until - time.monotonic())
        if _note_deaths(rig, traffic.journal):
            return  # The rig no longer knows which process is which.
        chance = random.Random(f"{plan.seed} fault {number}")
        if chance.random() < AIMED_AT_A_COMMIT:
            await until_a_commit(traffic, rig.watch_commits)
        await until(lambda: traffic.moves_in_flight, "a move to be sent", every=0.003)
        fault = Fault(kind, time.time(), traffic.moves_in_flight)
        try:
            await kinds[kind](fault, chance)
        finally:
            traffic.journal.write(fault)
        print(f"fault {number}: {kind}, {traffic.moves_acknowledged:,} moves", file=sys.stderr)
    await _play_on(traffic, plan.moves, give_up_at)


async def _play_on(traffic: Traffic, total: int, give_up_at: float) -> bool:
    while time.monotonic() < give_up_at:
        await _some_more_moves(traffic)
        if traffic.moves_acknowledged >= total:
            return True
    traffic.journal.write(Mishap("out_of_time", "there were fewer moves or faults than asked for"))
    return False


async def _some_more_moves(traffic: Traffic) -> None:
    wanted = traffic.moves_acknowledged + MOVES_BETWEEN_FAULTS
    await until(lambda: traffic.moves_acknowledged >= wanted, "moves to be accepted")


def _note_deaths(rig: Rig, journal: Journal) -> bool:
    ended = rig.service.ended_unasked()
    for name in ended:
        journal.write(Mishap("process_died", f"the {name} ended, though no fault was aimed at it"))
    return bool(ended)
