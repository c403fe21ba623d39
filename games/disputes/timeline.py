"""The events of a disputed turn in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from apikit.clock import milliseconds
from apikit.shapes import Json
from games.engine.disclosure import SPECTATOR, disclose
from games.engine.disputes import Desk, Sentence
from games.models import Accusation, Event
from games.referee.snapshot import Snapshot

_SEAT_FIELDS = ("seat", "target", "accuser", "accused")
_CLOCK_EVENTS = ("clock_paused", "clock_resumed", "clock_restored")
_VERDICTS = {"caught": "guilty (“caught”)", "wrong": "not guilty (“wrong” accusation)"}


@dataclass(frozen=True)
class Line:
    at: datetime
    offset: str
    """From the disputed accusation, in seconds."""
    text: str
    hidden: str
    """What the other players could not see."""
    disputed: bool


def of_turn(snapshot: Snapshot, accusation: Accusation, with_secrets: bool) -> list[Line]:
    desk = snapshot.game.desk
    names, lines = [isolated(seat.display_name) for seat in snapshot.seats], []
    for event in _events(snapshot, accusation):
        data = disclose(event.public, event.secrets, SPECTATOR, ended=with_secrets)
        secret = {key: value for key, value in data.items() if value != event.public.get(key)}
        text = _describe(desk, event.type, event.public, names)
        lines.append(
            Line(
                at=event.at,
                offset=f"{milliseconds(event.at - accusation.raised_at) / 1000:+.3f}",
                text=text + (" The timer did this." if data.get("automatic") else ""),
                hidden=desk.describe_secret(event.type, secret),
                disputed=data.get("id") == str(accusation.pk),
            )
        )
    return lines


def isolated(name: str) -> str:
    """For a sentence, so that a right-to-left name can't reorder the words around it."""
    return name if name.isascii() else f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _events(snapshot: Snapshot, accusation: Accusation) -> list[Event]:
    number, log = accusation.turn_number, snapshot.match.events.order_by("seq")
    corrects_it = Q(public__before__turn=number) | Q(public__before__number=number)
    events = list(log.filter(Q(public__turn=number) | Q(public__round=number) | corrects_it))
    events += log.filter(type__in=_CLOCK_EVENTS, seq__range=(events[0].seq, events[-1].seq))
    omitted = snapshot.game.desk.omit(events, accusation.accused.number)
    return sorted((one for one in events if one.seq not in omitted), key=lambda one: one.seq)


def _describe(desk: Desk, kind: str, data: Json, names: Sequence[str]) -> str:
    named = {key: names[data[key]] for key in _SEAT_FIELDS if isinstance(data.get(key), int)}
    sentence = desk.sentences.get(kind) or _SENTENCES.get(kind)
    if sentence is None:
        return kind.replace("_", " ").capitalize() + (
            f": {named['seat']}." if "seat" in named else "."
        )
    return sentence(data, names) if callable(sentence) else sentence.format_map(data | named)


def _verdict_given(data: Json, names: Sequence[str]) -> str:
    accused = names[data["accused"]]
    if data["verdict"] == "lapsed":
        return f"No verdict came in time, so the accusation of {accused} lapsed."
    return f"The {data['judged_by']} found {accused} {_VERDICTS[data['verdict']]}."


def _accusation_corrected(data: Json, names: Sequence[str]) -> str:
    after = data["after"]
    verdict = _VERDICTS.get(after["verdict"], after["verdict"])
    return f"Corrected: {names[after['accuser']]} accused {names[after['accused']]}, {verdict}."


# The events that all games share.
_SENTENCES: dict[str, Sentence] = {
    "accusation_raised": "{accuser} accused {accused}.",
    "verdict_given": _verdict_given,
    "accusation_corrected": _accusation_corrected,
    "time_ran_out": "The turn clock ran out.",
    "clock_paused": lambda data, _: (
        "The clock stopped, to wait for the last person."
        if data.get("waiting")
        else "The referee stopped the clock."
    ),
    "clock_resumed": "The clock was started again.",
    "clock_restored": "The service had been away, and the timers got their time back.",
}
