"""The events of a disputed turn in plain words."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from apikit.clock import milliseconds
from apikit.shapes import Json
from games.engine.disclosure import SPECTATOR, disclose
from games.models import Accusation, Event
from games.referee.snapshot import Snapshot

_CLOCK_EVENTS = ("clock_paused", "clock_resumed")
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
    """Tells counts and sums only, never which cards are in a hand, and no sofa card."""
    names, lines = [isolated(seat.name) for seat in snapshot.seats], []
    for event in _events(snapshot, accusation):
        data = disclose(event.public, event.secrets, SPECTATOR, ended=with_secrets)
        text = _public(event.type, event.public, names)
        lines.append(
            Line(
                at=event.at,
                offset=f"{milliseconds(event.at - accusation.raised_at) / 1000:+.3f}",
                text=text + (" The timer did this." if data.get("automatic") else ""),
                hidden=_hidden(event.type, data, event.public),
                disputed=data.get("id") == str(accusation.pk),
            )
        )
    return lines


def isolated(name: str) -> str:
    """For a sentence, so that a right-to-left name can't reorder the words around it."""
    return name if name.isascii() else f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _events(snapshot: Snapshot, accusation: Accusation) -> list[Event]:
    number, log = accusation.turn_number, snapshot.match.events.order_by("seq")
    corrects_it = Q(public__before__turn=number) | Q(public__before__number=number)
    events = list(log.filter(Q(public__turn=number) | Q(public__round=number) | corrects_it))
    events += log.filter(type__in=_CLOCK_EVENTS, seq__range=(events[0].seq, events[-1].seq))
    # A round can hold thousands of moved cards. Each guesser's last on the accused is enough.
    guesses = [event for event in events if event.type in ("card_placed", "card_withdrawn")]
    last = {
        event.public["seat"]: event
        for event in guesses
        if event.public["target"] == accusation.accused.number
    }
    return sorted(set(events) - set(guesses) | set(last.values()), key=lambda event: event.seq)


def _public(kind: str, data: Json, names: list[str]) -> str:
    who, target, accuser, accused = (
        names[data[key]] if isinstance(data.get(key), int) else ""
        for key in ("seat", "target", "accuser", "accused")
    )
    match kind:
        case "turn_started":
            return f"{who}'s turn began."
        case "card_laid" if data.get("card"):
            return f"{who} laid a {data['card']}."
        case "card_laid":
            return f"{who} laid a card face down."
        case "rustle":
            return (
                f"Everyone heard {who} reach for the garden, at loudness {data['loudness']} of 4."
            )
        case "accusation_raised":
            return f"{accuser} accused {accused}."
        case "verdict_given" if data["verdict"] == "lapsed":
            return f"No verdict came in time, so the accusation of {accused} lapsed."
        case "verdict_given":
            return f"The {data['judged_by']} found {accused} {_VERDICTS[data['verdict']]}."
        case "cheat_caught":
            return f"{who} lost this turn's nectar."
        case "penalty_due":
            return f"{who} had to choose 2 cards as the penalty."
        case "penalty_paid":
            return f"{who} paid a penalty of {cards(data['count'])}."
        case "announced":
            return f"{who} announced, and took {cards(data['nectar_count'])} as nectar."
        case "turn_ended":
            return "The turn ended."
        case "round_started":
            return f"The round was set up, with {names[data['doctor']]} as the doctor."
        case "hourglass_flipped":
            return "The hourglass was flipped. From now on patients may not talk."
        case "card_placed":
            return f"{who} placed a guess before {target}."
        case "card_withdrawn":
            return f"{who} took back a guess from {target}."
        case "scoring_delayed":
            return "The sand ran out. The scoring waited for a verdict."
        case "round_scored":
            return "The round was scored."
        case "turn_reported" if data["report"]["card"]:
            return f"The table reported that {who} laid a {data['report']['card']}. The turn ended."
        case "turn_reported":
            return "The turn ended. The table did not report its card."
        case "turn_corrected" if data["after"]:
            return f"The table corrected this turn: the card was a {data['after']['card']}."
        case "turn_corrected":
            return "The table took back its report of this turn."
        case "accusation_corrected":
            now = data["after"]
            verdict = _VERDICTS.get(now["verdict"], now["verdict"])
            return f"Corrected: {names[now['accuser']]} accused {names[now['accused']]}, {verdict}."
        case "hourglass_ran_out":
            return "The table stopped the hourglass." if data["stopped"] else "The sand ran out."
        case "hourglass_reset":
            return "The table took back the flip of the hourglass."
        case "cards_reported":
            patients = ", ".join(names[patient["seat"]] for patient in data["diagnoses"])
            return f"The table reported the cards before {patients}."
        case "round_corrected":
            return "The table corrected this round, and it was scored again."
        case "time_ran_out":
            return "The turn clock ran out."
        case "clock_paused":
            return "The referee stopped the clock."
        case "clock_resumed":
            return "The referee started the clock again."
    return kind.replace("_", " ").capitalize() + (f": {who}." if who else ".")


def _hidden(kind: str, data: Json, public: Json) -> str:
    if kind == "card_laid" and data.get("card") != public.get("card"):
        return f"It was a {data['card']}."
    if kind == "rustle" and "stolen" in data:
        stolen = len(data["stolen"])
        return f"A theft of {cards(stolen)}." if stolen else "A feint: nothing was taken."
    if kind == "announced" and "nectar" in data:
        return f"Worth {sum(data['nectar'])} point(s)."
    return ""
