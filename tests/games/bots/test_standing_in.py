"""Bots that take the seat of a player who has left or fallen silent."""

import pytest

from games.bots.models import Absence, Autopilot
from games.models import Match
from scoring.documents.checking import check
from scoring.documents.shapes import MatchDocument
from tests.games.bots.tables import bots, leave, rejoin, work, work_to_the_end
from tests.support.people import ok


def changes(party):
    return [event["data"]["change"] for event in party.events(type="roster_changed")]


def hands_on(party, seat):
    party.act(seat, "lay", card=max(party.view(seat)["state"]["hand"]))
    return party.act(seat, "announce")


def automatic(party, type):
    return [event["data"]["automatic"] for event in party.events(type=type)]


def check_document(party):
    document = MatchDocument.model_validate(ok(party.host.get(f"{party.path}document/")))
    return check(document).differences


def rated(world, game="moth", players=2, **options):
    return world.lobby(game, players, options=options).start()


def test_a_bot_plays_for_one_who_left_until_they_join_again(world, clock):
    party = rated(world)
    leave(party, 0)
    match = party.view(1)
    assert (bots(match), match["has_bots"], match["rated"]) == ([True, False], True, True)
    work(party, clock)
    assert automatic(party, "card_laid") == [False]
    match = rejoin(party, 0)
    assert (bots(match), match["has_bots"], match["rated"]) == ([False, False], False, True)
    work(party, clock)
    assert automatic(party, "announced") == [True]


def test_acting_takes_the_seat_back_and_a_refused_action_does_not(world, clock):
    party = world.moth()
    for _ in range(2):
        leave(party, 0)
        assert party.attempt(0, "pay", cards=[1, 2]).status_code == 409
        assert bots(party.view()) == [True, False]
        is_laid = party.view()["state"]["phase"] == "cheat"
        match = party.act(0, "feint") if is_laid else party.act(0, "lay", card=1)
        assert (bots(match), match["seats"][0]["left"]) == ([False, False], False)
        assert not Autopilot.objects.exists()
    assert changes(party)[-4:] == ["left", "returned"] * 2


def test_the_second_missed_deadline_brings_a_bot_that_plays_on(world, clock):
    party = world.moth()
    work(party, clock)
    assert bots(party.view()) == [False, False]
    work(party, clock)
    assert (bots(party.view()), changes(party)[-1]) == ([True, False], "replaced")
    hands_on(party, 1)
    work(party, clock)
    assert automatic(party, "card_laid") == [True, False, False]
    assert bots(rejoin(party, 0)) == [False, False]
    work(party, clock)
    assert bots(party.view()) == [False, False]


def test_misses_with_a_move_between_them_bring_no_bot(world, clock):
    party = world.moth()
    for _ in range(3):
        work(party, clock)
        party.act(0, "announce")
        match = hands_on(party, 1)
    assert (bots(match), automatic(party, "card_laid").count(True)) == ([False, False], 3)


def test_a_penalty_with_no_choice_is_no_missed_deadline(world, clock):
    party = world.moth()
    hands_on(party, 0)
    party.act(1, "lay", card=1)
    party.act(0, "accuse", turn=2)
    party.act(0, "pay", cards=[1, 2])
    party.act(1, "feint")
    party.act(0, "accuse", turn=2)
    assert automatic(party, "penalty_paid") == [False, True]
    assert not party.view()["has_bots"]
    assert not Absence.objects.exists()


@pytest.mark.parametrize("players", [2, 3])
def test_with_nobody_acting_the_timers_play_moth_out(world, clock, players):
    party = world.moth(players)
    match = work_to_the_end(party, clock)
    assert (match["status"], bots(match)[-1]) == ("finished", False)
    assert set(automatic(party, "card_laid") + automatic(party, "announced")) == {True}
    cards = [event["data"]["card"] for event in party.events(type="announced")]
    assert cards == sorted(cards)


def test_with_nobody_acting_the_timers_play_banana_out(world, clock):
    party = world.banana(gestures=True)
    assert work_to_the_end(party, clock)["result"]["scores"] == [0] * 4
    assert automatic(party, "hourglass_flipped") == [True] * 3


def test_a_silent_doctor_is_replaced_and_silent_patients_are_not(world, clock):
    party = world.banana()
    work(party, clock)
    party.act(1, "place", target=2, number=1)
    assert bots(work_to_the_end(party, clock)) == [True, False, False, False]
    assert automatic(party, "hourglass_flipped") == [True, False, False]


@pytest.mark.parametrize(("game", "players"), [("moth", 2), ("banana", 4)])
@pytest.mark.parametrize("paused", [False, True])
def test_a_rated_match_that_all_leave_gives_each_a_result(world, clock, game, players, paused):
    party = rated(world, game, players)
    if paused:  # As an earlier release allowed.
        Match.objects.update(rated=False)
        party.act(party.invite("referee"), "pause")
        Match.objects.update(rated=True)
    for seat in range(players):
        assert party.view()["status"] == "playing"
        leave(party, seat)
    match = party.view()
    assert (match["status"], match["rated"], match["ended_at"]) == ("finished", True, match["now"])
    board = {row["user_id"]: row for row in party.host.all(f"leaderboards/{game}/")}
    for seat in range(players):
        row = board[party[seat].user["id"]]
        assert (row["matches"], row["wins"]) == (1, int(seat in match["result"]["winners"]))
    assert not check_document(party)


def test_a_rated_match_with_a_stand_in_is_not_abandoned_as_idle(world, clock):
    party = rated(world, "banana", 4, rounds=8, round_seconds=600)
    leave(party, 0)
    match = work_to_the_end(party, clock)
    assert (match["status"], match["rated"]) == ("finished", True)
    assert not check_document(party)


def test_the_rematch_gives_a_leaver_who_asks_the_seat_back(world):
    party = rated(world)
    leave(party, 0)
    leave(party, 1)
    assert bots(ok(party[0].post(f"{party.path}rematch/"))) == [False]
    rematch = ok(party[1].post(f"{party.path}rematch/"))
    assert (bots(rematch), rematch["rated"]) == ([False, False], True)
