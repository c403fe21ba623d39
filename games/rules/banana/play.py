"""What each action and each timer does within a round of Banana."""

from dataclasses import replace
from datetime import datetime, timedelta

from apikit.problems import Problem
from games.engine import judging
from games.engine.disclosure import Viewer, secret
from games.engine.protocol import Action, require_phase
from games.engine.records import Judge, Verdict
from games.rules.banana import actions, events, gestures, limits
from games.rules.banana.rounds import Context, close_round, open_round
from games.rules.banana.state import Phase, Placement, State


def apply(ctx: Context, state: State, actor: Viewer, action: Action) -> State:
    if isinstance(action, judging.VerdictAction):
        charge = judging.named_by(action, state.accusations)
        return _judge(ctx, state, charge, action.verdict, ctx.setup.judge, action.note)
    seat = actor.seat
    assert seat is not None
    state = limits.counted(state, seat, action)
    match action:
        case actions.FlipAction():
            _require_doctor(state, "ready", seat)
            return _flip(ctx, state, automatic=False)
        case actions.NextRoundAction():
            _require_doctor(state, "reveal", seat)
            return open_round(ctx, state, action.board, automatic=False)
        case actions.PlaceAction():
            _require_target(state, seat, action.target)
            return _place(ctx, state, Placement(seat, action.target, action.number))
        case actions.WithdrawAction():
            require_phase(state.phase, "running")
            return _withdraw(ctx, state, seat, action.number)
        case actions.AccuseTalkingAction():
            _require_target(state, seat, action.target)
            return _accuse(ctx, state, seat, action.target)
        case actions.GestureAction():
            return gestures.gesture(ctx, state, seat, action.cue)
        case actions.WatchAction():
            return gestures.watch(ctx, state, seat, action.target)
    raise TypeError(f"Banana has no {action.type} action")


def time_out(ctx: Context, state: State) -> State:
    for charge in state.accusations:  # After an outage the oldest may not be the first due.
        if charge.deadline == due(state):
            return _judge(ctx, state, charge, "lapsed", None)
    if state.phase == "ready":
        return _flip(ctx, state, automatic=True)
    if state.phase == "reveal":
        return open_round(ctx, state, "replace", automatic=True)
    if state.accusations:
        ctx.emit(events.ScoringDelayed(round=state.round))
        return replace(state, phase="verdict", deadline=None)
    return close_round(ctx, state)


def to_move(state: State) -> tuple[int, ...]:
    if state.phase == "running":
        return tuple(range(len(state.scores)))
    return (state.doctor,) if state.phase in ("ready", "reveal") else ()


def due(state: State) -> datetime | None:
    return judging.earliest(state.deadline, state.accusations)


def deadline(state: State) -> datetime | None:
    if state.phase != "verdict":
        return state.deadline
    return max((charge.deadline for charge in state.accusations if charge.deadline), default=None)


def delay(state: State, span: timedelta) -> State:
    return replace(
        state,
        deadline=state.deadline and state.deadline + span,
        accusations=tuple(charge.delayed(span) for charge in state.accusations),
        gestures=tuple(replace(made, at=made.at + span) for made in state.gestures),
    )


def already_accused(state: State) -> set[int]:
    return {*state.talkers, *(charge.accused for charge in state.accusations)}


def _require_doctor(state: State, phase: Phase, seat: int) -> None:
    require_phase(state.phase, phase)
    if seat != state.doctor:
        raise Problem(actions.NOT_THE_DOCTOR)


def _require_target(state: State, seat: int, target: int) -> None:
    require_phase(state.phase, "running")
    if target == seat or target not in state.patients:
        raise Problem(actions.BAD_TARGET)


def _flip(ctx: Context, state: State, automatic: bool) -> State:
    ctx.emit(events.HourglassFlipped(round=state.round, automatic=automatic))
    return replace(state, phase="running", deadline=ctx.after(ctx.options.round_seconds))


def _placement(state: State, seat: int, number: int) -> Placement | None:
    return next((card for card in state.placed if (card.seat, card.number) == (seat, number)), None)


def _place(ctx: Context, state: State, card: Placement) -> State:
    before = _placement(state, card.seat, card.number)
    # Putting a card where it already lies must look like exchanging it for another.
    moved_from = before.target if before and before != card else None
    ctx.emit(
        events.CardPlaced(
            round=state.round, seat=card.seat, target=card.target, moved_from=moved_from
        ),
        secret(card.seat, number=card.number),
    )
    staying = [
        other
        for other in state.placed
        if other != before and (other.seat, other.target) != (card.seat, card.target)
    ]
    return replace(state, placed=tuple(sorted([*staying, card])))


def _withdraw(ctx: Context, state: State, seat: int, number: int) -> State:
    card = _placement(state, seat, number)
    if card is None:
        raise Problem(actions.NOT_PLACED)
    ctx.emit(
        events.CardWithdrawn(round=state.round, seat=seat, target=card.target),
        secret(seat, number=number),
    )
    return replace(state, placed=tuple(other for other in state.placed if other != card))


def _accuse(ctx: Context, state: State, accuser: int, accused: int) -> State:
    if ctx.setup.judge == "server":
        raise Problem(actions.NOBODY_LISTENS)
    if accused in already_accused(state):
        raise Problem(actions.ALREADY_ACCUSED)
    number = state.accusations_made + 1
    charge = judging.accuse(ctx, number=number, turn=state.round, accuser=accuser, accused=accused)
    return replace(state, accusations=(*state.accusations, charge), accusations_made=number)


def _judge(
    ctx: Context,
    state: State,
    charge: judging.Charge,
    verdict: Verdict,
    judge: Judge | None,
    note: str = "",
) -> State:
    judging.decide(ctx, charge, verdict, judge, note)
    state = replace(
        state,
        accusations=tuple(other for other in state.accusations if other != charge),
        talkers=(*state.talkers, charge.accused) if verdict == "caught" else state.talkers,
    )
    return close_round(ctx, state) if state.phase == "verdict" and not state.accusations else state
