"""Bots that the host adds."""

from datetime import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from examples.follow import follow
from games.bots import playing
from games.bots.models import Autopilot
from games.models import Match, Move
from tests.games.bots.tables import add_bots, bots, leave, work, work_to_the_end
from tests.support.people import DECK, at_once, ok, refusal


def test_bots_mark_and_unrate_a_lobby_until_the_last_is_removed(world):
    party = world.lobby("moth", 1)
    followed, match = party.view(), add_bots(party, 2)
    assert (bots(match), match["has_bots"], match["rated"]) == ([False, True, True], True, False)
    assert not ok(party.host.post(f"{party.path}options/", {"options": {"deals": 2}}))["rated"]
    for seat, rated in zip(match["seats"][1:], (False, True), strict=True):
        match = ok(party.host.post(f"{party.path}remove/", {"id": seat["id"]}))
        assert (match["rated"], match["has_bots"]) == (rated, not rated)
        for event in party.events()[followed["seq"] :]:
            follow(followed, event)
        assert followed | {"now": None} == match | {"now": None}


def test_refusals_add_no_bot(world):
    party = world.lobby("moth", 2)
    path = f"{party.path}bots/"
    assert refusal(party[1].post(path, {"count": 1})) == (403, "forbidden")
    assert refusal(world.guest().post(path, {"count": 1})) == (404, "not_found")
    assert refusal(party[0].post(path, {"count": 0})) == (400, "invalid")
    assert refusal(party[0].post(path, {"count": 5})) == (409, "match_full")
    party.start()
    assert refusal(party[0].post(path, {"count": 1})) == (409, "already_started")
    assert bots(party.view()) == [False, False]
    boxed = world.lobby("moth", 0, cards="physical")
    assert refusal(boxed.host.post(f"{boxed.path}bots/", {})) == (409, "not_virtual")


def test_bots_alone_neither_start_nor_keep_a_lobby(world):
    party = world.lobby("banana", 0, role="table")
    assert len({seat["name"] for seat in add_bots(party, 8)["seats"]}) == 8
    assert refusal(party.host.post(f"{party.path}start/")) == (409, "too_few_players")
    ok(party.host.post(f"{party.path}leave/"), 204)
    assert Match.objects.get().status == "abandoned"


def test_bots_turn_gestures_on_and_keep_them_on(world):
    party = world.lobby("banana", 1)
    assert add_bots(party, 3)["options"]["gestures"]
    refused = party.host.post(f"{party.path}options/", {"options": {"gestures": False}})
    assert list(ok(refused, 400)["errors"]) == ["options.gestures"]


def test_a_match_ends_when_its_one_person_leaves_and_the_rematch_keeps_the_bots(world):
    party = world.lobby("moth", 1)
    add_bots(party, 2)
    leave(party.start(), 0)
    assert party.events()[-1]["data"]["reason"] == "empty"
    assert not Autopilot.objects.exists()
    rematch = ok(party.host.post(f"{party.path}rematch/"))
    assert (bots(rematch), rematch["rated"]) == ([True, True, False], False)


def test_a_match_waits_when_its_one_person_misses_two_deadlines(world, clock):
    party = world.lobby("moth", 1)
    add_bots(party)
    work(party.start(), clock)
    assert not party.view()["waiting"]
    work(party, clock)
    assert party.view()["waiting"]


@pytest.fixture
def bot_to_lay(world, clock):
    party = world.lobby("moth", 1, options={"deck": DECK})
    add_bots(party)
    party.start().act(0, "lay", card=1)
    party.act(0, "announce")
    return party


def test_a_bot_waits_a_human_time_and_the_pause(bot_to_lay, clock):
    party, began = bot_to_lay, datetime.fromisoformat(bot_to_lay.view()["now"])
    clock.advance(1)
    playing.move_due()
    referee = party.invite("referee")
    party.act(referee, "pause")
    clock.advance(60)
    playing.move_due()
    assert party.act(referee, "resume")["state"]["phase"] == "lay"
    work(party, clock)
    laid = party.events(type="card_laid")[-1]
    assert (laid["data"]["seat"], laid["data"]["automatic"]) == (1, False)
    assert 62 < (datetime.fromisoformat(laid["at"]) - began).total_seconds() < 64


@pytest.mark.django_db(transaction=True)
def test_several_workers_make_a_move_once(bot_to_lay, clock, caplog):
    def worker():
        playing.move_due()
        connection.close()

    clock.advance(5)
    at_once([worker] * 4)
    assert [move.action["type"] for move in Move.objects.filter(seat_number=1)] == ["lay"]
    assert not caplog.records


@pytest.mark.django_db(transaction=True)
def test_a_broken_match_is_put_off_and_stops_no_other(bot_to_lay, world, clock, caplog):
    sound = world.moth()
    leave(sound, 0)
    Match.objects.filter(pk=bot_to_lay.id).update(state={})
    clock.advance(5)
    playing.move_due()
    playing.move_due()
    assert sound.view()["state"]["phase"] == "cheat"
    assert [bot_to_lay.id in record.getMessage() for record in caplog.records] == [True]


def test_moves_without_bots_ask_nothing_about_them(world):
    party = world.moth()
    with CaptureQueriesContext(connection) as queries:
        party.act(0, "lay", card=1)
        party.act(0, "steal", count=1)
        party.act(1, "accuse", turn=1)
        party.act(0, "pay", cards=[2, 3])
        asked = [query["sql"] for query in queries]
    assert asked
    assert not [sql for sql in asked if "bots_" in sql or 'FROM "games_move"' in sql]


def test_a_bot_doctor_runs_the_rounds_and_guesses(world, clock):
    party = world.lobby("banana", 1, options={"doctor_seat": 1, "rounds": 2, "round_seconds": 8})
    add_bots(party, 3)
    assert work_to_the_end(party.start(), clock)["status"] == "finished"
    events = party.events()
    assert not any(event["data"].get("automatic") for event in events)
    assert {e["data"]["seat"] for e in events if e["type"] == "card_placed"} == {1, 2, 3}
