"""Real, started matches of Moth, each with the legal moves that will play it to its end.

The moves are worked out beforehand through the pure rules, so a driver needs no brains, and the
peer can be given the very same deals and moves. Call `django.setup()` before importing this.
"""

import multiprocessing
import os
import random
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import connection, transaction

from accounts import tokens
from apikit import clock, parsing
from benchmarks import seeding
from games import lobby, referee
from games.catalog import GAMES
from games.engine.disclosure import Viewer
from games.lobby import roster
from games.lobby.roster import Entry
from games.referee.snapshot import Snapshot
from games.rules.moth.state import State
from games.shapes.unions import AnyAction

PLAYERS = 4
# The longest timers, so that none runs out while a match waits to be played.
TIMEOUT_SECONDS = 600
MATCHES_IN_A_TRANSACTION = 10

PlannedMove = tuple[int, dict[str, Any]]


@dataclass(frozen=True)
class Plan:
    id: str
    tokens: list[str]
    """By seat."""
    deck: str
    """The first deal, a digit for each card."""
    moves: list[PlannedMove]
    """Each is a seat and its action."""
    scores: list[int]


def make(count: int, deals: int = 1) -> list[Plan]:
    """On PostgreSQL every core helps."""
    sizes = [
        min(MATCHES_IN_A_TRANSACTION, count - made)
        for made in range(0, count, MATCHES_IN_A_TRANSACTION)
    ]
    make_batch = partial(_make_batch, deals=deals)
    if connection.vendor != "postgresql" or len(sizes) < 2:
        return [plan for size in sizes for plan in make_batch(size)]
    connection.close()  # A forked process must not share it.
    with multiprocessing.get_context("fork").Pool(min(os.cpu_count() or 1, 8)) as pool:
        return [plan for batch in pool.map(make_batch, sizes, chunksize=1) for plan in batch]


def abandon(match_ids: list[Any]) -> None:
    """So that the worker never plays their timers in the middle of a later measurement."""
    with transaction.atomic():
        for match_id in match_ids:
            with referee.locked(match_id) as sitting:
                if not sitting.match.has_ended:
                    sitting.match.rated = False  # Or its timers would play it out.
                    sitting.abandon("idle")


def _make_batch(size: int, deals: int) -> list[Plan]:
    with transaction.atomic():
        return [_make_one(deals) for _ in range(size)]


def _make_one(deals: int) -> Plan:
    users, moth = seeding.seed_users(PLAYERS), GAMES["moth"]
    options = moth.options(
        catch_seconds=0,
        turn_seconds=TIMEOUT_SECONDS,
        penalty_seconds=TIMEOUT_SECONDS,
        deals=deals,
    )
    match = lobby.create(users[0], moth, options, "virtual", None, Entry()).match
    with referee.locked(match.pk, refuses_first=True) as sitting:
        for user in users[1:]:
            roster.admit(sitting, user, "player", Entry())
        sitting.match.rated = True  # No move waits for a catch time, yet each result is rated.
        sitting.start()
    dealt = sitting.snapshot.position.state
    deck = "".join(str(card) for pile in (*dealt.hands, dealt.garden) for card in pile)
    secrets = [tokens.issue(user)[1] for user in users]
    return Plan(str(match.pk), secrets, deck, *_think_through(sitting.snapshot))


def _think_through(snapshot: Snapshot) -> tuple[list[PlannedMove], list[int]]:
    driver, position = snapshot.driver, snapshot.position
    chance, moves = random.Random(snapshot.match.seed), []
    while not (outcome := driver.outcome(position)):
        seat, document = choose(position.state, chance)
        document["turn"] = position.state.turn.number
        action = parsing.validate(AnyAction, document)
        position = driver.act(position, Viewer("player", seat), action, clock.now()).position
        moves.append((seat, document))
    return moves, list(outcome.scores)


def choose(state: State, chance: random.Random) -> PlannedMove:
    """Three turns in ten have a steal or a feint, and four rustles in ten are accused."""
    turn = state.turn
    if state.phase == "lay":
        return turn.seat, {"type": "lay", "card": chance.choice(state.hands[turn.seat])}
    if state.payer is not None:
        return state.payer, {"type": "pay", "cards": chance.sample(state.hands[state.payer], 2)}
    if not turn.reach and state.garden and chance.random() < 0.3:
        steal = {"type": "steal", "count": min(chance.randint(1, 2), len(state.garden))}
        return turn.seat, chance.choice((steal, steal, {"type": "feint"}))
    accusers = [seat for seat, hand in enumerate(state.hands) if hand and seat != turn.seat]
    if turn.reach and not turn.accused and accusers and chance.random() < 0.4:
        return chance.choice(accusers), {"type": "accuse"}
    return turn.seat, {"type": "announce"}
