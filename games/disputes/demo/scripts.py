"""What happens in the demo's matches. A script yields whenever the others may have their turn."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from apikit.problems import Problem
from games.disputes.demo.company import Company, Play
from games.engine.protocol import WRONG_PHASE
from games.rules.banana.options import NUMBERS

Script = Iterator[None]

_MOTH = {"turn_seconds": 600, "penalty_seconds": 600, "catch_seconds": 0}
_SAND_SECONDS = 2


@dataclass(frozen=True)
class Quarrel:
    reason: str
    statement: str = ""
    verdict: str = ""
    """A referee's. Without one, the server judges."""
    note: str = ""
    stolen: int = 0


def everything(company: Company) -> list[Script]:
    framed = Quarrel(
        "I only pretended to reach. Count my cards: I took nothing.",
        "It sounded like a theft to me.",
        "caught",
        "That rustle was too loud for a feint.",
    )
    missed = Quarrel(
        "Their hand was bigger after that turn, and I was the one who paid.",
        "The referee saw nothing, and that should be the end of it.",
        "wrong",
        "I did not see a card move.",
        stolen=2,
    )
    sore = Quarrel(
        "My finger slipped. I never meant to steal.", "Three cards is no slip.", stolen=3
    )
    fresh = Quarrel("That was a feint.", verdict="caught")
    cough = Quarrel(
        "I coughed. That is not talking.",
        "The cough sounded a lot like a word.",
        "caught",
        "I heard a voice from that side of the room.",
    )
    return [
        _moth(company, 3, framed),
        _moth(company, 2, missed),
        _moth(company, 3, sore),
        _moth(company, 3, fresh, finish=False),
        *(_moth(company, seats) for seats in (2, 3, 4)),
        _banana(company, 5, cough),
        *(_banana(company, seats) for seats in (4, 6)),
    ]


def _moth(
    company: Company, seats: int, quarrel: Quarrel | None = None, finish: bool = True
) -> Script:
    play = company.start("moth", seats, bool(quarrel and quarrel.verdict), **_MOTH)
    yield from _moth_turn(play, None, accused=False)
    if quarrel:
        yield from _moth_turn(play, quarrel.stolen, accused=True, quarrel=quarrel)
    while finish and play.state.phase != "over":
        stolen = company.dice.choice((None, None, 0, 1, 2))
        accused = quarrel is None and stolen is not None and company.dice.random() < 0.4
        yield from _moth_turn(play, stolen, accused)


def _moth_turn(
    play: Play, stolen: int | None, accused: bool, quarrel: Quarrel | None = None
) -> Script:
    """`stolen` is 0 for a feint, and None for keeping one's hands still."""
    state = play.state
    seat, number = state.turn.seat, state.turn.number
    play.act(seat, "lay", card=max(state.hands[seat]))
    yield
    if stolen:
        play.act(seat, "steal", count=min(stolen, len(state.garden)))
    elif stolen == 0:
        play.act(seat, "feint")
    if accused:
        yield
        play.act((seat + 1) % len(state.hands), "accuse", turn=number)
        yield
        if quarrel and quarrel.verdict:
            play.judge(quarrel.verdict, quarrel.note)
            yield
        if (state := play.state).payer is not None:
            play.act(state.payer, "pay", cards=list(state.hands[state.payer][:2]))
    if play.state.phase == "cheat":
        play.act(seat, "announce")
    if quarrel:
        play.dispute(quarrel.reason, quarrel.statement)


def _banana(company: Company, seats: int, quarrel: Quarrel | None = None) -> Script:
    seconds, in_time = _SAND_SECONDS, False
    while not in_time:
        play = company.start(
            "banana", seats, quarrel is not None, rounds=1, round_seconds=seconds, pause_seconds=600
        )
        play.act(0, "flip")
        try:
            _guess(play, company.dice)
            if quarrel:
                play.act(0, "accuse_talking", target=1)
            in_time = True
        except Problem as problem:
            # On a slow machine the sand may run out first. That match stays as it fell.
            if problem.reason != WRONG_PHASE:
                raise
            seconds *= 2
    if quarrel:
        yield
        play.judge(quarrel.verdict, quarrel.note)
        play.dispute(quarrel.reason, quarrel.statement)
    while play.state.phase != "over":
        yield


def _guess(play: Play, dice: random.Random) -> None:
    """The patients all read seat 1 rightly. The doctor reads seat 2, and takes a chance on 3."""
    symptoms = play.state.symptoms
    for seat in range(2, len(symptoms)):
        play.act(seat, "place", target=1, number=symptoms[1])
    play.act(0, "place", target=2, number=symptoms[2])
    play.act(0, "place", target=3, number=dice.choice([n for n in NUMBERS if n != symptoms[2]]))
