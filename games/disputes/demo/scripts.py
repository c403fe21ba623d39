"""What happens in the demo's matches. A script yields to let the other scripts run."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from apikit.problems import Problem
from games.disputes.demo.matches import Demo, DemoMatch
from games.engine.protocol import WRONG_PHASE
from games.rules.banana.options import NUMBERS

Script = Iterator[None]

_MOTH = {"turn_seconds": 600, "penalty_seconds": 600, "catch_seconds": 0}
_SAND_SECONDS = 2


@dataclass(frozen=True)
class DemoDispute:
    reason: str
    statement: str = ""
    verdict: str = ""
    """A referee's. Without one, the server judges."""
    note: str = ""
    stolen: int = 0


def everything(demo: Demo) -> list[Script]:
    framed = DemoDispute(
        "I only pretended to reach. Count my cards: I took nothing.",
        "It sounded like a theft to me.",
        "caught",
        "That rustle was too loud for a feint.",
    )
    missed = DemoDispute(
        "Their hand was bigger after that turn, and I was the one who paid.",
        "The referee saw nothing, and that should be the end of it.",
        "wrong",
        "I did not see a card move.",
        stolen=2,
    )
    sore = DemoDispute(
        "My finger slipped. I never meant to steal.", "Three cards is no slip.", stolen=3
    )
    fresh = DemoDispute("That was a feint.", verdict="caught")
    cough = DemoDispute(
        "I coughed. That is not talking.",
        "The cough sounded a lot like a word.",
        "caught",
        "I heard a voice from that side of the room.",
    )
    return [
        _moth(demo, 3, framed),
        _moth(demo, 2, missed),
        _moth(demo, 3, sore),
        _moth(demo, 3, fresh, finish=False),
        *(_moth(demo, seats) for seats in (2, 3, 4)),
        _banana(demo, 5, cough),
        *(_banana(demo, seats) for seats in (4, 6)),
    ]


def _moth(
    demo: Demo, seats: int, dispute: DemoDispute | None = None, finish: bool = True
) -> Script:
    match = demo.start("moth", seats, bool(dispute and dispute.verdict), **_MOTH)
    yield from _moth_turn(match, None, accused=False)
    if dispute:
        yield from _moth_turn(match, dispute.stolen, accused=True, dispute=dispute)
    while finish and match.state.phase != "over":
        stolen = demo.rng.choice((None, None, 0, 1, 2))
        accused = dispute is None and stolen is not None and demo.rng.random() < 0.4
        yield from _moth_turn(match, stolen, accused)


def _moth_turn(
    match: DemoMatch, stolen: int | None, accused: bool, dispute: DemoDispute | None = None
) -> Script:
    """`stolen` is 0 for a feint, and None for keeping one's hands still."""
    state = match.state
    seat, number = state.turn.seat, state.turn.number
    match.act(seat, "lay", card=max(state.hands[seat]))
    yield
    if stolen:
        match.act(seat, "steal", count=min(stolen, len(state.garden)))
    elif stolen == 0:
        match.act(seat, "feint")
    if accused:
        yield
        match.act((seat + 1) % len(state.hands), "accuse", turn=number)
        yield
        if dispute and dispute.verdict:
            match.judge(dispute.verdict, dispute.note)
            yield
        if (state := match.state).payer is not None:
            match.act(state.payer, "pay", cards=list(state.hands[state.payer][:2]))
    if match.state.phase == "cheat":
        match.act(seat, "announce")
    if dispute:
        match.dispute(dispute.reason, dispute.statement)


def _banana(demo: Demo, seats: int, dispute: DemoDispute | None = None) -> Script:
    seconds, in_time = _SAND_SECONDS, False
    while not in_time:
        match = demo.start(
            "banana", seats, dispute is not None, rounds=1, round_seconds=seconds, pause_seconds=600
        )
        match.act(0, "flip")
        try:
            _guess(match, demo.rng)
            if dispute:
                match.act(0, "accuse_talking", target=1)
            in_time = True
        except Problem as problem:
            # On a slow machine the sand may run out first. Leave that match, and retry with more.
            if problem.reason != WRONG_PHASE:
                raise
            seconds *= 2
    if dispute:
        yield
        match.judge(dispute.verdict, dispute.note)
        match.dispute(dispute.reason, dispute.statement)
    while match.state.phase != "over":
        yield


def _guess(match: DemoMatch, rng: random.Random) -> None:
    """The patients all read seat 1 rightly. The doctor reads seat 2, and takes a chance on 3."""
    symptoms = match.state.symptoms
    for seat in range(2, len(symptoms)):
        match.act(seat, "place", target=1, number=symptoms[1])
    match.act(0, "place", target=2, number=symptoms[2])
    match.act(0, "place", target=3, number=rng.choice([n for n in NUMBERS if n != symptoms[2]]))
