"""Writes the rules' records as rows. Called by the referee, under the match's lock."""

from dataclasses import fields
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Max, Model

from apikit.db import bulk
from games import shapes
from games.engine.records import (
    AccusationCorrection,
    AccusationRecord,
    Maker,
    Outcome,
    Record,
    TurnCorrection,
    TurnRecord,
    VerdictRecord,
)
from games.models import Accusation, Guess, Result, Score, Symptom, Turn
from games.referee import makers
from games.referee.snapshot import Snapshot

_TURN_COLUMNS = {field.name for field in fields(TurnRecord)} - {
    "seat",
    "summary",
    "symptoms",
    "guesses",
}


def write(
    snapshot: Snapshot,
    record: Record,
    now: datetime,
    user_id: UUID | None,
    maker: Maker,
    later: list[Model],
) -> None:
    """`user_id` is who made the move, if a person did.

    New rows that no other refers to join `later`, to be inserted together with the move.
    """
    match_id, seats = snapshot.match.pk, snapshot.seats
    if isinstance(record, TurnCorrection | AccusationCorrection):
        flush(later)
    match record:
        case TurnRecord():
            turn = Turn(match_id=match_id, ended_at=now, **_turn_columns(snapshot, record))
            if record.symptoms or record.guesses:
                turn.save()
                later += _cards(snapshot, turn, record)
            else:
                later.append(turn)
            snapshot.match.makers = None
        case TurnCorrection():
            _correct_turn(snapshot, record)
        case AccusationRecord():
            later.append(
                Accusation(
                    id=record.id,
                    match_id=match_id,
                    number=record.number,
                    turn_number=record.turn,
                    accuser_id=seats[record.accuser].pk,
                    accused_id=seats[record.accused].pk,
                    guilty=record.guilty,
                    raised_at=now,
                    made_by=maker,
                )
            )
        case VerdictRecord():
            columns = _verdict_columns(record, now, user_id)
            if unwritten := next((row for row in later if row.pk == record.accusation), None):
                vars(unwritten).update(columns)
            else:
                Accusation.objects.filter(pk=record.accusation, verdict="pending").update(**columns)
        case AccusationCorrection():
            Accusation.objects.filter(pk=record.accusation).update(
                accuser=snapshot.seats[record.accuser],
                accused=snapshot.seats[record.accused],
                **_verdict_columns(record.verdict, now, user_id) if record.verdict else {},
            )


def flush(later: list[Model]) -> None:
    bulk.write(later)
    later.clear()


def write_result(
    snapshot: Snapshot,
    outcome: Outcome,
    now: datetime,
    later: list[Model],
    reason: str = "",
    by_organiser: bool = False,
) -> shapes.Result:
    result = add_revision(snapshot, now, reason, void=False, by_organiser=by_organiser)
    later += (
        Score(
            result_id=result.pk, seat_id=seat.pk, points=points, won=seat.number in outcome.winners
        )
        for seat, points in zip(snapshot.seats, outcome.scores, strict=True)
    )
    return shapes.Result(
        scores=list(outcome.scores), winners=list(outcome.winners), revision=result.revision
    )


def standing_scores(snapshot: Snapshot) -> tuple[int, ...]:
    """By seat, in the latest revision of a finished match's result."""
    scores = snapshot.match.results.latest("revision").scores
    return tuple(scores.order_by("seat__number").values_list("points", flat=True))


def add_revision(
    snapshot: Snapshot, now: datetime, reason: str, void: bool, by_organiser: bool
) -> Result:
    results = snapshot.match.results
    latest = 0
    if snapshot.match.has_ended:
        latest = results.aggregate(latest=Max("revision"))["latest"] or 0
    return results.create(
        revision=latest + 1, void=void, reason=reason, by_organiser=by_organiser, created_at=now
    )


def _verdict_columns(record: VerdictRecord, now: datetime, user_id: UUID | None) -> dict[str, Any]:
    return {
        "verdict": record.verdict,
        "judged_by": record.judged_by or "",
        "judge_id": user_id if record.judged_by in ("referee", "table") else None,
        "note": record.note,
        "decided_at": now,
    }


def _turn_columns(snapshot: Snapshot, record: TurnRecord) -> dict[str, Any]:
    return {
        "seat_id": snapshot.seats[record.seat].pk,
        "public": record.summary.public,
        "secrets": record.summary.secrets,
        **{name: getattr(record, name) for name in _TURN_COLUMNS},
        **makers.of_turn(snapshot, record),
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
    bulk.write(_cards(snapshot, turn, correction.turn))


def _cards(snapshot: Snapshot, turn: Turn, record: TurnRecord) -> list[Model]:
    seats = snapshot.seats
    symptoms = [
        Symptom(
            turn_id=turn.pk,
            seat_id=seats[card.seat].pk,
            number=card.number,
            picture=card.picture,
            played_by=makers.holder(snapshot, card.seat),
        )
        for card in record.symptoms
    ]
    guesses = [
        Guess(
            turn_id=turn.pk,
            guesser_id=seats[card.guesser].pk,
            target_id=seats[card.target].pk,
            number=card.number,
            correct=card.correct,
            points=card.points,
            made_by=makers.of_guess(snapshot, card),
        )
        for card in record.guesses
    ]
    return [*symptoms, *guesses]
