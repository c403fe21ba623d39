"""Reads what the server stored, and replays it to learn what each move caused."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from apikit.problems import Problem
from games import shapes
from games.engine.driver import Step
from games.models import Event, Match, Move
from games.referee import replay, snapshot
from games.referee.snapshot import Snapshot
from scoring.documents.shapes import MatchDocument
from scoring.documents.writing import document_of

_TOLD_BY_THE_SERVICE = {event.event_type for event in shapes.EVENTS}


@dataclass
class Stored:
    snapshot: Snapshot
    moves: list[Move]
    events: list[Event]
    turns: list[int]
    document: MatchDocument | None
    """None unless the match has ended."""

    @property
    def id(self) -> str:
        return str(self.snapshot.match.pk)


@dataclass(frozen=True, slots=True)
class Played:
    """A stored move in its place."""

    move: Move
    step: Step
    due: datetime | None
    """The deadline that was running when it came."""
    seqs: range
    """Its own events, and what the service told before the next move."""
    by_bot: bool


class Derailed(Exception):
    """The stored moves and events do not fit the rules, or each other."""


def read_all() -> Iterator[Stored]:
    for match_id in list(Match.objects.order_by("created_at").values_list("id", flat=True)):
        found = snapshot.read(match_id)
        match = found.match
        yield Stored(
            found,
            list(match.moves.order_by("number")),
            list(match.events.order_by("seq")),
            list(match.turns.order_by("number").values_list("number", flat=True)),
            document_of(found) if match.has_ended else None,
        )


def play_back(stored: Stored) -> list[Played]:
    if not stored.moves:
        return []
    driver = stored.snapshot.driver
    try:
        steps = [step for _, step in replay.steps(driver, stored.moves)]
    except (Problem, AssertionError) as refusal:
        raise Derailed(f"the rules refuse a stored move: {refusal!r}") from None
    told = [event for event in stored.events if event.type not in _TOLD_BY_THE_SERVICE]
    if [event.type for event in told] != [event.type for step in steps for event in step.events]:
        raise Derailed("its moves cause other events than those stored")
    # Every move that the drill's clients and their stand-ins can make tells at least one event.
    bounds, position = [], 0
    for step in steps:
        bounds.append(told[position].seq)
        position += len(step.events)
    bounds.append(stored.events[-1].seq + 1)
    rosters = [event for event in stored.events if event.type == shapes.RosterChanged.event_type]
    played, due = [], None
    for move, step, first, stop in zip(stored.moves, steps, bounds, bounds[1:], strict=False):
        # A player who moves takes the seat back at once, so a bot's move is one that leaves it.
        by_bot = all(move.seat_number in _bots_before(seq, rosters) for seq in (first, stop))
        played.append(Played(move, step, due, range(first, stop), by_bot))
        due = driver.due(step.position)
    return played


def _bots_before(seq: int, rosters: list[Event]) -> set[int]:
    latest = next((roster for roster in reversed(rosters) if roster.seq < seq), None)
    return {seat["seat"] for seat in latest.public["seats"] if seat["bot"]} if latest else set()
