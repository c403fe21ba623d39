"""The smallest game with a secret and an accusation. Importing it adds it to the catalog.

Seat 0 is dealt a coin and claims heads. Seat 1 doubts that, and the server's verdict ends the
match. Seat 0 wins with heads, and also if the doubt does not come in time.
"""

import sys
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from apikit.shapes import Shape, omitted
from games.catalog import GAMES
from games.engine import judging
from games.engine.disclosure import Disclosure, EventData, secret
from games.engine.disputes import Desk, Proposal
from games.engine.protocol import Action, Game, LegalAction, Options, Rules, Statistic
from games.engine.records import Outcome, TurnRecord


class CoinOptions(Options):
    pass


class DoubtAction(Action):
    type: Literal["doubt"] = "doubt"


class LegalDoubt(LegalAction):
    type: Literal["doubt"] = "doubt"


class CoinTossed(EventData):
    event_type = "coin_tossed"

    turn: int
    seat: int
    heads: bool | None = omitted()


class CoinState(Shape):
    type: Literal["coin"] = "coin"


class CoinTurn(Shape):
    type: Literal["coin"] = "coin"
    number: int


@dataclass(frozen=True)
class State:
    heads: bool
    deadline: datetime | None
    scores: tuple[int, ...] = ()


def start(ctx):
    heads = bool(ctx.setup.chance.roll("coin", 2))
    ctx.emit(CoinTossed(turn=1, seat=0), secret(0, heads=heads))
    return State(heads, ctx.after(30))


def apply(ctx, state, actor, action):
    guilty = not state.heads
    charge = judging.accuse(ctx, number=1, turn=1, accuser=1, accused=0, guilty=guilty)
    judging.decide(ctx, charge, "caught" if guilty else "wrong", "server")
    return end(ctx, state, (0, 1) if guilty else (1, 0))


def end(ctx, state, scores=(1, 0)):
    ctx.records.append(TurnRecord(1, 0, ctx.now, Disclosure.of(CoinTurn(number=1)), scores[0]))
    return replace(state, deadline=None, scores=scores)


def outcome_of(scores):
    return Outcome(scores, (scores.index(max(scores)),))


def propose(case):
    change = 1 if case.caught_now else -1
    return Proposal("Swap the scores.", {0: change, 1: -change})


RULES = Rules(
    state=State,
    start=start,
    apply=apply,
    time_out=end,
    delay=lambda state, span: replace(state, deadline=state.deadline + span),
    due=lambda state: state.deadline,
    deadline=lambda state: state.deadline,
    turn=lambda state: 1,
    outcome=lambda state: outcome_of(state.scores) if state.scores else None,
    view=lambda setup, state, viewer: CoinState(),
    legal_actions=lambda setup, state, viewer, now: [LegalDoubt()] if viewer.seat == 1 else [],
    action_modules=[sys.modules[__name__]],
    events=[CoinTossed],
    view_shape=CoinState,
    turn_shape=CoinTurn,
    refusals=(),
)

GAMES["coin"] = Game(
    name="coin",
    title="Heads or Lies",
    min_players=2,
    max_players=2,
    options=CoinOptions,
    rules={"virtual": RULES},
    outcome_of=lambda options, scores: outcome_of(scores),
    desk=Desk(offence="lying", sentences={"coin_tossed": "{seat} tossed."}, propose=propose),
    statistics={"feints": Statistic("turns")},
)
