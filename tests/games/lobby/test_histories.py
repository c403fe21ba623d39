"""Random histories of a party: joining, leaving, silence, pauses, outages and rematches."""

import random
from collections import defaultdict
from uuid import UUID

import pytest

from games import referee
from games.bots import playing
from games.models import Match, Seat
from games.referee import uptime
from tests.games.referee.verifying import differences
from tests.support.people import NAMES, Party, ok

STEPS = 70
QUICK = {"moth": {"turn_seconds": 10}, "banana": {"rounds": 1, "round_seconds": 20}}
LEAST = {"moth": 2, "banana": 4}


class History:
    def __init__(self, world, clock, game, seed, physical):
        self.world, self.clock, self.game, self.chance = world, clock, game, random.Random(seed)
        self.people = [world.guest(name) for name in NAMES[: LEAST[game] + 2]]
        self.official, self.asked, self.parties = world.guest("Official"), defaultdict(set), []
        self.physical = physical
        options = QUICK[game] | ({"sofas": None, "pause_seconds": 1} if seed % 3 == 2 else {})
        body = {"game": game, "options": options if game == "banana" else QUICK[game]}
        if game == "moth" and seed % 3 == 2:
            body["options"] = {"catch_seconds": 0}
        if physical:
            body |= {"cards": "physical", "role": "player"}
        self.enter(self.people[0], self.people[0].post("matches/", body))
        for person in self.people[1 : LEAST[game]]:
            self.join(person)

    @property
    def party(self):
        return self.parties[-1]

    @property
    def match(self):
        return Match.objects.get(pk=self.party.id)

    def enter(self, person, response):
        assert response.status_code < 500
        if response.is_success:
            match = response.json()
            self.asked[match["id"]].add(person.user["id"])
            if match["id"] not in [party.id for party in self.parties]:
                self.parties.append(Party(self.world, person, match))

    def post(self, person, route, body=None):
        response = person.post(f"{self.party.path}{route}/", body)
        assert response.status_code < 500
        return response

    def host(self):
        host_id = str(self.match.host_id)
        everyone = (*self.people, self.official)
        return next((one for one in everyone if one.user["id"] == host_id), self.people[0])

    def join(self, person):
        self.enter(person, person.post("matches/join/", {"code": self.party.code}))

    def leave(self, person):
        self.post(self.chance.choice([person, self.host(), self.official]), "leave")

    def start(self, _):
        if self.physical:
            self.invite(self.world.guest("Table"), "table")
        self.post(self.host(), "start")

    def rematch(self, person):
        self.enter(person, self.post(person, "rematch"))

    def take_host(self, person):
        self.post(person, "host")

    def remove(self, person):
        self.post(self.host(), "remove", {"id": person.user["id"], "block": False})

    def invite(self, person, role):
        if (issued := self.post(self.host(), "invitations", {"role": role})).is_success:
            person.post("matches/join/", {"code": issued.json()["code"]})

    def pause(self, _):
        self.invite(self.official, "referee")
        self.post(self.official, "actions", {"type": "pause"})

    def add_bot(self, _):
        self.post(self.host(), "bots", {"count": 1})

    def move(self, person):
        match = person.get(self.party.path).json()
        for legal in match.get("legal_actions", [])[:1]:
            card = {"card": legal["cards"][0]} if legal["type"] == "lay" else {}
            self.post(person, "actions", {"type": legal["type"], **card})

    def silence(self, _):
        self.wait(self.chance.choice([3, 11, 21, 61, 700, 3600]))

    def wait(self, seconds):
        """The service stays up."""
        self.clock.advance(seconds)
        uptime.Uptime.objects.update(seen_at=uptime.clock.now())
        playing.move_due()
        referee.catch_up(UUID(self.party.id))

    def outage(self, _):
        self.wait(0)
        before = self.match
        self.clock.advance(self.chance.choice([5, 600, 90_000]))
        referee.catch_up(before.pk)
        after = self.match
        assert (after.status, after.paused_at) == (before.status, before.paused_at)
        assert not after.moves.filter(number__gt=before.move_count).exclude(kind="clock").exists()

    def step(self):
        weights = {
            "lobby": {self.start: 4, self.join: 5, self.add_bot: 0.4, self.remove: 0.5},
            "playing": {self.move: 3, self.silence: 4, self.pause: 1, self.join: 1},
        }.get(self.match.status, {self.rematch: 8})
        weights = {self.leave: 1, self.silence: 1, self.outage: 1, self.take_host: 1} | weights
        [do] = self.chance.choices(list(weights), list(weights.values()))
        do(self.chance.choice(self.people))

    def check_that_one_present_player_can_go_on(self):
        """All others stay silent from here on."""
        self.wait(120)
        match = self.match
        seated = {
            str(one) for one in match.seats.filter(left_at=None).values_list("user", flat=True)
        }
        players = [one for one in self.people if one.user["id"] in seated]
        if match.has_ended or not players:
            return
        person = self.chance.choice(players)
        is_host = self.post(person, "host").is_success
        assert is_host or not match.seats.filter(user=match.host_id).exists()
        if match.paused_at:
            assert ok(self.post(person, "actions", {"type": "resume"}))["paused_at"] is None
        elif match.status == "lobby" and is_host:
            answer = self.post(person, "start")
            assert answer.is_success or answer.json()["code"] in ("too_few_players", "no_referee")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["moth", "banana"])
def test_results_are_asked_for_and_given_and_nobody_is_stuck(world, clock, monkeypatch, game, seed):
    # This process takes requests as a web process does, and never commits, so it keeps no record.
    monkeypatch.setattr(uptime, "_process", uptime._Process("beats"))
    history = History(world, clock, game, seed, physical=seed % 6 == 4)
    for step in range(1, STEPS + 1):
        history.step()
        if step % 14 == 0:
            history.check_that_one_present_player_can_go_on()
    history.wait(86_400)
    started = [party for party in history.parties if Match.objects.get(pk=party.id).started_at]
    assert started
    for party in started:
        match = Match.objects.get(pk=party.id)
        if match.rated:
            players = {str(seat.user_id) for seat in Seat.objects.filter(match=match)}
            assert players <= history.asked[party.id]
            assert (match.status, match.results.count()) == ("finished", 1)
        assert differences(party) == []
