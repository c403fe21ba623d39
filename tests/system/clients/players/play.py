"""Plays a match with the generated Python client alone: play.py SERVER GAME."""

import json
import sys
import time
import uuid

import httpx
from bananamoth_client import AuthenticatedClient, Client, models
from bananamoth_client.api.accounts import create_guest
from bananamoth_client.api.lobby import create_match, join_match, start_match
from bananamoth_client.api.play import act, get_match, list_events

server, game = sys.argv[1:]
unknown = set()


def guest(name):
    session = create_guest.sync(client=Client(server), body=models.NewGuest(name=name))
    return AuthenticatedClient(server, session.token)


def send(player, match, action):
    key = str(uuid.uuid4())
    while True:
        try:
            return act.sync(match.id, client=player, body=action, idempotency_key=key)
        except httpx.TransportError:
            time.sleep(0.05)


def choose(match):
    state = match.state
    for legal in match.legal_actions:
        match legal:
            case models.UnknownLegalAction():
                unknown.add(legal.type_)
            case models.LegalLay():
                return models.LayAction(type_="lay", card=max(legal.cards))
            case models.LegalSteal() if state.turn == 1:
                return models.StealAction(type_="steal", count=1)
            case models.LegalAnnounce():
                return models.AnnounceAction(type_="announce", turn=state.turn)
            case models.LegalFlip():
                return models.FlipAction(type_="flip")
            case models.LegalPlace() if not state.placed:
                target, number = legal.targets[0], legal.numbers[0]
                return models.PlaceAction(type_="place", target=target, number=number)
    return None


if game == "moth":
    new = models.NewMothMatch(game="moth", options=models.MothOptions(catch_seconds=0))
else:
    options = models.BananaOptions(rounds=1, round_seconds=2)
    new = models.NewBananaMatch(game="banana", options=options)
host, *others = players = [guest(name) for name in "ABCD"[: 2 if game == "moth" else 4]]
match = create_match.sync(client=host, body=new)
assert isinstance(match.state, models.UnknownState)
unknown |= {match.state.type_, match.judge}
for player in others:
    join_match.sync(client=player, body=models.Joining(code=match.code))
refusal = start_match.sync(match.id, client=others[0])
match = start_match.sync(match.id, client=host)
while match.status == "playing":
    for player in players:
        match = get_match.sync(match.id, client=player)
        if action := choose(match):
            answer = send(player, match, action)
            assert isinstance(answer, models.Match) or answer.status == 409, answer

etag = get_match.sync_detailed(match.id, client=host).headers["ETag"]
assert get_match.sync_detailed(match.id, client=host, if_none_match=etag).status_code == 304
events = list_events.sync(match.id, client=host, after=0).results
unknown |= {event.type_ for event in events if isinstance(event, models.UnknownEvent)}
assert isinstance(events[-1], models.MatchFinishedEvent)
assert events[-1].data.result.scores == match.result.scores
report = {"token": host.token, "match": match.id, "scores": match.result.scores}
print(json.dumps({**report, "events": len(events), "unknown": [*unknown], "refusal": refusal.code}))
