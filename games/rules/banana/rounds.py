"""Opening and closing the rounds of Banana."""

from dataclasses import replace

from games.engine.disclosure import Disclosure, personal, secret
from games.engine.protocol import MoveContext, Setup
from games.engine.records import GuessRecord, Outcome, SymptomRecord, TurnRecord
from games.rules.banana import board as boards
from games.rules.banana import score
from games.rules.banana.events import BananaRound, PhysicalBananaRound, RoundScored, RoundStarted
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
        moves_made=(),
        round_started_at=ctx.now,
        deadline=ctx.after(ctx.options.pause_seconds),
    )


def close_round(ctx: Context, state: State) -> State:
    found = diagnoses(ctx.setup, state)
    points = score.points_by_seat(found, ctx.setup.players)
    scores = tuple(before + earned for before, earned in zip(state.scores, points, strict=True))
    summary = BananaRound(
        number=state.round,
        doctor=state.doctor,
        board=boards.pictures_of(state.board),
        diagnoses=found,
        points=points,
        started_at=state.round_started_at,
        ended_at=ctx.now,
    )
    report_round(ctx, summary, scores)
    state = replace(state, watching=None, watching_too=())
    if state.round == ctx.options.rounds:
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


def report_round(
    ctx: Context, summary: BananaRound | PhysicalBananaRound, scores: tuple[int, ...]
) -> None:
    """`scores` include this round's points."""
    ctx.emit(
        RoundScored(
            round=summary.number,
            last=summary.number == ctx.options.rounds,
            diagnoses=summary.diagnoses,
            points=summary.points,
            scores=list(scores),
            doctor_score=scores[summary.doctor],
            patients_score=score.team_score(scores, summary.doctor),
        )
    )
    ctx.records.append(record_of(summary))


def record_of(summary: BananaRound | PhysicalBananaRound) -> TurnRecord:
    board = summary.board if isinstance(summary, BananaRound) else None
    return TurnRecord(
        number=summary.number,
        seat=summary.doctor,
        started_at=summary.started_at,
        summary=Disclosure.of(summary),
        points=summary.points[summary.doctor],
        team_points=score.team_score(summary.points, summary.doctor),
        symptoms=tuple(
            SymptomRecord(one.seat, one.symptom, board[one.symptom - 1].id if board else "")
            for one in summary.diagnoses
        ),
        guesses=tuple(
            GuessRecord(guess.seat, one.seat, guess.number, guess.correct, guess.points)
            for one in summary.diagnoses
            for guess in one.guesses
        ),
    )
