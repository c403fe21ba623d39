"""The figures of a run, for people and as one line of JSON."""

import json
import math
from collections import Counter
from collections.abc import Iterator

from drill.checks.findings import Verdict
from drill.logs import Json, Logs

SHOWN_OF_EACH_FINDING = 5


def figures(logs: Logs, verdict: Verdict) -> Json:
    moves = [request for request in logs.requests if request.kind == "move"]
    connections = [request for request in logs.requests if request.kind == "stream"]
    counts = verdict.counts
    return {
        "faults": len(logs.faults),
        "faults_with_moves_in_flight": sum(one.moves_in_flight > 0 for one in logs.faults),
        "faults_by_kind": dict(sorted(Counter(one.kind for one in logs.faults).items())),
        "broker_messages_dropped": sum(one.messages_dropped for one in logs.faults),
        "matches": counts["matches"],
        "matches_replayed": counts["matches_replayed"],
        "moves_acknowledged": sum(one.is_acknowledged for one in moves),
        "moves_stored_once": counts["moves_stored_once"],
        "moves_refused": sum(one.is_refused_move for one in moves),
        "moves_in_flight_at_a_fault": sum(one.moves_in_flight for one in logs.faults),
        "moves_retried": sum(bool(one.setbacks) for one in moves),
        "moves_committed_but_cut_off": sum(one.replayed for one in moves),
        "moves_repeated_on_purpose": sum(one.repeat is not None for one in moves),
        "moves_by_bots": counts["moves_by_bots"],
        "moves_by_referees": sum(one.is_acknowledged and one.who == "referee" for one in moves),
        "moves_by_tables": sum(one.is_acknowledged and one.who == "table" for one in moves),
        "deadlines": counts["deadlines"],
        "clocks_restored": counts["clocks_restored"],
        "lateness_ms": _spread(verdict.lateness),
        "lateness_after_outage_ms": _spread(verdict.lateness_after_outage),
        "stall_after_link_fault_ms": _spread(verdict.stalls),
        "streams": counts["streams"],
        "streams_cut": sum(one.setbacks == ["cut"] for one in connections),
        "events_heard": len(logs.heard),
        "webhook_attempts": len(logs.posted),
        "webhooks_delivered": counts["webhooks_delivered"],
        "findings": dict(sorted(Counter(one.name for one in verdict.findings).items())),
    }


def lines(all_figures: Json, verdict: Verdict) -> Iterator[str]:
    shown: Counter[str] = Counter()
    for finding in sorted(verdict.findings, key=lambda one: one.name):
        shown[finding.name] += 1
        if shown[finding.name] <= SHOWN_OF_EACH_FINDING:
            where = f" in match {finding.match}" if finding.match else ""
            yield f"FINDING {finding.name}{where}: {finding.detail}"
    for name, value in all_figures.items():
        if isinstance(value, dict):
            value = ", ".join(f"{part} {number}" for part, number in value.items()) or "none"
        yield f"{name.replace('_', ' '):<30}{value}"
    yield json.dumps(all_figures)


def _spread(seconds: list[float]) -> dict[str, int]:
    ranked = sorted(seconds)
    shares = {"median": 0.5, "p99": 0.99, "worst": 1} if ranked else {}
    return {"count": len(ranked)} | {
        name: round(1000 * ranked[math.ceil(share * len(ranked)) - 1])
        for name, share in shares.items()
    }
