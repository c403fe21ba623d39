"""Every stream must have brought every event once, in order, and as its viewer may see it."""

from collections import Counter
from copy import copy
from itertools import pairwise

from drill.checks.findings import Verdict
from drill.checks.stored import Stored
from drill.logs import Heard, Request
from games.engine.disclosure import SPECTATOR, Viewer
from games.presentation import show_event


def check(stored: Stored, requests: list[Request], heard: list[Heard], verdict: Verdict) -> None:
    for seat in {request.seat for request in requests if request.kind == "stream"}:
        verdict.counts["streams"] += 1
        own = [one for one in heard if one.seat == seat]
        name = "the spectator's stream" if seat is None else f"the stream of seat {seat}"
        ids = [one.id for one in own]
        firsts = list(dict.fromkeys(ids))
        for finding, culprits in (
            ("event_missed", sorted({event.seq for event in stored.events} - set(ids))),
            ("event_repeated", [seq for seq, times in Counter(ids).items() if times > 1]),
            ("event_out_of_order", [b for a, b in pairwise(firsts) if b < a]),
            ("event_differs", _differing(stored, seat, own)),
        ):
            if culprits:
                detail = f"{name}: {len(culprits)} event(s), first seq {culprits[0]}"
                verdict.find(finding, stored.id, detail)


def _differing(stored: Stored, seat: int | None, heard: list[Heard]) -> list[int]:
    """An event that is read after the end shows its secrets too. Before the end it must not."""
    match, in_play = stored.snapshot.match, copy(stored.snapshot.match)
    in_play.status = "playing"
    viewer = SPECTATOR if seat is None else Viewer("player", seat)
    events = {event.seq: event for event in stored.events}

    def is_right(one: Heard) -> bool:
        is_after = match.ended_at is not None and one.at >= match.ended_at.timestamp()
        return one.id in events and any(
            one.event == show_event(moment, events[one.id], viewer)
            for moment in ((in_play, match) if is_after else (in_play,))
        )

    return [one.id for one in heard if not is_right(one)]
