"""No host and no referee is indispensable."""

import pytest

from accounts.models import User
from games.catalog import GAMES
from games.lobby import Participant, open_lobby
from games.models import Match
from tests.games.bots.tables import leave
from tests.support.people import DECK, ok, refusal

KINDS = {
    "moth": ("moth", 3, {"options": {"deck": DECK}}),
    "banana": ("banana", 4, {"options": {"round_seconds": 10}}),
    "physical moth": ("moth", 3, {"cards": "physical", "role": "player"}),
    "physical banana": ("banana", 4, {"cards": "physical", "role": "player"}),
}


@pytest.fixture(params=KINDS)
def lobby(request, world, clock):
    """Unrated, and hosted by seat 0."""
    game, players, settings = KINDS[request.param]
    party = world.lobby(game, players, **settings)
    if "cards" in settings:
        party.invite("table")
    return party


def host(match):
    return next(one["name"] for one in match["seats"] + match["officials"] if one["is_host"])


def take(party, seat):
    return party[seat].post(f"{party.path}host/")


def remove(party, person):
    return party.host.post(f"{party.path}remove/", {"id": person.user["id"]})


def legal(party, who):
    return [action["type"] for action in party.view(who)["legal_actions"]]


def test_a_player_takes_over_from_a_host_who_has_been_silent_for_twenty_seconds(lobby, clock):
    clock.advance(19)
    assert refusal(take(lobby, 2)) == (409, "host_present")
    lobby.view(0)
    clock.advance(19)
    assert refusal(take(lobby, 2)) == (409, "host_present")
    clock.advance(1)
    assert host(ok(take(lobby, 2))) == host(ok(take(lobby, 2))) == "Cyrus"
    assert refusal(take(lobby, 1)) == (409, "host_present")
    assert host(lobby.events(1, type="roster_changed")[-1]["data"]) == "Cyrus"
    assert refusal(lobby[0].post(f"{lobby.path}start/")) == (403, "forbidden")
    ok(lobby[2].post(f"{lobby.path}start/"))


def test_the_role_passes_on_when_the_host_leaves_in_play(lobby):
    leave(lobby.start(), 0)
    assert host(lobby.events(1, type="roster_changed")[-1]["data"]) == "Bao"
    leave(lobby, 1)
    assert host(lobby.view(2)) == "Cyrus"
    assert refusal(take(lobby, 0)) == (403, "forbidden")


@pytest.mark.parametrize("order", [("leave", "rematch"), ("rematch", "leave"), ("rematch",)])
def test_when_the_host_goes_home_from_the_result_the_others_can_start(world, clock, order):
    party = world.moth(3)
    party.finish_moth()
    for step in order:
        done = party[0 if step == "leave" else 1].post(f"{party.path}{step}/")
        assert done.is_success
    again = f"matches/{party.view(1)['rematch_id']}/"
    if "leave" not in order:
        clock.advance(20)
        ok(party[1].post(f"{again}host/"))
    assert ok(party[1].post(f"{again}start/"))["status"] == "playing"


def test_nobody_takes_the_role_from_a_table_or_as_a_spectator_or_where_there_is_none(world, clock):
    physical, virtual = world.lobby("moth", 2, cards="physical"), world.lobby("moth", 2)
    spectator, game = virtual.join(role="spectator"), GAMES["moth"]
    seated = [Participant(User.objects.get(pk=one.user["id"])) for one in virtual.players]
    hostless = open_lobby(game, game.options(), seated).match
    clock.advance(500)
    assert refusal(take(physical, 0)) == (409, "host_present")
    assert refusal(spectator.post(f"{virtual.path}host/")) == (403, "forbidden")
    assert refusal(virtual[0].post(f"matches/{hostless.pk}/host/")) == (409, "no_host")


@pytest.mark.parametrize("way", ["leaves", "is removed", "deletes the account", "host resumes"])
def test_a_pause_does_not_outlast_its_referee(lobby, clock, way):
    referee = lobby.invite("referee")
    lobby.start().act(referee, "pause")
    clock.advance(300)
    assert ("resume" in legal(lobby, 0), legal(lobby, 1)) == (True, [])
    assert refusal(lobby.attempt(1, "resume")) == (403, "forbidden")
    if way == "leaves":
        ok(referee.post(f"{lobby.path}leave/"), 204)
    elif way == "is removed":
        ok(remove(lobby, referee))
    elif way == "host resumes":
        lobby.act(0, "resume")
    else:
        assert referee.delete("me/").is_success
    assert lobby.view(1)["paused_at"] is None
    assert [one["data"] for one in lobby.events(type="clock_resumed")] == [{"paused_ms": 300_000}]


def test_players_resume_when_the_referee_is_the_host_and_is_gone(world, clock):
    party = world.lobby("moth", 2, role="referee", judge="referee").start()
    party.act(party.host, "pause")
    clock.advance(119)
    assert refusal(party.attempt(1, "resume")) == (403, "forbidden")
    clock.advance(1)
    assert legal(party, 1) == ["resume"]
    assert party.act(1, "resume")["paused_at"] is None


@pytest.mark.parametrize("by", ["host", "the timers"])
def test_a_rated_match_that_was_stored_paused_goes_on(world, clock, by):
    party = world.moth()
    party.act(party.invite("referee"), "pause")
    Match.objects.update(rated=True)
    if by == "host":
        assert party.act(0, "resume")["paused_at"] is None
    clock.advance(3600)
    leave(party, 1)
    assert (party.view()["status"], party.view()["rated"]) == ("finished", True)


def test_the_host_cannot_choose_the_judge_of_a_pending_accusation(world, clock):
    party = world.lobby("moth", 2, judge="referee", options={"deck": DECK})
    referee, friend = party.invite("referee"), world.guest("Friend")
    party.start().act(0, "lay", card=1)
    party.act(0, "steal", count=1)
    party.act(1, "accuse", turn=1)
    assert refusal(remove(party, referee)) == (409, "accusation_pending")
    ok(referee.post(f"{party.path}leave/"), 204)
    code = ok(party.host.post(f"{party.path}invitations/", {"role": "referee"}), 201)["code"]
    assert refusal(friend.post("matches/join/", {"code": code})) == (409, "accusation_pending")
    clock.advance(30)
    assert ok(friend.post("matches/join/", {"code": code}))["you"]["role"] == "referee"
    assert [one["judged_by"] for one in friend.all(f"{party.path}accusations/")] == ["server"]
