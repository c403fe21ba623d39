"""Seeded evenings of random events, with what must hold after each."""

import random
from collections import Counter

import pytest

from games import referee
from games.catalog import GAMES
from games.models import Match
from parties import lineup
from parties.lineup import Played
from parties.models import Party
from tests.parties.evening import Evening
from tests.support.people import NAMES, ok

PEOPLE = (*NAMES, "Ivo")


def test_with_people_coming_and_going_nobody_waits_or_leads_out_of_turn():
    for seed in range(200):
        chance, history, seating = random.Random(seed), [], []
        present = list(range(chance.randint(2, 10)))
        for newcomer in range(10, 30):
            if chance.random() < 0.2 and len(present) < 12:
                present.append(newcomer)
            if chance.random() < 0.2 and len(present) > 2:
                present.remove(chance.choice(present))
            game, room = chance.choice([("moth", 6), ("banana", 8)])
            chosen = lineup.by_turn_to_play(present, history)[:room]
            seat = chance.randrange(len(chosen))
            before, seating = seating, lineup.seating(chosen, seating, game, history, seat)

            assert sorted(seating) == sorted(chosen)
            waited = set(present) - set(before)
            assert waited <= set(chosen) or set(chosen) <= waited
            led = {one.leader: place for place, one in enumerate(history) if one.game == game}
            assert led.get(seating[seat], -1) == min(led.get(one, -1) for one in chosen)
            stayed = [one for one in seating if one in before]
            turns = [stayed[first:] + stayed[:first] for first in range(len(stayed) + 1)]
            assert [one for one in before if one in seating] in turns
            history.append(Played(game, seating, seating[seat]))


def happen(evening, chance, party):
    """One request, which may well be refused, by anyone."""
    name, other = chance.choice(PEOPLE), chance.choice(PEOPLE)
    host = party.members.get(is_host=True).user.name
    match = party.match and {"id": party.match_id}
    kind = chance.choice(["join"] * 4 + ["open", "advance", "advance", "advance", "me", "rare"])
    if kind == "join":
        return evening[name].post("parties/join/", {"code": evening.code})
    if kind == "me":
        parts = [{"sits_out": True}, {"role": "spectator"}, {"role": "player", "sits_out": False}]
        return evening.post(name, "me", chance.choice(parts))
    if kind == "open" or match is None:
        game, cards = chance.choice(list(GAMES)), chance.choice(["virtual"] * 3 + ["physical"])
        options = {"rounds": 1} if game == "banana" else {}
        return evening.post(host, "matches", {"game": game, "cards": cards, "options": options})
    if kind == "rare":
        removal = {"id": evening.id_of(other), "block": chance.random() < 0.3}
        return chance.choice(
            [
                lambda: evening.post(name, "leave"),
                lambda: evening.post(host, "leave"),
                lambda: evening.post(name, "host"),
                lambda: evening.post(host, "remove", removal),
                lambda: evening.at(match, host, "remove", removal),
                lambda: evening.at(match, name, "leave"),
                lambda: evening.at(match, name, "host"),
                lambda: evening[name].post("matches/join/", {"code": party.match.code}),
            ]
        )()
    if party.match.status == "lobby":
        return evening.at(match, host, "start")
    if party.match.has_ended and chance.random() < 0.7:
        return evening.at(match, name, "rematch")
    with referee.locked(party.match_id) as sitting:
        if sitting.match.status == "finished":
            sitting.revise(tuple(chance.randrange(3) for _ in sitting.snapshot.seats), "Ruled.")
        elif sitting.match.cards == "physical":
            sitting.void("Annulled.")
        else:
            sitting.run_out_timers()
    return None


def points_by_hand():
    points = Counter()
    for match in Match.objects.filter(status="finished"):
        lines = list(match.results.latest("revision").scores.select_related("seat"))
        worth = {one: one.won if match.game == "banana" else one.points for one in lines}
        for own in lines:
            others = [worth[one] for one in lines if one != own]
            beaten = sum(one < worth[own] for one in others) + others.count(worth[own]) / 2
            points[own.seat.name] += 100 * beaten / len(others)
    return points


@pytest.mark.parametrize("seed", range(4))
def test_the_party_and_its_match_agree_after_every_event(world, clock, seed):
    chance, evening = random.Random(seed), Evening(world, 5)
    for _ in range(90):
        clock.advance(chance.choice([0, 0, 21]))
        answer = happen(evening, chance, Party.objects.get())
        assert answer is None or answer.status_code < 500, answer.text
        party = Party.objects.get()
        members, match = {one.user_id: one for one in party.members.all()}, party.match
        [host] = [user_id for user_id, one in members.items() if one.is_host]
        assert not party.bans.filter(user__in=members).exists()
        assert Match.objects.exclude(pk=party.match_id).filter(rematch=None).count() == 0
        assert not Match.objects.exclude(pk=party.match_id).exclude(due_at=None).exists()
        if match and not match.has_ended and match.host_id in members:
            assert match.host_id == host
        if match and match.status == "lobby":
            roles = dict(match.members.values_list("user", "role"))
            seats = set(match.seats.values_list("user", flat=True))
            assert host in roles.keys() <= members.keys()
            assert all(members[user_id].wants_a_seat for user_id in seats)
            waiting = [one for one in roles if members[one].wants_a_seat and one not in seats]
            assert not waiting or len(seats) == GAMES[match.game].max_players
            assert match.cards == "virtual" or not seats or "table" in roles.values()
    rows = ok(evening[members[host].user.name].get(evening.path))["standings"]
    assert rows
    assert {row["name"]: row["points"] for row in rows} == pytest.approx(points_by_hand())
