"""When a link hangs or dies, answers and events must go on within a few seconds."""

import math
from collections.abc import Iterator
from datetime import datetime

from drill.checks.findings import Verdict
from drill.logs import Logs

# Less than any timeout of the service's, so that a stall which only a timeout ends is found.
SECONDS_ALLOWED = 7


def check(logs: Logs, slack: float, verdict: Verdict) -> None:
    """A wait counts from when new links worked, and until the next fault at most."""
    waits = list(_waits(logs))
    starts = [fault.at for fault in logs.faults]
    for fault, next_at in zip(logs.faults, [*starts[1:], math.inf], strict=False):
        if (back_at := fault.links_back_at) is None:
            continue
        seconds, name, match = max(
            (
                (min(end, next_at) - max(start, back_at), name, match or "")
                for start, end, name, match in waits
                if start < next_at and end > back_at
            ),
            default=(0, "", ""),
        )
        verdict.stalls.append(seconds)
        if seconds > SECONDS_ALLOWED + slack:
            detail = f"after {fault.kind} at {fault.at:.3f}, {name} took {seconds:.3f} s"
            verdict.find("stalled", match, detail)


def _waits(logs: Logs) -> Iterator[tuple[float, float, str, str | None]]:
    for request in logs.requests:
        if request.kind != "stream":
            yield request.sent_at, request.answered_at, f"a {request.kind}'s answer", request.match
    opened_at: dict[object, float] = {}
    for request in logs.requests:
        if request.kind == "stream":
            opened_at.setdefault((request.match, request.who), request.sent_at)
    for one in logs.heard:
        at = datetime.fromisoformat(one.event["at"]).timestamp()
        yield max(at, opened_at.get((one.match, one.who), at)), one.at, "an event", one.match
