"""What one viewer sees of a match of Banana, and may do in it."""

from datetime import datetime
from typing import Literal, get_args

from apikit.shapes import Shape, Time, omitted
from games.engine import judging
from games.engine.disclosure import Viewer
from games.engine.protocol import LegalAction, Setup
from games.rules.banana import actions, gestures, limits, play, rounds
from games.rules.banana.board import BoardChange
from games.rules.banana.options import NUMBERS, BananaOptions
from games.rules.banana.pictures import WITH_CUES, Picture
from games.rules.banana.score import Diagnosis, team_score
from games.rules.banana.state import Phase, State


class PlacedCard(Shape):
    seat: int
    """Whose card it is."""
    target: int
    number: int | None
    """Null until the reveal, unless the card is yours."""


class SeenGesture(Shape):
    seat: int
    cue: str | None
    """Null unless you are a patient, or the doctor who was watching that one at the time."""
    at: Time


class BananaState(Shape):
    """A match of Banana with virtual cards, as you may see it."""

    type: Literal["banana"] = "banana"
    phase: Phase
    """In `verdict` the sand has run out, and the scoring waits for an accusation."""
    round: int
    doctor: int
    board: list[Picture]
    """The pictures on slots 1 to 7."""
    placed: list[PlacedCard]
    gestures: list[SeenGesture]
    """Each patient's last 8 of this round, oldest first."""
    accusations: list[judging.OpenAccusation]
    """The pending accusations of talking."""
    talkers: list[int]
    """The patients caught talking in this round."""
    diagnoses: list[Diagnosis]
    """This round's scoring; empty until the reveal."""
    scores: list[int]
    """By seat."""
    doctor_score: int
    patients_score: int
    symptom: int | None = omitted()
    """Your slot, if you are a patient."""
    watching: int | None = omitted()
    """The patient whose cues you see, if you are the doctor and have chosen one."""
    watching_all: list[int] | None = omitted()
    """For the doctor, with `watched` above 1: all who are watched, the oldest choice first."""


def view(setup: Setup[BananaOptions], state: State, viewer: Viewer) -> BananaState:
    revealed, is_doctor = state.phase in ("reveal", "over"), viewer.seat == state.doctor
    return BananaState(
        phase=state.phase,
        round=state.round,
        doctor=state.doctor,
        board=[WITH_CUES[picture] for picture in state.board.pictures],
        placed=[
            PlacedCard(
                seat=card.seat,
                target=card.target,
                number=card.number if revealed or card.seat == viewer.seat else None,
            )
            for card in state.placed
        ],
        gestures=[
            SeenGesture(seat=made.seat, cue=gestures.cue_seen(state, made, viewer.seat), at=made.at)
            for made in state.gestures
        ],
        accusations=[charge.shown() for charge in state.accusations],
        talkers=list(state.talkers),
        diagnoses=rounds.diagnoses(setup, state) if revealed else [],
        scores=list(state.scores),
        doctor_score=state.scores[state.doctor],
        patients_score=team_score(state.scores, state.doctor),
        symptom=None if viewer.seat is None else state.symptoms[viewer.seat],
        watching=state.watching if is_doctor else None,
        watching_all=list(state.watching_all) if is_doctor and setup.options.watched > 1 else None,
    )


def legal_actions(
    setup: Setup[BananaOptions], state: State, viewer: Viewer, now: datetime
) -> list[LegalAction]:
    if viewer.seat is None:
        return judging.legal_verdicts(setup, viewer, state.accusations)
    legal = _of_a_seat(setup, state, viewer.seat, now)
    return [one for one in legal if limits.allows(state, viewer.seat, one.type)]


def _of_a_seat(
    setup: Setup[BananaOptions], state: State, seat: int, now: datetime
) -> list[LegalAction]:
    miming = gestures.legal_actions(state, seat, now) if setup.options.gestures else []
    if state.phase == "running":
        return _while_the_sand_runs(setup, state, seat) + miming
    if seat == state.doctor and state.phase == "ready":
        return [actions.LegalFlip(), *miming]
    if seat == state.doctor and state.phase == "reveal":
        return [actions.LegalNextRound(boards=list(get_args(BoardChange)))]
    return []


def _while_the_sand_runs(setup: Setup[BananaOptions], state: State, seat: int) -> list[LegalAction]:
    targets = [patient for patient in state.patients if patient != seat]
    legal: list[LegalAction] = [actions.LegalPlace(targets=targets, numbers=list(NUMBERS))]
    if own := sorted(card.number for card in state.placed if card.seat == seat):
        legal.append(actions.LegalWithdraw(numbers=own))
    if setup.judge != "server" and (suspects := sorted(set(targets) - play.already_accused(state))):
        legal.append(actions.LegalAccuseTalking(targets=suspects))
    return legal
