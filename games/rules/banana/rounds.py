"""Opening and closing the rounds of Banana."""

from dataclasses import replace

from games.engine.disclosure import Disclosure, personal, secret
from games.engine.protocol import MoveContext, Setup
from games.engine.records import GuessRecord, Outcome, SymptomRecord, TurnRecord
from games.rules.banana import board as boards
from games.rules.banana import score
from games.rules.banana.events import BananaRound, RoundScored, RoundStarted
from games.rules.banana.options import NUMBERS, BananaOptions
from games.rules.banana.state import State

Context = MoveContext[BananaOptions]


def start(ctx: Context) -> State:
    before = State(
        phase="reveal",
        round=0,
        doctor=ctx.options.doctor_seat,
        board=boards.EMPTY,
        symptoms=(),
        scores=(0,) * ctx.setup.players,
        round_started_at=ctx.now,
        deadline=None,
    )
    return open_round(ctx, before, "replace", automatic=False)


def open_round(ctx: Context, state: State, change: boards.BoardChange, automatic: bool) -> State:
    number, chance, sofas = state.round + 1, ctx.setup.chance, ctx.options.sofas
    board = boards.changed(state.board, change, chance, number)
    drawn = sofas[number - 1] if sofas else chance.shuffle(f"sofas:{number}", NUMBERS)
    by_patient = dict(zip(state.patients, drawn, strict=False))
    symptoms = tuple(by_patient.get(seat) for seat in range(ctx.setup.players))
    ctx.emit(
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
        round_started_at=ctx.now,
        deadline=ctx.after(ctx.options.pause_seconds),
    )


def close_round(ctx: Context, state: State) -> State:
    found = diagnoses(ctx.setup, state)
    points = score.points_by_seat(found, ctx.setup.players)
    scores = tuple(before + earned for before, earned in zip(state.scores, points, strict=True))
    last = state.round == ctx.options.rounds
    ctx.emit(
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
    ctx.records.append(_record(ctx, state, found, points))
    state = replace(state, watching=None)
    if last:
        return replace(state, phase="over", scores=scores, deadline=None, gestures=())
    return replace(
        state, phase="reveal", scores=scores, deadline=ctx.after(ctx.options.pause_seconds)
    )


def diagnoses(setup: Setup[BananaOptions], state: State) -> list[score.Diagnosis]:
    return score.diagnose(
        state.doctor, state.symptoms, state.placed, setup.options.blocking, state.talkers
    )


def outcome(state: State) -> Outcome | None:
    return score.outcome_of(state.scores, state.doctor) if state.phase == "over" else None


def _record(
    ctx: Context, state: State, found: list[score.Diagnosis], points: list[int]
) -> TurnRecord:
    pictures = boards.pictures_of(state.board)
    summary = BananaRound(
        number=state.round,
        doctor=state.doctor,
        board=pictures,
        diagnoses=found,
        points=points,
        started_at=state.round_started_at,
        ended_at=ctx.now,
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
