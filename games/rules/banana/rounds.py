"""Opening and closing the rounds of Banana."""

from dataclasses import replace

from games.engine.disclosure import Disclosure, personal, secret
from games.engine.protocol import Moment, Setup
from games.engine.records import GuessRecord, Outcome, SymptomRecord, TurnRecord
from games.rules.banana import board as boards
from games.rules.banana import score
from games.rules.banana.events import BananaRound, RoundScored, RoundStarted
from games.rules.banana.options import NUMBERS, BananaOptions
from games.rules.banana.state import State

Now = Moment[BananaOptions]


def start(moment: Now) -> State:
    before = State(
        phase="reveal",
        round=0,
        doctor=moment.options.doctor_seat,
        board=boards.EMPTY,
        symptoms=(),
        scores=(0,) * moment.setup.players,
        round_started_at=moment.now,
        deadline=None,
    )
    return open_round(moment, before, "replace", automatic=False)


def open_round(moment: Now, state: State, change: boards.BoardChange, automatic: bool) -> State:
    number, chance, sofas = state.round + 1, moment.setup.chance, moment.options.sofas
    board = boards.changed(state.board, change, chance, number)
    drawn = sofas[number - 1] if sofas else chance.shuffle(f"sofas:{number}", NUMBERS)
    by_patient = dict(zip(state.patients, drawn, strict=False))
    symptoms = tuple(by_patient.get(seat) for seat in range(moment.setup.players))
    moment.tell(
        RoundStarted(
            round=number,
            doctor=state.doctor,
            change=change,
            board=boards.pictures_of(board),
            automatic=automatic,
        ),
        *(personal(seat, symptom=symptom) for seat, symptom in by_patient.items()),
        secret(None, symptoms=symptoms),
    )
    return replace(
        state,
        phase="ready",
        round=number,
        board=board,
        symptoms=symptoms,
        placed=(),
        talkers=(),
        gestures=(),
        round_started_at=moment.now,
        deadline=moment.after(moment.options.pause_seconds),
    )


def close_round(moment: Now, state: State) -> State:
    found = diagnoses(moment.setup, state)
    points = score.points_by_seat(found, moment.setup.players)
    scores = tuple(before + earned for before, earned in zip(state.scores, points, strict=True))
    last = state.round == moment.options.rounds
    moment.tell(
        RoundScored(
            round=state.round,
            last=last,
            diagnoses=found,
            points=points,
            scores=list(scores),
            doctor_score=scores[state.doctor],
            patients_score=score.team_score(scores, state.doctor),
        )
    )
    moment.records.append(_record(moment, state, found, points))
    state = replace(state, watching=None)
    if last:
        return replace(state, phase="over", scores=scores, deadline=None, gestures=())
    return replace(
        state, phase="reveal", scores=scores, deadline=moment.after(moment.options.pause_seconds)
    )


def diagnoses(setup: Setup[BananaOptions], state: State) -> list[score.Diagnosis]:
    return score.diagnose(
        state.doctor, state.symptoms, state.placed, setup.options.blocking, state.talkers
    )


def outcome(state: State) -> Outcome | None:
    return score.outcome_of(state.scores, state.doctor) if state.phase == "over" else None


def _record(
    moment: Now, state: State, found: list[score.Diagnosis], points: list[int]
) -> TurnRecord:
    pictures = boards.pictures_of(state.board)
    summary = BananaRound(
        number=state.round,
        doctor=state.doctor,
        board=pictures,
        diagnoses=found,
        points=points,
        started_at=state.round_started_at,
        ended_at=moment.now,
    )
    return TurnRecord(
        number=state.round,
        seat=state.doctor,
        started_at=state.round_started_at,
        summary=Disclosure.of(summary),
        points=points[state.doctor],
        team_points=score.team_score(points, state.doctor),
        symptoms=tuple(
            SymptomRecord(patient.seat, patient.symptom, pictures[patient.symptom - 1].id)
            for patient in found
        ),
        guesses=tuple(
            GuessRecord(guess.seat, patient.seat, guess.number, guess.correct, guess.points)
            for patient in found
            for guess in patient.guesses
        ),
    )
