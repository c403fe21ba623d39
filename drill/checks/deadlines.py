"""Every deadline that ran out must have been applied once, and in time."""

import math
from datetime import datetime
from itertools import pairwise

from drill.checks.findings import Verdict
from drill.checks.moves import is_in_flight
from drill.checks.stored import Played, Stored
from drill.logs import Logs, Request
from games.referee import uptime

SECONDS_WHILE_UP = 1
SECONDS_AFTER_OUTAGE = 10
# A deadline this soon after an outage still counts as touched by it: the worker is loading.
SECONDS_TO_START = 2
# The service dates an outage from its last beat, and a move is answered until the beat is stale.
SECONDS_UNSURE = uptime.HOLD_AFTER.total_seconds()


class Deadlines:
    def __init__(self, logs: Logs, slack: float, verdict: Verdict) -> None:
        self._outages = [(one.at, one.down_until) for one in logs.faults if one.down_until]
        self._end_of_play = max((one.answered_at for one in logs.requests), default=0)
        self._silences = _silences(logs.requests)
        self._slack, self._verdict = slack, verdict

    def check(self, stored: Stored, played: list[Played], requests: list[Request]) -> None:
        verdict, match = self._verdict, stored.id
        sent = [request for request in requests if request.kind == "move"]
        for before, one in pairwise(played):
            move, name = one.move, f"move {one.move.number}"
            has_run_out = one.due is not None and move.at >= one.due
            if move.kind == "clock" and (move.action or {})["type"] == "restore":
                self._judge_restoring(match, name, before, one)
            elif move.kind != "timeout":
                if has_run_out:
                    verdict.find("deadline_missed", match, f"{name} was accepted after {one.due}")
            elif one.due is None or not has_run_out:
                # A timer that fires again hits the deadline that its first firing set.
                fault = "deadline_doubled" if before.move.kind == "timeout" else "deadline_early"
                verdict.find(fault, match, f"{name} fired at {move.at}, and was due at {one.due}")
            else:
                verdict.counts["deadlines"] += 1
                fired = move.at.timestamp()
                late, is_touched = self._judge(match, name, one.due, fired)
                if is_touched:
                    verdict.lateness_after_outage.append(late)
                elif not any(is_in_flight(request, fired) for request in sent):
                    verdict.lateness.append(late)
        if played and (due := stored.snapshot.driver.due(played[-1].step.position)):
            self._judge(match, "a timer that never fired", due, self._end_of_play)

    def _judge_restoring(self, match: str, name: str, before: Played, one: Played) -> None:
        """It may give back only time in which no move was taken, and hide no earlier lateness."""
        since, at = before.move.at.timestamp(), one.move.at.timestamp()
        given = (one.move.action or {})["ms"] / 1000
        lost = max(0, given - uptime.TO_RECONNECT.total_seconds())
        overlaps = [min(end, at) - max(start, since) for start, end in self._silences]
        silent = sum(span + SECONDS_UNSURE for span in overlaps if span > 0)
        self._verdict.counts["clocks_restored"] += 1
        if lost > silent:
            detail = f"{name} gave back {lost:.3f} s, and moves stopped for {silent:.3f} s at most"
            self._verdict.find("clock_restored_wrongly", match, detail)
        elif one.due and one.due.timestamp() < at - lost:
            self._judge(match, name, one.due, at - lost)

    def _judge(self, match: str, name: str, due: datetime, fired: float) -> tuple[float, bool]:
        late, is_touched = lateness(due.timestamp(), fired, self._outages)
        allowed = (SECONDS_AFTER_OUTAGE if is_touched else SECONDS_WHILE_UP) + self._slack
        if late > allowed:
            detail = f"{name}, due at {due}, was {late:.3f} s late; {allowed:g} s is allowed"
            self._verdict.find("deadline_missed", match, detail)
        return late, is_touched


def _silences(requests: list[Request]) -> list[tuple[float, float]]:
    """The long spans in which no write was both sent and accepted. The clients write all the time.

    An answer alone dates nothing: it can come seconds after its commit, with the database gone.
    """
    writes = sorted(
        (one.answered_at, one.sent_at)
        for one in requests
        if one.is_acknowledged and one.kind not in ("read", "stream") and not one.replayed
    )
    shortest = uptime.OUTAGE_AFTER.total_seconds() - SECONDS_UNSURE
    spans: list[tuple[float, float]] = []
    last_sent = writes[0][1] if writes else math.inf
    for answered, sent in (*writes[1:], (math.inf, math.inf)):
        if sent <= last_sent:
            continue
        if answered - last_sent > shortest:
            overlaps_last = spans and last_sent < spans[-1][1]
            spans.append((spans.pop()[0] if overlaps_last else last_sent, answered))
        last_sent = sent
    return spans


def lateness(due: float, fired: float, outages: list[tuple[float, float]]) -> tuple[float, bool]:
    """How long it waited while the worker and the database were up, and if an outage touched it."""
    down = sum(max(0, min(end, fired) - max(start, due)) for start, end in outages)
    is_touched = any(
        start <= min(fired, due + SECONDS_WHILE_UP) and due < end + SECONDS_TO_START
        for start, end in outages
    )
    return fired - due - down, is_touched
