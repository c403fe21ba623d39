"""What each action and each timer does within a turn of Moth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from apikit.clock import format_time
from apikit.problems import Problem
from games.engine import judging
from games.engine.disclosure import Viewer, secret
from games.engine.protocol import WRONG_PHASE, Action, require_phase
from games.engine.records import Judge, Verdict
from games.rules.moth import actions, events
from games.rules.moth.actions import PENALTY_CARDS
from games.rules.moth.options import MothOptions
from games.rules.moth.state import Phase, Pile, State
from games.rules.moth.turns import Context, end_turn

LOUDEST = 4
NOISE_SIDES = 3


def apply(ctx: Context, state: State, actor: Viewer, action: Action) -> State:
    match action:
        case actions.LayAction():
            _require(state, "lay", actor, state.turn.seat)
            return _lay(ctx, state, action.card, action.face_up, automatic=False)
        case actions.StealAction():
            _require(state, "cheat", actor, state.turn.seat)
            return _reach(ctx, state, action.count)
        case actions.FeintAction():
            _require(state, "cheat", actor, state.turn.seat)
            return _reach(ctx, state, 0)
        case actions.AnnounceAction():
            _require(state, "cheat", actor, state.turn.seat)
            if not_before := must_wait_until(ctx.options, state, ctx.now):
                raise Problem(actions.TOO_EARLY, time=format_time(not_before))
            return _announce(ctx, state, automatic=False)
        case actions.AccuseAction():
            assert actor.seat is not None
            return _accuse(ctx, state, actor.seat)
        case actions.PayAction():
            _require(state, "penalty", actor, state.payer)
            return _pay(ctx, state, action.cards, automatic=False)
        case judging.VerdictAction():
            judging.named_by(action, state.charges)
            return _judge(ctx, state, action.verdict, ctx.setup.judge, action.note)
    raise TypeError(f"Moth has no {action.type} action")


def time_out(ctx: Context, state: State) -> State:
    if state.phase == "lay":
        return _lay(ctx, state, state.hands[state.turn.seat][0], face_up=False, automatic=True)
    if state.phase == "cheat":
        return _announce(ctx, state, automatic=True)
    if state.phase == "verdict":
        return _judge_by_the_facts(ctx, state)
    return _pay_lowest(ctx, state)


def to_move(state: State) -> tuple[int, ...]:
    seat = state.turn.seat if state.phase in ("lay", "cheat") else state.payer
    return () if seat is None else (seat,)


def delay(state: State, span: timedelta) -> State:
    catch_until = state.turn.catch_until
    return replace(
        state,
        deadline=state.deadline and state.deadline + span,
        turn=replace(state.turn, catch_until=catch_until and catch_until + span),
        accusation=state.accusation and state.accusation.delayed(span),
    )


def must_wait_until(options: MothOptions, state: State, now: datetime) -> datetime | None:
    """When the active player may announce, if not yet."""
    until = state.turn.catch_until and state.turn.catch_until + options.grace
    return until if until and now < until else None


def _require(state: State, phase: Phase, actor: Viewer, seat: int | None) -> None:
    require_phase(state.phase, phase)
    if actor.seat != seat:
        raise Problem(actions.NOT_YOUR_TURN)


def _with_pile(piles: tuple[Pile, ...], seat: int, pile: Sequence[int]) -> tuple[Pile, ...]:
    return (*piles[:seat], tuple(sorted(pile)), *piles[seat + 1 :])


def _hands_without(state: State, seat: int, cards: Sequence[int]) -> tuple[Pile, ...]:
    held, given = Counter(state.hands[seat]), Counter(cards)
    if not given <= held:
        raise Problem(actions.CARD_NOT_HELD)
    return _with_pile(state.hands, seat, list((held - given).elements()))


def _under_the_garden(state: State, seat: int, cards: Sequence[int]) -> State:
    return replace(state, hands=_hands_without(state, seat, cards), garden=(*state.garden, *cards))


def _lay(ctx: Context, state: State, card: int, face_up: bool, automatic: bool) -> State:
    turn = replace(state.turn, laid=card, face_up=face_up)
    hands = _hands_without(state, turn.seat, [card])
    shown = card if face_up else None
    ctx.emit(
        events.CardLaid(
            turn=turn.number, seat=turn.seat, face_up=face_up, automatic=automatic, card=shown
        ),
        secret(turn.seat, card=card),
    )
    return replace(
        state,
        phase="cheat",
        turn=turn,
        hands=hands,
        deadline=ctx.after(ctx.options.turn_seconds),
    )


def _reach(ctx: Context, state: State, count: int) -> State:
    """A steal of `count` cards, or with 0 a feint.

    They share this code so that other players can't tell them apart.
    """
    turn = state.turn
    if turn.reach:
        raise Problem(actions.ALREADY_REACHED)
    if count > len(state.garden):
        raise Problem(actions.GARDEN_TOO_SMALL, size=len(state.garden))
    noise = ctx.setup.chance.roll(f"rustle:{turn.number}", NOISE_SIDES)
    loudness = min(max(count, 1) + noise, LOUDEST)
    stolen, catch_until = state.garden[:count], ctx.after(ctx.options.catch_seconds)
    ctx.emit(
        events.Rustle(turn=turn.number, seat=turn.seat, loudness=loudness, catch_until=catch_until),
        secret(turn.seat, stolen=stolen),
    )
    assert state.deadline
    return replace(
        state,
        turn=replace(
            turn,
            reach="steal" if count else "feint",
            stolen=stolen,
            loudness=loudness,
            catch_until=catch_until,
            accused=False,
        ),
        hands=_with_pile(state.hands, turn.seat, state.hands[turn.seat] + stolen),
        garden=state.garden[count:],
        deadline=max(state.deadline, catch_until),
    )


def _announce(ctx: Context, state: State, automatic: bool) -> State:
    turn = state.turn
    assert turn.laid is not None
    nectar = state.garden[: turn.laid]
    ctx.emit(
        events.Announced(
            turn=turn.number,
            seat=turn.seat,
            card=turn.laid,
            nectar_count=len(nectar),
            automatic=automatic,
        ),
        secret(turn.seat, nectar=nectar),
    )
    piles = _with_pile(state.nectar, turn.seat, state.nectar[turn.seat] + nectar)
    return end_turn(ctx, replace(state, nectar=piles, garden=state.garden[turn.laid :]), nectar)


def _accuse(ctx: Context, state: State, accuser: int) -> State:
    turn = state.turn
    if state.phase == "lay":
        raise Problem(WRONG_PHASE)
    if accuser == turn.seat:
        raise Problem(actions.OWN_TURN)
    if turn.accused:
        raise Problem(actions.ALREADY_ACCUSED)
    if not state.hands[accuser]:
        raise Problem(actions.NO_CARDS)
    number = state.accusations_made + 1
    charge = judging.accuse(
        ctx,
        number=number,
        turn=turn.number,
        accuser=accuser,
        accused=turn.seat,
        evidence=turn.evidence,
        guilty=turn.guilty,
    )
    state = replace(
        state,
        phase="verdict",
        turn=replace(turn, accused=True),
        accusation=charge,
        accusations_made=number,
        deadline=charge.deadline,
    )
    return _judge_by_the_facts(ctx, state) if ctx.setup.judge == "server" else state


def _judge_by_the_facts(ctx: Context, state: State) -> State:
    return _judge(ctx, state, "caught" if state.turn.guilty else "wrong", "server")


def _judge(ctx: Context, state: State, verdict: Verdict, judge: Judge, note: str = "") -> State:
    assert state.accusation
    state = replace(
        state,
        phase="penalty",
        accusation=judging.decide(ctx, state.accusation, verdict, judge, note),
        deadline=ctx.after(ctx.options.penalty_seconds),
    )
    if verdict == "caught":
        state = _expose(ctx, state)
    assert state.payer is not None
    if len(state.hands[state.payer]) <= PENALTY_CARDS:
        return _pay_lowest(ctx, state)
    ctx.emit(events.PenaltyDue(turn=state.turn.number, seat=state.payer))
    return state


def _expose(ctx: Context, state: State) -> State:
    turn = replace(state.turn, caught=True, stolen_returned=not ctx.options.caught_keeps_stolen)
    returned = turn.stolen if turn.stolen_returned else ()
    assert turn.laid is not None
    ctx.emit(
        events.CheatCaught(turn=turn.number, seat=turn.seat, card=turn.laid),
        secret(turn.seat, returned=returned),
    )
    return _under_the_garden(replace(state, turn=turn), turn.seat, returned)


def _pay_lowest(ctx: Context, state: State) -> State:
    assert state.payer is not None
    return _pay(ctx, state, state.hands[state.payer][:PENALTY_CARDS], automatic=True)


def _pay(ctx: Context, state: State, cards: Sequence[int], automatic: bool) -> State:
    payer, turn = state.payer, state.turn
    assert payer is not None
    state = _under_the_garden(state, payer, cards)
    ctx.emit(
        events.PenaltyPaid(turn=turn.number, seat=payer, count=len(cards), automatic=automatic),
        secret(payer, cards=cards),
    )
    if turn.caught:
        return end_turn(ctx, state, nectar=())
    deadline = max(ctx.after(ctx.options.turn_seconds), turn.catch_until or ctx.now)
    return replace(state, phase="cheat", accusation=None, deadline=deadline)
