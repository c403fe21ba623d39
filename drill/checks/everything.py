"""Runs every check over every match."""

from collections import defaultdict
from collections.abc import Iterable

from drill.checks import answers, moves, results, stalls, streams, webhooks
from drill.checks.deadlines import Deadlines
from drill.checks.findings import Verdict
from drill.checks.stored import Derailed, Stored, play_back
from drill.clients.table import name_of
from drill.logs import Heard, Logs, Posted, Request


def check(logs: Logs, matches: Iterable[Stored], slack: float = 0) -> Verdict:
    verdict = Verdict()
    deadlines = Deadlines(logs, slack, verdict)
    for mishap in logs.mishaps:
        verdict.find(mishap.name, None, mishap.detail)
    requests: dict[str, list[Request]] = defaultdict(list)
    for request in logs.requests:
        answers.check(request, verdict)
        if match_id := request.answer.get("id") if request.kind == "create" else request.match:
            requests[match_id].append(request)
    heard: dict[str, list[Heard]] = defaultdict(list)
    for one in logs.heard:
        heard[one.match].append(one)
    posted: dict[str, list[Posted]] = defaultdict(list)
    for attempt in logs.posted:
        posted[attempt.path].append(attempt)
    stalls.check(logs, slack, verdict)

    for stored in matches:
        verdict.counts["matches"] += 1
        if stored.id not in requests:
            verdict.find("match_unexplained", stored.id, "no client was told of its creation")
            continue
        own = requests.pop(stored.id)
        _check_seats(stored, own, verdict)
        streams.check(stored, own, heard[stored.id], verdict)
        webhooks.check(stored, own, posted, verdict)
        try:
            played = play_back(stored)
        except Derailed as cause:
            verdict.find("replay_differs", stored.id, str(cause))
            continue
        moves.check(stored.id, played, own, verdict)
        deadlines.check(stored, played, own)
        results.check(stored, played, own, verdict)
    for match_id in requests:
        verdict.find("match_lost", match_id, "its creation was acknowledged")
    return verdict


def _check_seats(stored: Stored, requests: list[Request], verdict: Verdict) -> None:
    told = []
    for request in (one for one in requests if one.is_acknowledged):
        if added := request.answer.get("added"):
            told.append((added["seat"], added["name"]))
        elif request.kind in ("create", "join") and isinstance(request.who, int):
            told.append((request.answer["you"]["seat"], name_of(request.who)))
    seats = [(seat.number, seat.name) for seat in stored.snapshot.seats]
    if told != seats:
        verdict.find("seats_differ", stored.id, f"told {told}, stored {seats}")
