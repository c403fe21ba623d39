"""Banana at the dispute desk. It tells no sofa card."""

from collections.abc import Collection, Sequence

from apikit.shapes import Json
from games.engine.disputes import Case, Desk, LoggedEvent, Proposal, Sentence
from games.rules.banana import score
from games.rules.banana.state import Placement


def _cards_reported(data: Json, names: Sequence[str]) -> str:
    patients = ", ".join(names[patient["seat"]] for patient in data["diagnoses"])
    return f"The table reported the cards before {patients}."


_SENTENCES: dict[str, Sentence] = {
    "round_started": lambda data, names: (
        f"The round was set up, with {names[data['doctor']]} as the doctor."
    ),
    "hourglass_flipped": "The hourglass was flipped. From now on patients may not talk.",
    "card_placed": "{seat} placed a guess before {target}.",
    "card_withdrawn": "{seat} took back a guess from {target}.",
    "scoring_delayed": "The sand ran out. The scoring waited for a verdict.",
    "round_scored": "The round was scored.",
    "hourglass_ran_out": lambda data, names: (
        "The table stopped the hourglass." if data["stopped"] else "The sand ran out."
    ),
    "hourglass_reset": "The table took back the flip of the hourglass.",
    "cards_reported": _cards_reported,
    "round_corrected": "The table corrected this round, and it was scored again.",
}


def _omit(events: Sequence[LoggedEvent], accused: int) -> set[int]:
    """A round can hold thousands of moved cards. Each guesser's last on the accused is enough."""
    moved = [event for event in events if event.type in ("card_placed", "card_withdrawn")]
    last = {one.public["seat"]: one.seq for one in moved if one.public["target"] == accused}
    return {event.seq for event in moved} - set(last.values())


def _propose(case: Case) -> Proposal:
    if case.turn is None:
        return Proposal("The round was never scored.")
    patients, options, seats = case.turn["diagnoses"], case.options, range(len(case.names))
    drawn = {patient["seat"]: patient["symptom"] for patient in patients}
    symptoms = [drawn.get(seat) for seat in seats]
    placed = [
        Placement(guess["seat"], patient["seat"], guess["number"])
        for patient in patients
        for guess in patient["guesses"]
    ]

    def scored(talkers: Collection[int]) -> list[int]:
        found = score.diagnose(options.doctor_seat, symptoms, placed, options.blocking, talkers)
        return score.points_by_seat(found, len(seats))

    now, after = scored(case.caught_now), scored(case.caught_after)
    if now == after:
        return Proposal("The round scores the same with the other verdict.")
    changes = {seat: after[seat] - now[seat] for seat in seats}
    return Proposal("Score the round again with the other verdict.", changes)


DESK = Desk(
    turn="round",
    offence="talking",
    rule="While the hourglass runs, patients may mime but not talk. If a patient talked, the other "
    "patients' right guesses about them earn no points in that round. A wrong accusation "
    "costs nothing.",
    why_unknown="Only the people in the room can hear who talks.",
    sentences=_SENTENCES,
    omit=_omit,
    propose=_propose,
)
