"""The adjustment that the desk proposes if a verdict is overturned.

It is the turn scored with the other verdict, less the turn as it now counts. So two disputes on
one turn never give or take the same points twice.
"""

from collections.abc import Callable
from dataclasses import dataclass

from games.disputes.models import Dispute
from games.engine.records import AccusationRecord
from games.models import Accusation, Turn
from games.referee import replay
from games.referee.snapshot import Snapshot
from games.rules.banana import score
from games.rules.banana.options import BananaOptions
from games.rules.banana.state import Placement

AVERAGE_CARD = 3


@dataclass(frozen=True)
class Proposal:
    points: tuple[int, ...]
    """By seat."""
    why: str


@dataclass(frozen=True)
class _Question:
    snapshot: Snapshot
    accusation: Accusation
    turn: Turn | None
    caught_now: set[Accusation]
    """The turn's accusations that count as `caught` in the scores."""

    @property
    def caught_after(self) -> set[Accusation]:
        return self.caught_now ^ {self.accusation}

    def nothing(self, why: str) -> Proposal:
        return Proposal((0,) * len(self.snapshot.seats), why)


def propose(snapshot: Snapshot, dispute: Dispute) -> Proposal:
    match, number = snapshot.match, dispute.accusation.turn_number
    made_good = set(
        match.disputes.filter(status="overturned", remedy="adjust").values_list(
            "accusation", flat=True
        )
    )
    caught = {
        accusation
        for accusation in match.accusations.filter(turn_number=number).select_related("accused")
        if (accusation.verdict == "caught") != (accusation.pk in made_good)
    }
    turn = match.turns.filter(number=number).first()
    question = _Question(snapshot, dispute.accusation, turn, caught)
    if match.game not in _BY_GAME:
        return question.nothing("The desk has no proposal for this game.")
    return _BY_GAME[match.game](question)


def _moth(question: _Question) -> Proposal:
    snapshot, accused = question.snapshot, question.accusation.accused
    if question.caught_now and question.caught_after:
        return question.nothing(
            f"Another verdict in this turn has left {accused.name} without nectar anyway."
        )
    if snapshot.match.cards == "physical":
        worth, how = _estimated_nectar(question.turn)
    elif question.turn is None:
        return question.nothing("The turn was never finished.")
    else:
        worth, how = _nectar(snapshot, question.turn), ""
    if question.caught_now:
        why = f"Give {accused.name} the nectar that this turn would have brought."
    else:
        why, worth = f"Take from {accused.name} the nectar that this turn brought.", -worth
    return Proposal(tuple(worth if seat == accused else 0 for seat in snapshot.seats), why + how)


def _nectar(snapshot: Snapshot, turn: Turn) -> int:
    """What the turn brought; for a caught player, what announcing just then would have."""
    if not turn.caught:
        return turn.points or 0
    worth, before = 0, None
    for _, step in replay.steps(snapshot.driver, snapshot.match.moves.order_by("number")):
        for record in step.records:
            if before and isinstance(record, AccusationRecord) and record.turn == turn.number:
                worth = sum(before.garden[: before.turn.laid])
        before = step.position.state
        if snapshot.rules.turn(before) > turn.number:
            break
    return worth


def _estimated_nectar(turn: Turn | None) -> tuple[int, str]:
    cards = None
    if turn:
        cards = turn.card if turn.caught or turn.nectar_count is None else turn.nectar_count
    if cards is None:
        return AVERAGE_CARD * AVERAGE_CARD, (
            f" The table did not report the laid card, so this takes an average one: "
            f"{AVERAGE_CARD} cards at {AVERAGE_CARD} points. Change it if the statements tell more."
        )
    return cards * AVERAGE_CARD, f" That is {cards} physical card(s) at {AVERAGE_CARD} points."


def _banana(question: _Question) -> Proposal:
    snapshot, turn, options = question.snapshot, question.turn, question.snapshot.options
    assert isinstance(options, BananaOptions)
    if turn is None:
        return question.nothing("The round was never scored.")
    drawn = dict(turn.symptoms.values_list("seat__number", "number"))
    symptoms = [drawn.get(seat.number) for seat in snapshot.seats]
    guesses = turn.guesses.values_list("guesser__number", "target__number", "number")
    placed = [Placement(*guess) for guess in guesses]

    def scored(caught: set[Accusation]) -> list[int]:
        talkers = {accusation.accused.number for accusation in caught}
        found = score.diagnose(options.doctor_seat, symptoms, placed, options.blocking, talkers)
        return score.points_by_seat(found, len(symptoms))

    pairs = zip(scored(question.caught_after), scored(question.caught_now), strict=True)
    points = tuple(after - now for after, now in pairs)
    if not any(points):
        return question.nothing("The round scores the same with the other verdict.")
    return Proposal(points, "Score the round again with the other verdict.")


_BY_GAME: dict[str, Callable[[_Question], Proposal]] = {"moth": _moth, "banana": _banana}
