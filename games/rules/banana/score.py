"""Scoring a round of Banana, and naming the winners."""

from collections.abc import Collection, Sequence

from apikit.shapes import Shape
from games.engine.records import Outcome
from games.rules.banana.options import Blocking
from games.rules.banana.state import Placement

DOCTOR_POINTS_BY_PLAYERS = {4: 1, 5: 2, 6: 2, 7: 3, 8: 3}


class ScoredGuess(Shape):
    seat: int
    number: int
    correct: bool
    points: int


class Diagnosis(Shape):
    """One patient's sofa card, and the cards that lay before it."""

    seat: int
    symptom: int
    talked: bool
    guesses: list[ScoredGuess]


def diagnose(
    doctor: int,
    symptoms: Sequence[int | None],
    placed: Collection[Placement],
    blocking: Blocking,
    talkers: Collection[int],
) -> list[Diagnosis]:
    """Score every patient, starting left of the doctor. `symptoms` go by seat."""
    players = len(symptoms)
    right = {card for card in placed if card.number == symptoms[card.target]}
    diagnosed = {card.target for card in right if card.seat == doctor}
    blocked = diagnosed & {card.target for card in right if card.seat != doctor}

    def points(card: Placement) -> int:
        if card not in right:
            return 0
        if card.seat == doctor:
            return DOCTOR_POINTS_BY_PLAYERS[players]
        is_blocked = (card.target if blocking == "guesses" else card.seat) in blocked
        return 0 if is_blocked or card.target in talkers else 1

    return [
        Diagnosis(
            seat=patient,
            symptom=symptom,
            talked=patient in talkers,
            guesses=[
                ScoredGuess(
                    seat=card.seat, number=card.number, correct=card in right, points=points(card)
                )
                for card in sorted(placed)
                if card.target == patient
            ],
        )
        for patient in ((doctor + step) % players for step in range(1, players))
        if (symptom := symptoms[patient]) is not None
    ]


def points_by_seat(diagnoses: Sequence[Diagnosis], players: int) -> list[int]:
    points = [0] * players
    for diagnosis in diagnoses:
        for guess in diagnosis.guesses:
            points[guess.seat] += guess.points
    return points


def team_score(scores: Sequence[int], doctor: int) -> int:
    return sum(scores) - scores[doctor]


def outcome_of(scores: tuple[int, ...], doctor: int) -> Outcome:
    doctor_wins = scores[doctor] >= team_score(scores, doctor)
    return Outcome(
        scores, tuple(seat for seat in range(len(scores)) if (seat == doctor) == doctor_wins)
    )
