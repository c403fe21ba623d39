"""Every stream must have brought every event once, in order, and as its viewer may see it."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from itertools import pairwise

from drill.checks.findings import Verdict
from drill.checks.stored import Stored
from drill.clients.table import name_of
from drill.logs import Heard, Json, Request, Who
from games.engine.disclosure import Viewer
from games.models import Event
from games.presentation import show_event


def check(stored: Stored, requests: list[Request], heard: list[Heard], verdict: Verdict) -> None:
    for who in {request.who for request in requests if request.kind == "stream"}:
        verdict.counts["streams"] += 1
        own = [one for one in heard if one.who == who]
        name = f"the stream of {name_of(who).lower()}"
        ids = [one.id for one in own]
        firsts = list(dict.fromkeys(ids))
        for finding, culprits in (
            ("event_missed", sorted({event.seq for event in stored.events} - set(ids))),
            ("event_repeated", [seq for seq, times in Counter(ids).items() if times > 1]),
            ("event_out_of_order", [b for a, b in pairwise(firsts) if b < a]),
            ("event_differs", _differing(stored, viewer_of(who), own)),
        ):
            if culprits:
                detail = f"{name}: {len(culprits)} event(s), first seq {culprits[0]}"
                verdict.find(finding, stored.id, detail)


def viewer_of(who: Who) -> Viewer:
    return Viewer("player", who) if isinstance(who, int) else Viewer(who, None)


def forms_of(stored: Stored, event: Event, viewer: Viewer, at: float) -> Iterator[Json]:
    """An event that is read after the end shows its secrets too. Before the end it must not."""
    match, in_play = stored.snapshot.match, copy(stored.snapshot.match)
    in_play.status = "playing"
    yield show_event(in_play, event, viewer)
    if match.ended_at is not None and at >= match.ended_at.timestamp():
        yield show_event(match, event, viewer)


def _differing(stored: Stored, viewer: Viewer, heard: list[Heard]) -> list[int]:
    events = {event.seq: event for event in stored.events}
    return [
        one.id
        for one in heard
        if one.id not in events or one.event not in forms_of(stored, events[one.id], viewer, one.at)
    ]
