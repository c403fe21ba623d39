"""Pairs the acknowledged moves with the stored ones, one to one."""

from drill.checks.findings import Verdict
from drill.checks.stored import Played
from drill.logs import Request
from games.models import Move

# The server cuts its times to whole milliseconds.
_ROUNDING_SECONDS = 0.001


def check(match: str, played: list[Played], requests: list[Request], verdict: Verdict) -> None:
    """An answer's `seq` says where in the match its move must be."""
    sent = [request for request in requests if request.kind == "move"]
    by_seq = {seq: one.move for one in played for seq in one.seqs}
    paired: set[int] = set()
    for request in sent:
        if request.is_acknowledged:
            move = by_seq.get(request.answer["seq"])
            if move and move.number not in paired and _is_same(request, move):
                paired.add(move.number)
            else:
                detail = f"{request.body} by {request.who}, at seq {request.answer['seq']}"
                verdict.find("move_lost", match, detail)
    verdict.counts["moves_stored_once"] += len(paired)
    for one in played:
        if one.move.kind != "action" or one.move.number in paired:
            continue
        if one.by_bot:
            verdict.counts["moves_by_bots"] += 1
        elif name := _name_of_surplus(one.move, sent):
            detail = f"move {one.move.number}, {one.move.action} by {_sender(one.move)}"
            verdict.find(name, match, detail)


def is_in_flight(request: Request, at: float) -> bool:
    return request.sent_at - _ROUNDING_SECONDS <= at <= request.answered_at


def _name_of_surplus(move: Move, sent: list[Request]) -> str | None:
    """None if its request was left unanswered, which is a finding of its own."""
    at = move.at.timestamp()
    causes = [one for one in sent if _is_same(one, move) and is_in_flight(one, at)]
    if any(one.status is None and _is_same(one, move) and one.sent_at <= at for one in sent):
        return None
    if any(one.is_acknowledged for one in causes):
        return "move_doubled"
    return "refused_move_stored" if causes else "move_unexplained"


def _is_same(request: Request, move: Move) -> bool:
    """The stored action also has the defaults filled in."""
    assert request.body
    # A host's `resume` is stored as a change of the clock, which has no sender.
    is_theirs = move.kind == "clock" or request.who == _sender(move)
    return is_theirs and request.body.items() <= (move.action or {}).items()


def _sender(move: Move) -> int | str:
    return move.role if move.seat_number is None else move.seat_number
