"""Keeps a match current from its events alone.

Fetch the match once, then pass every event after its `seq` to `follow`. The one change that no
event tells is the doctor's own `watch` in Banana: pass that action to `follow_own`. Nor do events
fill `rulings` and `revisions`: fetch an ended match for those.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

Json = dict[str, Any]

ENDINGS = {"match_finished": "finished", "match_abandoned": "abandoned", "match_voided": "void"}
GESTURES_KEPT = 8
NEW_TURN = {
    "laid": None,
    "rustle": None,
    "catch_until": None,
    "accused": False,
    "accusation": None,
    "payer": None,
}


def follow(match: Json, event: Json) -> None:
    kind, data, you = event["type"], event["data"], match["you"]
    match.update(seq=event["seq"], deadline=event["deadline"])
    if kind == "roster_changed":
        if you["seat"] is not None:  # Seats close up when someone leaves the lobby.
            mine = match["seats"][you["seat"]]["id"]
            you["seat"] = next((seat["seat"] for seat in data["seats"] if seat["id"] == mine), None)
            you["is_host"] = any(seat["is_host"] for seat in data["seats"] if seat["id"] == mine)
        match.update(_pick(data, "seats", "officials", "has_bots", "rated", "unrated_because"))
    elif kind == "options_changed":
        match.update(data)
    elif kind == "match_started":
        match.update(status="playing", started_at=event["at"], state={"type": match["game"]})
        if match["game"] == "banana":
            match["state"].update(scores=[0] * data["players"], doctor_score=0, patients_score=0)
            options = match.get("options", {})
            if options.get("watched", 1) > 1 and you["seat"] == options["doctor_seat"]:
                match["state"]["watching_all"] = []
    elif kind in ENDINGS:
        match.update(
            status=ENDINGS[kind], seed=data["seed"], result=data.get("result"), paused_at=None
        )
        match.update(waiting=False, to_be_voided=False, ended_at=match["ended_at"] or event["at"])
    elif kind == "void_announced":
        match["to_be_voided"] = True
    elif kind == "result_revised":
        match["result"] = data["result"]
    elif kind == "clock_paused":
        match.update(paused_at=event["at"], waiting=data.get("waiting", False))
    elif kind == "clock_resumed":
        match.update(paused_at=None, waiting=False)
        _delay(match["state"], timedelta(milliseconds=data["paused_ms"]))
    elif kind == "clock_restored":
        _delay(match["state"], timedelta(milliseconds=data["restored_ms"]))
    elif match.get("cards") == "physical":
        match["state"] = data.get("state", match["state"])
    elif match["game"] == "moth":
        _follow_moth(match["state"], kind, data, you["seat"])
    elif kind == "gesture_made":
        _add_gesture(match["state"]["gestures"], data["seat"], data.get("cue"), event["at"])
    else:
        _follow_banana(match["state"], kind, data, you["seat"])


def follow_own(match: Json, accepted_action: Json) -> None:
    if accepted_action["type"] == "watch":
        state, target = match["state"], accepted_action["target"]
        state["watching"] = target
        if (most := match.get("options", {}).get("watched", 1)) > 1:
            others = [seat for seat in state.get("watching_all", ()) if seat != target]
            state["watching_all"] = [*others, target][-most:]


def _follow_moth(state: Json, kind: str, data: Json, me: int | None) -> None:
    mine = me is not None and data.get("seat") == me
    match kind:
        case "cards_dealt":
            nothing = [0] * len(data["hand_sizes"])
            state.update(_pick(data, "deal", "hand_sizes", "garden", "hand"), nectar_sizes=nothing)
            state.setdefault("banked", list(nothing))
            if me is not None:
                state["nectar"] = []
        case "turn_started":
            state.update(NEW_TURN, phase="lay", turn=data["turn"], active=data["seat"])
        case "card_laid":
            state.update(phase="cheat", laid=data["card"] if mine or data["face_up"] else None)
            state["hand_sizes"][data["seat"]] -= 1
            if mine:
                state["hand"].remove(data["card"])
        case "rustle":
            state.update(rustle=data["loudness"], catch_until=data["catch_until"], accused=False)
            if mine:
                state["hand"] = sorted(state["hand"] + data["stolen"])
                _to_garden(state, data["seat"], -len(data["stolen"]))
        case "accusation_raised":
            state.update(phase="verdict", accused=True, accusation=dict(data))
        case "verdict_given":
            state["accusation"].update(verdict=data["verdict"], deadline=None)
            state["accusation"].pop("evidence", None)
        case "cheat_caught":
            state["laid"] = data["card"]
            if mine:
                _to_garden(state, data["seat"], len(data["returned"]), data["returned"])
        case "penalty_due":
            state.update(phase="penalty", payer=data["seat"])
        case "penalty_paid":
            _to_garden(state, data["seat"], data["count"], data["cards"] if mine else ())
            state.update(phase="cheat", accusation=None, payer=None)
        case "announced" if mine:
            state["nectar"] = sorted(state["nectar"] + data["nectar"])
        case "turn_ended":
            state.update(_pick(data, "hand_sizes", "nectar_sizes", "garden"))
        case "deal_ended":
            state["banked"] = data["banked"]
            if data["last"]:
                state.update(NEW_TURN, phase="over")


def _follow_banana(state: Json, kind: str, data: Json, me: int | None) -> None:
    match kind:
        case "round_started":
            state.update(_pick(data, "round", "doctor", "board", "symptom"))
            state.update(phase="ready", placed=[], talkers=[], diagnoses=[], accusations=[])
            state["gestures"] = []
        case "hourglass_flipped":
            state["phase"] = "running"
        case "card_placed" | "card_withdrawn":
            seat, gone = data["seat"], (data["target"], data.get("moved_from"))
            placed = [
                card
                for card in state["placed"]
                if card["seat"] != seat or card["target"] not in gone
            ]
            if kind == "card_placed":
                placed.append(
                    {
                        **_pick(data, "seat", "target"),
                        "number": data["number"] if seat == me else None,
                    }
                )
            state["placed"] = _in_order(placed)
        case "accusation_raised":
            state["accusations"].append(dict(data))
        case "verdict_given":
            state["accusations"] = [
                other for other in state["accusations"] if other["id"] != data["id"]
            ]
            if data["verdict"] == "caught":
                state["talkers"].append(data["accused"])
        case "scoring_delayed":
            state["phase"] = "verdict"
        case "round_scored":
            state.update(_pick(data, "diagnoses", "scores", "doctor_score", "patients_score"))
            state["phase"] = "over" if data["last"] else "reveal"
            state.pop("watching", None)
            state.get("watching_all", []).clear()
            if data["last"]:
                state["gestures"] = []
            state["placed"] = _in_order(
                {"seat": guess["seat"], "target": patient["seat"], "number": guess["number"]}
                for patient in data["diagnoses"]
                for guess in patient["guesses"]
            )


def _add_gesture(gestures: list[Json], seat: int, cue: str | None, at: str) -> None:
    gestures.append({"seat": seat, "cue": cue, "at": at})
    own = [made for made in gestures if made["seat"] == seat]
    if len(own) > GESTURES_KEPT:
        gestures.remove(own[0])


def _pick(data: Json, *names: str) -> Json:
    return {name: data[name] for name in names if name in data}


def _in_order(placed: Iterable[Json]) -> list[Json]:
    return sorted(placed, key=lambda card: (card["seat"], card["target"]))


def _to_garden(state: Json, seat: int, count: int, my_cards: Iterable[int] = ()) -> None:
    state["hand_sizes"][seat] -= count
    state["garden"] += count
    for card in my_cards:
        state["hand"].remove(card)


def _delay(state: Json, span: timedelta) -> None:
    listed = (*state.get("accusations", ()), *state.get("gestures", ()))
    for holder in (state, state.get("accusation") or {}, *listed):
        for name in ("catch_until", "deadline", "at"):
            if holder.get(name):
                later = datetime.fromisoformat(holder[name]) + span
                holder[name] = later.isoformat(timespec="milliseconds").replace("+00:00", "Z")
