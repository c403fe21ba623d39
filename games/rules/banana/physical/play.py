"""What each report and each timer does in a match of Banana with physical cards."""

from dataclasses import replace

from apikit.problems import Problem
from games.engine import corrections, judging, rejudging, sheet
from games.engine.disclosure import Disclosure, Viewer
from games.engine.protocol import WRONG_PHASE, Action
from games.engine.records import GuessRecord, Outcome, SymptomRecord, TurnCorrection, TurnRecord
from games.rules.banana import score
from games.rules.banana.events import HourglassFlipped, RoundScored
from games.rules.banana.physical import actions, edits, events, view
from games.rules.banana.physical.state import Phase, Round, State
from games.rules.banana.rounds import Now


def start(moment: Now) -> State:
    players, doctor = moment.setup.players, moment.options.doctor_seat
    empty = State(
        players=players, doctor=doctor, hourglass="ready", rounds=(), scores=(0,) * players
    )
    return _shown(moment, _timed(moment, _open_round(moment, empty)))


def apply(moment: Now, state: State, actor: Viewer, action: Action) -> State:
    if isinstance(action, corrections.Correction):
        corrected = _correct(moment, corrections.counted(state, moment.now), action)
        return _settled(moment, state, _rescored(moment, state, corrected))
    return _settled(moment, state, _report(moment, state, action))


def time_out(moment: Now, state: State) -> State:
    if lapsed := sheet.lapse_if_due(moment, state):
        return _settled(moment, state, lapsed)
    if state.phase == "running":
        return _settled(moment, state, _run_out(moment, state, stopped=False))
    return _shown(moment, sheet.call_time(moment, state, state.round.number))


def outcome(state: State) -> Outcome | None:
    return score.outcome_of(state.scores, state.doctor) if state.ended_at else None


def _report(moment: Now, state: State, action: Action) -> State:
    number = state.round.number
    match action:
        case actions.FlipHourglassAction():
            _require(state, "ready")
            moment.tell(HourglassFlipped(round=number, automatic=False))
            return replace(state, hourglass="running")
        case actions.StopHourglassAction():
            _require(state, "running")
            return _run_out(moment, state, stopped=True)
        case actions.ReportTalkingAction():
            # Also after the sand: a foul in its last second takes longer than that to type.
            _require(state, "running", "verdict", "reveal")
            edits.require_patient(state, action.accused)
            if action.accused in state.accused_in(number, "pending", "caught"):
                raise Problem(actions.ACCUSED_ALREADY, seat=action.accused)
            return sheet.accuse(moment, state, number, action.accuser, action.accused)
        case actions.ReportCardsAction():
            _require(state, "reveal")
            return _report_cards(moment, state, action)
        case judging.VerdictAction():
            return sheet.judge(moment, state, action)
    raise TypeError(f"Physical Banana has no {action.type} action")


def _correct(moment: Now, state: State, action: Action) -> State:
    match action:
        case actions.CorrectCardsAction():
            if action.number > len(state.rounds):
                raise Problem(corrections.NOT_CORRECTABLE)
            changed = edits.with_cards(state, action.number, action.patients)
            if changed.unreported != state.unreported:
                raise Problem(corrections.NOT_CORRECTABLE)
            return changed
        case actions.ResetHourglassAction():
            moment.tell(events.HourglassReset(round=state.round.number))
            return edits.reset_hourglass(state)
        case rejudging.AccusationChange():
            return rejudging.correct(moment, state, action, edits.adopt)
    raise TypeError(f"Physical Banana has no {action.type} action")


def _require(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise Problem(WRONG_PHASE)


def _open_round(moment: Now, state: State) -> State:
    opened = Round(len(state.rounds) + 1, moment.now, (None,) * state.players)
    return replace(state, hourglass="ready", rounds=(*state.rounds, opened))


def _run_out(moment: Now, state: State, stopped: bool) -> State:
    moment.tell(events.HourglassRanOut(round=state.round.number, stopped=stopped))
    return replace(state, hourglass="empty")


def _report_cards(moment: Now, state: State, action: actions.ReportCardsAction) -> State:
    number, seats = state.round.number, {patient.seat for patient in action.patients}
    if again := seats.intersection(state.patients).difference(state.unreported):
        raise Problem(actions.ALREADY_REPORTED, seat=min(again))
    state = edits.with_cards(state, number, action.patients)
    found = view.diagnoses(moment.setup, state, state.round)
    moment.tell(
        events.CardsReported(round=number, diagnoses=[one for one in found if one.seat in seats])
    )
    return state if state.unreported else _close_round(moment, state)


def _close_round(moment: Now, state: State) -> State:
    state = edits.with_round(state, replace(state.round, ended_at=moment.now))
    scored = view.scored_rounds(moment.setup, state)
    state, closed = replace(state, scores=_totals(state, scored)), scored[-1]
    last = closed.number == moment.options.rounds
    moment.tell(
        RoundScored(
            round=closed.number,
            last=last,
            diagnoses=closed.diagnoses,
            points=closed.points,
            scores=list(state.scores),
            doctor_score=state.scores[state.doctor],
            patients_score=score.team_score(state.scores, state.doctor),
        )
    )
    moment.records.append(_record(closed))
    return replace(state, ended_at=moment.now) if last else _open_round(moment, state)


def _rescored(moment: Now, before: State, after: State) -> State:
    scored = view.scored_rounds(moment.setup, after)
    for old, new in zip(before.rounds, after.rounds, strict=True):
        was = view.diagnoses(moment.setup, before, old)
        found = view.diagnoses(moment.setup, after, new)
        if was != found:
            moment.tell(events.RoundCorrected(round=new.number, before=was, after=found))
            if new.ended_at:
                moment.records.append(TurnCorrection(new.number, _record(scored[new.number - 1])))
    return replace(after, scores=_totals(after, scored))


def _totals(state: State, scored: list[events.PhysicalBananaRound]) -> tuple[int, ...]:
    return tuple(sum(one.points[seat] for one in scored) for seat in range(state.players))


def _record(scored: events.PhysicalBananaRound) -> TurnRecord:
    return TurnRecord(
        number=scored.number,
        seat=scored.doctor,
        started_at=scored.started_at,
        summary=Disclosure.of(scored),
        points=scored.points[scored.doctor],
        team_points=score.team_score(scored.points, scored.doctor),
        symptoms=tuple(SymptomRecord(one.seat, one.symptom, "") for one in scored.diagnoses),
        guesses=tuple(
            GuessRecord(guess.seat, one.seat, guess.number, guess.correct, guess.points)
            for one in scored.diagnoses
            for guess in one.guesses
        ),
    )


def _settled(moment: Now, before: State, after: State) -> State:
    return _shown(moment, after if after.phase == before.phase else _timed(moment, after))


def _timed(moment: Now, state: State) -> State:
    """Start the timer of a phase that has just begun."""
    if state.phase == "running":
        return replace(state, deadline=moment.after(moment.options.round_seconds), time_up=False)
    seconds = {"ready": moment.options.pause_seconds, "verdict": sheet.verdict_seconds(moment)}
    return sheet.restart_clock(moment, state, seconds.get(state.phase))


def _shown(moment: Now, state: State) -> State:
    moment.tell(events.BananaSheetChanged(state=view.view(moment.setup, state)))
    return state
