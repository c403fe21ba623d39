"""Asks a match's game what to adjust if a verdict is overturned."""

from typing import Any

from games.engine.disclosure import opened
from games.engine.disputes import Case, Proposal
from games.engine.records import AccusationRecord
from games.models import Accusation
from games.referee import replay
from games.referee.snapshot import Snapshot


def propose(snapshot: Snapshot, disputed: Accusation) -> Proposal:
    match, number = snapshot.match, disputed.turn_number
    overturned = match.disputes.filter(status="overturned", remedy="adjust")
    adjusted = set(overturned.values_list("accusation", flat=True))
    caught = {
        accusation
        for accusation in match.accusations.filter(turn_number=number).select_related("accused")
        if (accusation.verdict == "caught") != (accusation.pk in adjusted)
    }
    turn = match.turns.filter(number=number).first()
    case = Case(
        options=snapshot.options,
        is_physical=match.cards == "physical",
        names=[seat.display_name for seat in snapshot.seats],
        accused=disputed.accused.number,
        turn=opened(turn.public, turn.secrets) if turn else None,
        caught_now=[one.accused.number for one in caught],
        caught_after=[one.accused.number for one in caught ^ {disputed}],
        state_when_accused=lambda: _state_when_accused(snapshot, number),
    )
    return snapshot.game.desk.propose(case)


def _state_when_accused(snapshot: Snapshot, turn: int) -> Any:
    found = before = None
    for _, step in replay.steps(snapshot.driver, snapshot.match.moves.order_by("number")):
        if any(isinstance(one, AccusationRecord) and one.turn == turn for one in step.records):
            found = before
        before = step.position.state
        if snapshot.rules.turn(before) > turn:
            break
    return found
