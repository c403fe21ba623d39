"""Confirms a document, or finds what is wrong with it. It reads no database."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from apikit.clock import format_time
from games.catalog import GAMES
from games.engine.chance import seed_hash
from games.engine.corrections import carried_over
from games.engine.protocol import Options
from games.shapes import RESULT_EVENTS
from scoring.documents.differences import differences
from scoring.documents.replaying import Replay, driver_for
from scoring.documents.shapes import DocumentEvent, DocumentResult, MatchDocument

_STATUS_AFTER = {
    "match_finished": "finished",
    "match_abandoned": "abandoned",
    "match_voided": "void",
}


@dataclass(frozen=True)
class Findings:
    differences: list[str]
    replayed: list[DocumentResult]
    """The revisions that follow from the moves. The others are rulings."""
    shuffled: bool
    """Whether the deal came from the seed."""


def check(document: MatchDocument, published_hash: str | None = None) -> Findings:
    replay = Replay(document, driver_for(document))
    options = replay.driver.setup.options
    shuffled = document.cards == "virtual" and not options.fixes_chance
    found = [*_seed(document, published_hash), *_numbering(document), *replay.run()]
    replayed: list[DocumentResult] = []
    if replay.complete:
        found += _results_against_moves(replay, replayed)
    found += _winners(document, options)
    found += _results_against_events(document)
    found += _people(document)
    found += _summary(document, may_be_rated=shuffled and document.judge == "server")
    return Findings(found, replayed, shuffled)


def _seed(document: MatchDocument, published_hash: str | None) -> Iterator[str]:
    actual = seed_hash(document.seed)
    yield from differences("seed_hash", document.seed_hash, actual, "the seed")
    if published_hash not in (None, actual):
        yield f"the seed's hash is {actual}, but the one published was {published_hash}"
    for event in document.events:
        if event.type in _STATUS_AFTER:
            yield from differences("seed", document.seed, event.data.get("seed"), _name(event))


def _numbering(document: MatchDocument) -> Iterator[str]:
    for name, first, numbers in (
        ("seat", 0, [seat.seat for seat in document.seats]),
        ("move", 1, [move.number for move in document.moves]),
        ("event", 1, [event.seq for event in document.events]),
        ("revision", 1, [result.revision for result in document.results]),
    ):
        for expected, number in enumerate(numbers, start=first):
            if number != expected:
                yield f"{name} {expected} is missing or misplaced: {name} {number} stands there"
                break


def _results_against_moves(replay: Replay, replayed: list[DocumentResult]) -> Iterator[str]:
    """Adds to `replayed` the revisions that the moves account for."""
    results = replay.document.results
    if not replay.endings and any(not result.void for result in results):
        yield "it has a result, but its moves do not finish the match"
    result_seqs = sorted(one.seq for one in replay.document.events if one.type in RESULT_EVENTS)
    before = None
    for ending in replay.endings:
        scores = list(ending.outcome.scores)
        # Rulings may lie between the end and a correction, whose revision's event follows it.
        index = bisect(result_seqs, ending.seq) if before else 0
        if index >= len(results):
            yield f"the moves give {scores} at {format_time(ending.at)}, but no revision does"
            return
        if before:
            # Not strict: a document may lack a score.
            by_seat = zip(results[index - 1].scores, before.scores, scores, strict=False)
            scores = [carried_over(*points) for points in by_seat]
        result, before = results[index], ending.outcome
        replayed.append(result)
        stated = result.model_dump(mode="json", include={"at", "scores"})
        played = {"at": format_time(ending.at), "scores": scores}
        for difference in differences("", stated, played, "the replay"):
            yield f"revision {result.revision}: {difference}"


def _winners(document: MatchDocument, options: Options) -> Iterator[str]:
    for result in document.results:
        name = f"revision {result.revision}"
        if result.void:
            if result.scores or result.winners:
                yield f"{name}: it is void, but has scores or winners"
        elif not document.moves or len(result.scores) != len(document.seats):
            yield f"{name}: it has {len(result.scores)} score(s), not one for each who played"
        elif not options.misfit(len(result.scores)):
            winners = GAMES[document.game].outcome_of(options, tuple(result.scores)).winners
            for difference in differences("winners", result.winners, list(winners), "its score"):
                yield f"{name}: {difference}"


def _results_against_events(document: MatchDocument) -> Iterator[str]:
    events = [event for event in document.events if event.type in RESULT_EVENTS]
    if len(events) != len(document.results):
        yield f"it has {len(document.results)} revision(s), but its events tell of {len(events)}"
    for result, event in zip(document.results, events, strict=False):
        told: dict[str, Any] = {
            "at": format_time(event.at),
            "void": event.type == "match_voided",
            "reason": event.data.get("reason", ""),
        }
        if not told["void"]:
            for name in ("revision", "scores", "winners"):
                told[name] = _field(event.data.get("result"), name)
        stated = result.model_dump(mode="json", include=set(told))
        for difference in differences("", stated, told, _name(event)):
            yield f"revision {result.revision}: {difference}"


def _people(document: MatchDocument) -> Iterator[str]:
    players = len(document.seats)
    if document.youngest >= max(players, 1):
        yield f"youngest is {document.youngest}, but there is no such seat"
    latest = {event.type: event for event in document.events}
    if start := latest.get("match_started"):
        yield from differences("the seat count", players, start.data.get("players"), _name(start))
    if roster := latest.get("roster_changed"):
        told = roster.data.get("seats")
        # Not `user_id`, which a deleted account leaves empty.
        names = ("name", "entropy")
        stated = [{name: getattr(seat, name) for name in names} for seat in document.seats]
        if isinstance(told, list):
            told = [{name: _field(seat, name) for name in names} for seat in told]
        yield from differences("seats", stated, told, _name(roster))


def _summary(document: MatchDocument, may_be_rated: bool) -> Iterator[str]:
    """The fields at the top, against the logs."""
    stated = document.model_dump(mode="json", include={"status", "started_at", "ended_at"})
    endings = [event for event in document.events if event.type in _STATUS_AFTER]
    if endings:
        logged = {
            "status": _STATUS_AFTER[endings[-1].type],
            "started_at": format_time(document.moves[0].at) if document.moves else None,
            "ended_at": format_time(endings[0].at),
        }
        yield from differences("", stated, logged, "the log")
    else:
        yield "no event tells of the match's end"
    for earlier, event in pairwise(document.events):
        if event.at < earlier.at:
            yield f"{_name(event)}: its time {format_time(event.at)} is before what it follows"
    if document.rated and not may_be_rated:
        yield "it is marked as rated, but only shuffled, virtual cards judged by the server are"


def _field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else None


def _name(event: DocumentEvent) -> str:
    return f"event {event.seq} ({event.type})"
