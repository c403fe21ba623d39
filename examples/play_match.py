"""Plays a whole match over HTTP, with a guest in every seat choosing at random.

python3 examples/play_match.py moth
python3 examples/play_match.py banana --server http://127.0.0.1:8000
"""

import argparse
import random
import sys
import time

from client import Client, Json, Refused

NAMES = {"moth": ["Ada", "Bao", "Cyrus"], "banana": ["Ada", "Bao", "Cyrus", "Dilek"]}
# Short timers, so that the match takes seconds.
OPTIONS = {"moth": {"catch_seconds": 1}, "banana": {"rounds": 2, "round_seconds": 2}}


def choose(legal: Json) -> Json | None:
    """Turn an entry of `legal_actions` into an action, or pass."""
    if "not_before" in legal:
        return None
    match legal["type"]:
        case "lay":
            return {"card": random.choice(legal["cards"])}
        case "steal" if random.random() < 0.4:
            return {"count": min(random.randint(1, 2), legal["max_count"])}
        case "accuse" if random.random() < 0.1:
            return {"turn": legal["turn"]}
        case "pay":
            return {"cards": random.sample(legal["cards"], 2)}
        case "place" if random.random() < 0.3:
            return {
                "target": random.choice(legal["targets"]),
                "number": random.choice(legal["numbers"]),
            }
        case "announce" | "flip" | "next_round":
            return {}
    return None


def move(player: Client, match: Json) -> None:
    for legal in match["legal_actions"]:
        if (fields := choose(legal)) is not None:
            try:
                player.post(f"matches/{match['id']}/actions/", type=legal["type"], **fields)
            except Refused as refusal:
                if refusal.status != 409:  # A 409 means that another player or a timer came first.
                    raise
            return


def play(server: str, game: str) -> Json:
    host, *others = players = [Client.guest(server, name) for name in NAMES[game]]
    match = host.post("matches/", game=game, options=OPTIONS[game])
    for player in others:
        player.post("matches/join/", code=match["code"])
    path, seen = f"matches/{match['id']}/", 0
    match = host.post(f"{path}start/")
    while match["status"] == "playing":
        for player in players:
            move(player, player.get(path))
        time.sleep(0.05)
        match = host.get(path)
        for event in host.get(f"{path}events/?after={seen}")["results"]:
            seen, seat = event["seq"], event["data"].get("seat")
            print(f"{seen:4} {event['type']} {'' if seat is None else NAMES[game][seat]}")
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a whole match of random moves.")
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    arguments = parser.parse_args()
    try:
        match = play(arguments.server, arguments.game)
    except (ConnectionError, Refused) as error:
        sys.exit(str(error))
    names, result = [seat["name"] for seat in match["seats"]], match["result"]
    print(
        "Scores:",
        ", ".join(f"{name} {score}" for name, score in zip(names, result["scores"], strict=True)),
    )
    print("Won by:", ", ".join(names[seat] for seat in result["winners"]))


if __name__ == "__main__":
    main()
