"""Only a match that all its players asked for, on terms that give each a chance, is rated."""

import pytest

from games.catalog import GAMES
from games.models import Match, Member
from tests.games.bots.tables import add_bots, leave, rejoin, work_to_the_end
from tests.support.people import DECK, Party, ok, refusal

both_games = pytest.mark.parametrize(("game", "players"), [("moth", 3), ("banana", 5)])


def standing(match):
    return match["rated"], match["unrated_because"]


def ready(match):
    return {seat["name"]: seat["ready"] for seat in match["seats"]}


def ended(party, clock):
    clock.advance(3600)
    ok(party.host.post("matches/join/", {"code": party.code}))
    assert party.view()["ended_at"]
    return party


def rematch(party, who):
    again = Party(party.world, party.host, ok(who.post(f"{party.path}rematch/")))
    again.players = party.players
    return again


@both_games
def test_a_rematch_that_one_player_forces_on_the_others_starts_unrated(world, clock, game, players):
    party = world.lobby(game, players).start()
    assert standing(party.view()) == (True, [])
    for _ in range(3):
        party = rematch(ended(party, clock), party.host)
        assert [name for name, is_ready in ready(party.view(1)).items() if is_ready] == ["Ada"]
        assert standing(party.start().view()) == (False, ["not_ready"])
    assert standing(rejoin(party, 1)) == (False, ["not_ready"])
    assert Match.objects.filter(rated=True).count() == 1


def test_a_seat_gets_ready_by_the_rematch_or_the_code_and_the_others_are_told_once(world, clock):
    party = ended(world.lobby("moth", 3).start(), clock)
    again = rematch(party, party[0])
    for _ in range(2):
        rematch(party, party[1])
    assert standing(again.view()) == (False, ["not_ready"])
    for _ in range(2):
        assert standing(rejoin(again, 2)) == (True, [])
    told = [event["data"] for event in again.events(type="roster_changed")]
    assert [(data["name"], data["rated"]) for data in told] == [
        ("Ada", False),
        ("Bao", False),
        ("Cyrus", True),
    ]
    assert standing(again.start().view()) == (True, [])


def test_a_player_gone_from_the_lobby_for_ten_minutes_is_not_ready_until_back(world, clock):
    party = world.lobby("moth", 2)
    clock.advance(599)
    assert standing(party.view()) == (True, [])
    clock.advance(1)
    assert (ready(party.view()), party.view()["rated"]) == ({"Ada": True, "Bao": False}, False)
    assert standing(party.view(1)) == (True, [])
    clock.advance(600)
    started = party.start().view(1)
    assert (standing(started), ready(started)["Bao"]) == ((False, ["not_ready"]), False)
    assert party.events(type="roster_changed")[-1]["data"]["rated"] is False


def test_a_stored_lobby_is_ready_and_is_rated_by_todays_terms(world, clock):
    fair, short = world.lobby("moth", 2), world.lobby("moth", 2, options={"catch_seconds": 0})
    Member.objects.update(seen_at=None)
    Match.objects.update(rated=True)
    clock.advance(3000)
    assert standing(short.view()) == standing(short.start().view()) == (False, ["short_timers"])
    assert standing(fair.start().view()) == (True, [])


@pytest.mark.parametrize(
    ("game", "option", "least"),
    [
        ("moth", "catch_seconds", 2),
        ("moth", "turn_seconds", 10),
        ("moth", "penalty_seconds", 5),
        ("banana", "round_seconds", 20),
        ("banana", "pause_seconds", 5),
    ],
)
def test_a_timer_below_its_least_unrates_and_the_lobby_says_so(world, game, option, least):
    party = world.lobby(game, 4, options={option: least})
    assert standing(party.view(1)) == (True, [])
    ok(party.host.post(f"{party.path}options/", {"options": {option: least - 1}}))
    told = party.events(1, type="options_changed")[0]["data"]
    assert standing(told) == standing(party.start().view(1)) == (False, ["short_timers"])


def test_every_other_cause_is_named(world):
    party = world.lobby("moth", 1, options={"deck": DECK}, judge="referee")
    assert standing(add_bots(party)) == (False, ["bots", "fixed_chance", "judge"])
    physical = world.lobby("banana", 0, cards="physical")
    assert standing(physical.view()) == (False, ["physical_cards", "judge"])


def test_watched_is_rated_at_one_and_at_the_published_value_for_that_table(world):
    [banana] = [one for one in world.nobody.all("games/") if one["id"] == "banana"]
    fair = {int(size): one["watched"] for size, one in banana["fair_options"].items()}
    assert list(fair) == list(range(4, GAMES["banana"].max_players + 1))
    party = world.lobby("banana", 3, options={"gestures": True})
    for size in fair:
        party.join()
        rated = {
            watched
            for watched in range(1, 8)
            if ok(party.host.post(f"{party.path}options/", {"options": {"watched": watched}}))[
                "rated"
            ]
        }
        assert rated == {1, fair[size]}
    physical = {"game": "banana", "cards": "physical", "options": {"watched": 2}}
    assert refusal(party.host.post("matches/", physical)) == (400, "invalid")


@both_games
def test_a_rated_match_cannot_be_paused_and_gets_its_result(world, clock, game, players):
    party = world.lobby(game, players).start()
    referee = party.invite("referee")
    assert party.view(referee)["legal_actions"] == []
    assert refusal(party.attempt(referee, "pause")) == (409, "rated")
    assert ended(party, clock).view()["status"] == "finished"


@both_games
def test_whoever_left_in_play_or_after_is_not_seated_again_but_may_ask(world, clock, game, players):
    party = world.lobby(game, players, options={"rounds": 1} if game == "banana" else {}).start()
    leave(party, 1)
    work_to_the_end(party, clock)
    leave(party, 2)
    again = rematch(party, party[0])
    assert {"Bao", "Cyrus"}.isdisjoint(ready(again.view()))
    assert refusal(party[1].get(again.path)) == (404, "not_found")
    assert ready(rematch(party, party[1]).view())["Bao"] is True


def test_leaving_the_result_gives_up_a_seat_in_the_rematch_that_was_not_asked_for(world):
    party = world.moth(3)
    party.finish_moth()
    again = rematch(party, party[0])
    rematch(party, party[1])
    for seat in (1, 2, 2):
        leave(party, seat)
    assert ready(again.view()) == {"Bao": True, "Ada": True}


def test_a_ban_holds_in_every_rematch(world):
    party = world.lobby("moth", 3, options={"catch_seconds": 0})
    pest = party.players.pop()
    ok(party.host.post(f"{party.path}remove/", {"id": pest.user["id"]}))
    for _ in range(2):
        party.start().finish_moth()
        party = rematch(party, party.host)
        party.players = party.players[1:] + party.players[:1]
        assert refusal(pest.post("matches/join/", {"code": party.code})) == (403, "removed")


def test_a_spectator_who_came_after_the_end_opens_no_rematch_and_is_not_taken_along(world, clock):
    party = world.moth()
    early = party.join(role="spectator")
    party.finish_moth()
    late = party.join(role="spectator")
    assert refusal(late.post(f"{party.path}rematch/")) == (403, "forbidden")
    assert party.view()["rematch_id"] is None
    again = rematch(party, early)
    assert refusal(late.get(again.path)) == (404, "not_found")
    assert again.view()["you"]["is_host"]


def test_a_spectator_who_is_not_connected_can_be_removed(world):
    party = world.moth()
    spectator = party.join(role="spectator")
    ok(party.host.post(f"{party.path}remove/", {"id": spectator.user["id"]}))
    assert refusal(spectator.get(party.path)) == (404, "not_found")


def test_whoever_leaves_is_dropped_from_a_rematch_that_started_without_them(world, clock):
    first = ended(world.lobby("moth", 3).start(), clock)
    second = rematch(first, first[0]).start()
    second.view(2)  # A client of an earlier release follows `rematch_id` without asking.
    for seat in (1, 2):
        leave(first, seat)
    assert [seat["name"] for seat in second.view()["seats"] if seat["left"]] == ["Bao"]
    assert set(ready(rematch(ended(second, clock), first[0]).view())) == {"Ada", "Cyrus"}


@pytest.mark.parametrize("has_asked", [False, True])
def test_a_hosting_table_that_leaves_the_result_gives_up_the_rematch(world, clock, has_asked):
    party = ended(world.lobby("moth", 2, cards="physical").start(), clock)
    again = rematch(party, party[0])
    if has_asked:
        rematch(party, party.host)
    ok(party.host.post(f"{party.path}leave/"), 204)
    assert again.view(0)["you"]["is_host"] != has_asked


def test_a_rematch_that_was_abandoned_or_that_a_spectator_opened_can_still_be_played(world):
    party = world.lobby("moth", 2).start()
    spectator = party.join(role="spectator")
    for seat in (0, 1):
        leave(party, seat)
    watched = rematch(party, spectator)
    assert rematch(party, party[0]).view(0)["you"]["is_host"]
    leave(watched, 0)
    assert watched.view(spectator)["status"] == "abandoned"
    again = rematch(party, party[1])
    assert rematch(party, party[0]).id == again.id != watched.id
    assert standing(ok(party[1].post(f"{again.path}start/"))) == (True, [])


def test_the_role_passes_on_when_the_host_of_an_ended_match_is_deleted(world):
    party = world.moth()
    party.finish_moth()
    assert party.host.delete("me/").is_success
    assert party.view(1)["you"]["is_host"]
