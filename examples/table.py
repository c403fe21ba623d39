"""A table in a terminal: the shared screen of a virtual match, or a real box's scorekeeper.

python3 examples/table.py show INVITATION_CODE
python3 examples/table.py keep moth Ada:31 Bao:9 Cyrus
python3 examples/table.py keep banana Ada Bao Cyrus Dilek --referee --options '{"rounds": 1}'
"""

import argparse
import json
import shlex
import sys

from client import Client, Json, Refused
from referee import ask, awaiting_you, print_ending

COMMANDS = {
    "moth": """
  turn 3               the active player laid a 3 (`turn 3 1`: the garden had only 1 card left)
  accuse Bao Ada       Bao saw Ada's hand
  nectar 2,5 - 1       everyone's pile, in seat order
  fix turn 2 4         in turn 2 the card was a 4
  fix nectar 2,4 - 1   count the last deal again
  undo                 take back the last turn""",
    "banana": """
  flip, stop           start the sand; end it early
  accuse Ada Bao       Ada heard Bao talk
  cards Bao 3 Ada=3    Bao's sofa card is 3, and before it lies Ada's 3
  fix cards 1 Bao 4    in round 1 Bao's sofa card was 4, with no cards before it""",
}


def draw(match: Json) -> None:
    """All from the match alone, so the screen is right after a lost connection too."""
    state, names = match["state"], [seat["name"] for seat in match["seats"]]
    if match["status"] == "lobby":
        line = f"Join with {match['code']}. Seated: {', '.join(names)}"
    elif match["game"] == "moth":
        piles = zip(names, state["nectar_sizes"], strict=True)
        line = f"Turn {state['turn']}, {names[state['active']]} ({state['phase']}). Nectar cards: "
        line += ", ".join(f"{name} {size}" for name, size in piles)
    else:
        line = f"Round {state['round']} ({state['phase']}). "
        line += f"Doctor {state['doctor_score']}, patients {state['patients_score']}"
        line += "".join(f" [{picture['name']}]" for picture in state.get("board", ()))
    print(line + (f", until {match['deadline']}" if match["deadline"] else ""))


def next_change(client: Client, match: Json) -> Json:
    """Long-poll until something has happened, then fetch the match."""
    client.get(f"matches/{match['id']}/events/?after={match['seq']}&wait=25&limit=1")
    return client.get(f"matches/{match['id']}/")


def send(client: Client, match: Json, action: Json) -> Json:
    try:
        return client.post(f"matches/{match['id']}/actions/", **action)
    except Refused as refusal:
        print(f"Refused. {refusal}")
        return client.get(f"matches/{match['id']}/")


def decide(client: Client, match: Json, accusation: Json) -> Json:
    verdict = {"type": "verdict", "accusation": accusation["id"], "verdict": ask(match, accusation)}
    return send(client, match, verdict)


def show(client: Client, invitation: str) -> None:
    match = client.post("matches/join/", code=invitation, role="table")
    while match["status"] in ("lobby", "playing"):
        draw(match)
        accusation = awaiting_you(match)
        match = decide(client, match, accusation) if accusation else next_change(client, match)
    print_ending(match)


def understand(match: Json, line: str) -> Json:
    """A typed command as an action. The server, not this, says whether it is possible."""
    names, state = [seat["name"].casefold() for seat in match["seats"]], match["state"]

    def seat(name: str) -> int:
        if name not in names:
            raise ValueError(f"Nobody here is called {name}.")
        return names.index(name)

    def piles(typed: list[str]) -> list[list[int]]:
        return [[int(card) for card in pile.strip("-").split(",") if card] for pile in typed]

    def laid(card: str, short: list[str]) -> Json:
        return {"card": int(card), "nectar_count": int(short[0]) if short else None}

    def patient(name: str, symptom: str, cards: list[str]) -> list[Json]:
        pairs = (card.rpartition("=") for card in cards)
        guesses = [{"seat": seat(who), "number": int(number)} for who, _, number in pairs]
        return [{"seat": seat(name), "symptom": int(symptom), "guesses": guesses}]

    match match["game"], *shlex.split(line.casefold()):
        case "moth", "turn", card, *short:
            return {"type": "report_turn", "turn": state["turn"], **laid(card, short)}
        case "moth", "nectar", *typed:
            return {"type": "report_nectar", "nectar_by_seat": piles(typed)}
        case "moth", "fix", "turn", number, card, *short:
            return {"type": "correct_turn", "number": int(number), **laid(card, short)}
        case "moth", "fix", "nectar", *typed:
            deal = max(len(state["counted"]), 1)
            return {"type": "correct_nectar", "deal": deal, "nectar_by_seat": piles(typed)}
        case "moth", "undo":
            return {"type": "retract_turn"}
        case game, "accuse", accuser, accused:
            kind = "report_accusation" if game == "moth" else "report_talking"
            return {"type": kind, "accuser": seat(accuser), "accused": seat(accused)}
        case "banana", ("flip" | "stop") as verb:
            return {"type": f"{verb}_hourglass"}
        case "banana", "cards", name, symptom, *cards:
            return {"type": "report_cards", "patients": patient(name, symptom, cards)}
        case "banana", "fix", "cards", number, name, symptom, *cards:
            patients = patient(name, symptom, cards)
            return {"type": "correct_cards", "number": int(number), "patients": patients}
    raise ValueError(f"Type one of these:{COMMANDS[match['game']]}")


def set_up(client: Client, game: str, people: list[str], options: Json, referee: bool) -> Json:
    judge = "referee" if referee else "table"
    match = client.post("matches/", game=game, cards="physical", judge=judge, options=options)
    path = f"matches/{match['id']}/"
    for person in people:
        name, _, age = person.partition(":")
        match = client.post(f"{path}seats/", name=name, age=int(age) if age else None)
    print(f"Watch with {match['code']}")
    if referee:
        print("The referee's code:", client.post(f"{path}invitations/", role="referee")["code"])
        while match["status"] == "lobby" and len(match["officials"]) < 2:
            match = next_change(client, match)
    return client.post(f"{path}start/")


def keep(client: Client, match: Json) -> None:
    print(f"Report what happens:{COMMANDS[match['game']]}")
    # After the end, corrections are offered for a while.
    while match["status"] == "playing" or match["legal_actions"]:
        waits = any(one["verdict"] == "pending" for one in match["state"]["accusations"])
        if accusation := awaiting_you(match):
            match = decide(client, match, accusation)
        elif waits or match["paused_at"]:
            match = next_change(client, match)
        else:
            (print_ending if match["result"] else draw)(match)
            if match["result"]:
                print("Fix a slip, or press Enter.")
            if not (line := sys.stdin.readline()) or (match["result"] and not line.strip()):
                break
            try:
                match = send(client, match, understand(match, line))
            except ValueError as error:
                print(error)
    for seat in match["seats"]:
        if seat["user_id"] is None:
            claim = client.post(f"matches/{match['id']}/seats/{seat['id']}/claims/")
            print(f"{seat['name']} claims this match with {claim['code']}")


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--server", default="http://127.0.0.1:8000")
    parser = argparse.ArgumentParser(description="Be a match's table.")
    modes = parser.add_subparsers(dest="mode", required=True)
    screen = modes.add_parser("show", parents=[common], help="show a match with virtual cards")
    screen.add_argument("invitation", help="the table's code, from the match's host")
    box = modes.add_parser("keep", parents=[common], help="keep the score for a real box")
    box.add_argument("game", choices=COMMANDS)
    box.add_argument("people", nargs="+", metavar="NAME[:AGE]")
    box.add_argument("--options", type=json.loads, default={}, help="the match's, as JSON")
    box.add_argument("--referee", action="store_true", help="have a referee give the verdicts")
    given = parser.parse_args()
    try:
        client = Client.guest(given.server, "Table")
        if given.mode == "show":
            show(client, given.invitation)
        else:
            keep(client, set_up(client, given.game, given.people, given.options, given.referee))
    except (ConnectionError, Refused, ValueError) as error:
        sys.exit(str(error))
    except (EOFError, KeyboardInterrupt):
        sys.exit("The table has left before the end.")


if __name__ == "__main__":
    main()
