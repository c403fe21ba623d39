"""What each report and each timer does in a match of Moth with physical cards."""

from dataclasses import replace

from apikit.problems import Problem
from games.engine import corrections, judging, rejudging, sheet
from games.engine.disclosure import Disclosure, Viewer
from games.engine.protocol import WRONG_PHASE, Action
from games.engine.records import Outcome, TurnCorrection, TurnRecord
from games.rules.moth.events import DealEnded, TurnStarted
from games.rules.moth.physical import actions, edits, events, view
from games.rules.moth.physical.state import Deal, Phase, State, Turn
from games.rules.moth.physical.tally import all_turns, phase_of, tally
from games.rules.moth.turns import Now, outcome_of


def start(moment: Now) -> State:
    setup = moment.setup
    state = State(
        players=setup.players,
        first_seat=setup.youngest,
        deals=(Deal(),),
        turn=Turn(1, setup.youngest, moment.now),
    )
    moment.tell(TurnStarted(turn=1, seat=setup.youngest))
    return _shown(moment, sheet.restart_clock(moment, state, moment.options.turn_seconds))


def apply(moment: Now, state: State, actor: Viewer, action: Action) -> State:
    if isinstance(action, corrections.Correction):
        changed = _correct(moment, corrections.counted(state, moment.now), action)
    else:
        changed = _report(moment, state, action)
    return _shown(moment, _timed(moment, state, changed))


def time_out(moment: Now, state: State) -> State:
    if lapsed := sheet.lapse_if_due(moment, state):
        return _shown(moment, _timed(moment, state, lapsed))
    return _shown(moment, sheet.call_time(moment, state, state.turn.number))


def outcome(state: State) -> Outcome | None:
    return outcome_of(state.banked) if state.ended_at else None


def _report(moment: Now, state: State, action: Action) -> State:
    match action:
        case actions.ReportTurnAction():
            _require(state, "turn")
            return _report_turn(moment, state, action)
        case actions.ReportAccusationAction():
            _require(state, "turn")
            return _report_accusation(moment, state, action)
        case actions.ReportNectarAction():
            _require(state, "turn", "count")
            return _report_nectar(moment, state, action)
        case judging.VerdictAction():
            return sheet.judge(moment, state, action)
    raise TypeError(f"Physical Moth has no {action.type} action")


def _correct(moment: Now, state: State, action: Action) -> State:
    match action:
        case actions.CorrectTurnAction():
            _, turn = edits.find_turn(state, action.number)
            if turn.ended_at is None:
                raise Problem(corrections.NOT_CORRECTABLE)
            changed = edits.with_turn(state, edits.filled(turn, action))
        case actions.RetractTurnAction():
            changed = edits.reopen_last_turn(state)
        case actions.CorrectNectarAction():
            changed = _correct_nectar(moment, state, action)
        case rejudging.AccusationChange():
            changed = rejudging.correct(moment, state, action, edits.adopt)
        case _:
            raise TypeError(f"Physical Moth has no {action.type} action")
    return _entered(moment, state, changed)


def _require(state: State, *phases: Phase) -> None:
    if phase_of(state) not in phases:
        raise Problem(WRONG_PHASE)


def _report_turn(moment: Now, state: State, action: actions.ReportTurnAction) -> State:
    seat = state.turn.seat if action.seat is None else action.seat
    sheet.require_seat(state, seat)
    playing = edits.skip_to(state, seat, moment.now) if action.skipped_turns else state
    if seat != playing.turn.seat:
        raise Problem(actions.OUT_OF_TURN, seat=state.turn.seat)
    ended = edits.end_turn(playing, edits.filled(playing.turn, action), moment.now)
    return _entered(moment, state, ended)


def _report_accusation(moment: Now, state: State, action: actions.ReportAccusationAction) -> State:
    sheet.require_two_seats(state, action.accuser, action.accused)
    turn = state.turn
    is_another_turn = action.accused != turn.seat or state.caught_in(turn)
    if is_another_turn and state.follows_each_turn and not action.skipped_turns:
        reason = actions.CAUGHT_ALREADY if action.accused == turn.seat else actions.OUT_OF_TURN
        raise Problem(reason, turn=turn.number, seat=turn.seat)
    if is_another_turn or action.skipped_turns:
        state = _entered(moment, state, edits.skip_to(state, action.accused, moment.now))
    return sheet.accuse(moment, state, state.turn.number, action.accuser, action.accused)


def _report_nectar(moment: Now, state: State, action: actions.ReportNectarAction) -> State:
    number, left = len(state.deals), edits.leave_turn(state, moment.now)
    ended = edits.counted(left, number, action, exact=tally(left).is_complete)
    _record_turns(moment, state, ended)
    count, last = view.counted_deal(ended, number), number == moment.options.deals
    moment.tell(DealEnded(**dict(count), last=last, banked=list(ended.banked)))
    if last:
        return replace(ended, ended_at=moment.now)
    dealt = replace(ended, deals=(*ended.deals, Deal()))
    turn = Turn(dealt.turn.number, dealt.next_in_order, moment.now)
    moment.tell(TurnStarted(turn=turn.number, seat=turn.seat))
    return replace(dealt, turn=turn)


def _correct_nectar(moment: Now, state: State, action: actions.CorrectNectarAction) -> State:
    number = action.deal
    if number > len(state.deals) or state.deals[number - 1].nectar is None:
        raise Problem(corrections.NOT_CORRECTABLE)
    changed = edits.counted(state, number, action, state.deals[number - 1].exact)
    moment.tell(
        events.NectarCorrected(
            before=view.counted_deal(state, number), after=view.counted_deal(changed, number)
        )
    )
    return changed


def _entered(moment: Now, before: State, after: State) -> State:
    _record_turns(moment, before, after)
    turn = after.turn
    is_new = (turn.number, turn.seat) != (before.turn.number, before.turn.seat)
    if is_new and phase_of(after) == "turn":
        moment.tell(TurnStarted(turn=turn.number, seat=turn.seat))
    return after


def _record_turns(moment: Now, before: State, after: State) -> None:
    """Refuses an impossible sheet. One correction can change several turns, by the garden."""
    old, new = all_turns(before), all_turns(after)
    for number in sorted(old | new):
        was, turn = old.get(number), new.get(number)
        if was and was != turn:
            moment.tell(events.TurnCorrected(before=was, after=turn))
            moment.records.append(TurnCorrection(number, _record(turn) if turn else None))
        elif turn and not was:
            moment.tell(events.TurnReported(turn=number, seat=turn.seat, report=turn))
            moment.records.append(_record(turn))


def _record(turn: events.PhysicalMothTurn) -> TurnRecord:
    return TurnRecord(
        number=turn.number,
        seat=turn.seat,
        started_at=turn.started_at,
        summary=Disclosure.of(turn),
        points=None if turn.nectar is None else sum(turn.nectar),
        deal=turn.deal,
        card=turn.card,
        nectar_count=turn.nectar_count,
        caught=turn.caught,
    )


def _timed(moment: Now, before: State, after: State) -> State:
    """The clock starts again whenever the table waits for something else."""
    was, now = ((phase_of(one), len(one.deals), one.turn.number) for one in (before, after))
    if was == now:
        return after
    seconds = {"turn": moment.options.turn_seconds, "verdict": sheet.verdict_seconds(moment)}
    return sheet.restart_clock(moment, after, seconds.get(now[0]))


def _shown(moment: Now, state: State) -> State:
    moment.tell(events.MothSheetChanged(state=view.view(state)))
    return state
