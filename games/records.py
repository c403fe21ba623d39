"""Writes the rules' records as rows. Called by the referee, under the match's lock."""

from dataclasses import asdict, fields
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Max

from games import shapes
from games.engine.records import (
    AccusationCorrection,
    AccusationRecord,
    Outcome,
    Record,
    TurnCorrection,
    TurnRecord,
    VerdictRecord,
)
from games.models import Accusation, Guess, Result, Score, Symptom, Turn
from games.snapshot import Snapshot

_TURN_COLUMNS = {field.name for field in fields(TurnRecord)} - {
    "seat",
    "summary",
    "symptoms",
    "guesses",
}


def write(snapshot: Snapshot, record: Record, now: datetime, user_id: UUID | None) -> None:
    """`user_id` is who made the move, if a person did."""
    match record:
        case TurnRecord():
            turn = Turn.objects.create(
                match=snapshot.match, ended_at=now, **_turn_columns(snapshot, record)
            )
            _write_cards(snapshot, turn, record)
        case TurnCorrection():
            _correct_turn(snapshot, record)
        case AccusationRecord():
            Accusation.objects.create(
                id=record.id,
                match=snapshot.match,
                number=record.number,
                turn_number=record.turn,
                accuser=snapshot.seats[record.accuser],
                accused=snapshot.seats[record.accused],
                guilty=record.guilty,
                raised_at=now,
            )
        case VerdictRecord():
            Accusation.objects.filter(pk=record.accusation, verdict="pending").update(
                **_verdict_columns(record, now, user_id)
            )
        case AccusationCorrection():
            Accusation.objects.filter(pk=record.accusation).update(
                accuser=snapshot.seats[record.accuser],
                accused=snapshot.seats[record.accused],
                **_verdict_columns(record.verdict, now, user_id) if record.verdict else {},
            )


def write_result(
    snapshot: Snapshot, outcome: Outcome, now: datetime, reason: str = ""
) -> shapes.Result:
    result = _add_revision(snapshot, now, reason, void=False)
    Score.objects.bulk_create(
        Score(result=result, seat=seat, points=points, won=seat.number in outcome.winners)
        for seat, points in zip(snapshot.seats, outcome.scores, strict=True)
    )
    return shapes.Result(
        scores=list(outcome.scores), winners=list(outcome.winners), revision=result.revision
    )


def write_void_result(snapshot: Snapshot, now: datetime, reason: str) -> None:
    _add_revision(snapshot, now, reason, void=True)


def standing_scores(snapshot: Snapshot) -> tuple[int, ...]:
    """By seat, in the latest revision of a finished match's result."""
    scores = snapshot.match.results.latest("revision").scores
    return tuple(scores.order_by("seat__number").values_list("points", flat=True))


def _add_revision(snapshot: Snapshot, now: datetime, reason: str, void: bool) -> Result:
    results = snapshot.match.results
    latest = results.aggregate(latest=Max("revision"))["latest"] or 0
    return results.create(revision=latest + 1, void=void, reason=reason, created_at=now)


def _verdict_columns(record: VerdictRecord, now: datetime, user_id: UUID | None) -> dict[str, Any]:
    return {
        "verdict": record.verdict,
        "judged_by": record.judged_by or "",
        "judge": user_id if record.judged_by in ("referee", "table") else None,
        "note": record.note,
        "decided_at": now,
    }


def _turn_columns(snapshot: Snapshot, record: TurnRecord) -> dict[str, Any]:
    return {
        "seat": snapshot.seats[record.seat],
        "public": record.summary.public,
        "secrets": record.summary.secrets,
        **{name: getattr(record, name) for name in _TURN_COLUMNS},
    }


def _correct_turn(snapshot: Snapshot, correction: TurnCorrection) -> None:
    row = snapshot.match.turns.filter(number=correction.number)
    if correction.turn is None:
        row.delete()
        return
    row.update(**_turn_columns(snapshot, correction.turn))
    turn = row.get()
    turn.symptoms.all().delete()
    turn.guesses.all().delete()
    _write_cards(snapshot, turn, correction.turn)


def _write_cards(snapshot: Snapshot, turn: Turn, record: TurnRecord) -> None:
    seats = snapshot.seats
    Symptom.objects.bulk_create(
        Symptom(turn=turn, **asdict(symptom) | {"seat": seats[symptom.seat]})
        for symptom in record.symptoms
    )
    Guess.objects.bulk_create(
        Guess(
            turn=turn,
            **asdict(guess) | {"guesser": seats[guess.guesser], "target": seats[guess.target]},
        )
        for guess in record.guesses
    )
