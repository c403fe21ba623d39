"""Makes the document of an ended match from its rows."""

import json

from django.db.models import Prefetch

from apikit.problems import Problem, Reason
from games.engine.chance import seed_hash
from games.engine.disclosure import Disclosure
from games.models import Event, Match, Result, Score
from games.referee.snapshot import Snapshot
from games.shapes import RESULT_EVENTS
from scoring.documents.shapes import DocumentResult, MatchDocument, open_event

NOT_ENDED = Reason(
    409, "wrong_phase", "The document shows every secret, so ask for it after the match has ended."
)


def document_of(snapshot: Snapshot) -> MatchDocument:
    match = snapshot.match
    if not match.has_ended:
        raise Problem(NOT_ENDED)
    # No lock: the logs only grow, so reading up to the match row's counters is consistent.
    moves = match.moves.filter(number__lte=match.move_count).order_by("number")
    events = list(match.events.filter(seq__lte=match.seq).order_by("seq"))
    return MatchDocument.model_validate(
        {
            **vars(match),
            "seed_hash": seed_hash(match.seed),
            "seats": [seat.model_dump() for seat in snapshot.shown_seats()],
            "results": _results(match, events),
            "moves": [
                {**vars(move), "role": move.role or None, "seat": move.seat_number}
                for move in moves
            ],
            "events": [
                open_event(
                    row.seq, row.type, row.at, row.deadline, Disclosure(row.public, row.secrets)
                )
                for row in events
            ],
        }
    )


def as_text(document: MatchDocument) -> str:
    """One seat, result, move or event to a line, for people who read or compare the file."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(value: object) -> str:
        if not (isinstance(value, list) and value):
            return line(value)
        return "[\n" + ",\n".join(f"    {line(item)}" for item in value) + "\n  ]"

    fields = document.model_dump(mode="json").items()
    return (
        "{\n" + ",\n".join(f"  {line(name)}: {member(value)}" for name, value in fields) + "\n}\n"
    )


def _results(match: Match, events: list[Event]) -> list[DocumentResult]:
    # Each revision has one event.
    told = sum(event.type in RESULT_EVENTS for event in events)
    lines = Prefetch("scores", Score.objects.order_by("seat__number"))
    revisions = match.results.filter(revision__lte=told).order_by("revision")
    return [_result(result) for result in revisions.prefetch_related(lines)]


def _result(result: Result) -> DocumentResult:
    lines = result.scores.all()
    return DocumentResult(
        revision=result.revision,
        at=result.created_at,
        void=result.void,
        scores=[line.points for line in lines],
        winners=[seat for seat, line in enumerate(lines) if line.won],
        reason=result.reason,
    )
