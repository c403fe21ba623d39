"""Match after match: who is carried along, in which seat, and with what options."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.lobby import codes
from games.models import Match
from notices.models import Notice
from parties import limits
from parties.models import Party
from tests.parties.evening import Evening, seated, unready
from tests.support.people import DECK, NAMES, ok, refusal


def doctor(match):
    return seated(match)[match["options"]["doctor_seat"]]


def test_everyone_is_carried_in_and_only_the_opener_is_ready(world):
    evening = Evening(world, 3)
    evening.join("Sam", role="spectator")
    evening.add_official("TV", "table")
    evening.add_official("Rui", "referee")
    match = evening.open("moth")
    assert (seated(match), unready(match)) == (["Ada", "Bao", "Cyrus"], ["Bao", "Cyrus"])
    assert (match["party_id"], match["unrated_because"]) == (evening.id, ["not_ready"])
    roles = [evening.match(name)["you"]["role"] for name in ("Sam", "TV", "Rui")]
    assert roles == ["spectator", "table", "referee"]
    opened = Notice.objects.filter(type="match_opened")
    assert {str(one.user_id) for one in opened} == set(
        map(evening.id_of, ("Ada", "Bao", "Cyrus", "Sam", "TV", "Rui"))
    )
    assert {one.data["party_id"] for one in opened} == {evening.id}

    ok(evening["Bao"].post("matches/join/", {"code": match["code"]}))
    evening.join("Cyrus")
    assert evening.start(match)["rated"]
    assert refusal(evening.post("Ada", "matches", {"game": "moth"})) == (409, "match_in_play")


def test_a_lobby_is_replaced_and_each_match_points_at_the_next(world):
    evening = Evening(world, 4)
    played, lobby = evening.play("moth"), evening.open("moth")
    latest = evening.open("banana")
    first, second = (ok(evening["Bao"].get(f"matches/{one['id']}/")) for one in (played, lobby))
    assert (first["rematch_id"], second["rematch_id"]) == (lobby["id"], latest["id"])
    last_event = evening["Bao"].all(f"matches/{lobby['id']}/events/")[-1]
    assert (second["status"], last_event["data"]["reason"]) == ("abandoned", "replaced")
    assert ok(evening.at(played, "Bao", "rematch"))["id"] == latest["id"]
    assert seated(evening.open("moth"))[0] == seated(lobby)[0] == "Bao"


def test_a_refused_opening_leaves_the_lobby_as_it_was(world):
    evening = Evening(world, 2)
    lobby, stranger = evening.open("moth"), evening.id_of("Sam")
    for body, field in (
        ({"options": {"deals": 0}}, "options.deals"),
        ({"options": {"rounds": 2}}, "options.rounds"),
        ({"cards": "physical", "judge": "server"}, "judge"),
        ({"cards": "physical", "options": {"deck": DECK}}, "options.deck"),
        ({"scorekeeper": evening.id_of("Bao")}, "scorekeeper"),
        ({"cards": "physical", "scorekeeper": stranger}, "scorekeeper"),
        ({"game": "chess"}, "game"),
    ):
        answer = evening.post("Ada", "matches", {"game": "moth", **body})
        assert list(ok(answer, 400)["errors"]) == [field]
    assert (evening.match()["id"], evening.match()["status"]) == (lobby["id"], "lobby")


def test_options_are_kept_for_each_game_and_kind_of_cards(world):
    evening = Evening(world, 4)
    lobby = evening.open("moth", options={"turn_seconds": 50, "deck": DECK})
    ok(evening.at(lobby, "Ada", "options", {"options": {"deals": 2}}))
    evening.open("banana", options={"rounds": 1})
    assert evening.open("moth", cards="physical")["options"]["deals"] == 1
    again = evening.open("moth", options={"catch_seconds": 5})
    kept = [again["options"][name] for name in ("turn_seconds", "deals", "catch_seconds")]
    assert (kept, again["unrated_because"]) == ([50, 2, 5], ["not_ready"])
    assert evening.open("banana")["options"]["rounds"] == 1


def test_the_lead_passes_round_in_each_game_as_people_come_and_go(world):
    evening, first, doctors = Evening(world, 4), [], []

    def play_both():
        match = evening.play("moth")
        first.append(seated(match)[match["state"]["active"]])
        doctors.append(doctor(evening.play("banana", options={"rounds": 1})))

    play_both(), play_both()
    evening.join("Emeka")
    ok(evening.post("Cyrus", "leave"), 204)
    play_both(), play_both(), play_both()
    assert first[:2] == doctors[:2] == ["Ada", "Bao"]
    assert sorted(first[2:4]) == sorted(doctors[2:4]) == ["Dilek", "Emeka"]
    assert first[4] == doctors[4] == "Ada"


def test_a_doctor_chosen_in_the_lobby_has_had_their_turn(world):
    evening = Evening(world, 5)
    lobby = evening.open("banana", options={"rounds": 1})
    ok(evening.at(lobby, "Ada", "options", {"options": {"doctor_seat": 4}}))
    evening.finish(evening.start(lobby))
    assert {doctor(evening.play("banana")) for _ in range(4)} == set(NAMES[:4])
    ok(evening.post("Bao", "leave"), 204)
    assert doctor(evening.play("banana")) == "Emeka"  # Seat 4 is no more.


def test_with_too_many_everyone_sits_out_in_turn_and_watches(world):
    evening, waited = Evening(world, 7), []
    for _ in range(7):
        [name] = set(NAMES[:7]) - set(seated(evening.play("moth")))
        assert evening.match(name)["you"]["role"] == "spectator"
        waited.append(name)
    assert sorted(waited) == list(NAMES[:7])
    assert set(evening.roles().values()) == {"player"}


def test_a_rematch_is_the_partys_next_match(world):
    evening = Evening(world, 3)
    played = evening.start(evening.open("moth", options={"deals": 2}))
    assert refusal(evening.at(played, "Bao", "rematch")) == (409, "wrong_phase")
    evening.join("Dilek")
    evening.finish(played)
    ok(evening.at(played, "Cyrus", "leave"), 204)
    rematch = ok(evening.at(played, "Bao", "rematch"))
    assert (seated(rematch), unready(rematch)) == (["Bao", "Dilek", "Ada"], ["Dilek", "Ada"])
    assert (rematch["options"]["deals"], evening.view()["match_id"]) == (2, rematch["id"])
    assert evening.changes_told("Cyrus")[-1] == "match"
    for name in ("Ada", "Cyrus", "Dilek"):
        again = ok(evening.at(played, name, "rematch"))
    assert (again["id"], len(again["seats"]), unready(again)) == (rematch["id"], 4, [])

    evening.finish(evening.start(rematch))
    assert ok(evening.at(played, "Ada", "rematch"))["id"] == rematch["id"]  # A late repeat.
    assert Match.objects.count() == 2


def test_a_rematch_takes_back_who_went_home_but_not_who_was_removed(world):
    evening = Evening(world, 3)
    played = evening.play("moth")
    ok(evening.post("Bao", "leave"), 204)
    ok(evening.post("Ada", "remove", {"id": evening.id_of("Cyrus")}))
    assert refusal(evening.at(played, "Cyrus", "rematch")) == (403, "removed")
    assert sorted(seated(ok(evening.at(played, "Bao", "rematch")))) == ["Ada", "Bao"]


def test_a_rematch_does_not_wait_for_a_host_or_a_referee_who_is_gone(world):
    evening = Evening(world, 3)
    evening.add_official("Rui", "referee")
    played = evening.play("moth", judge="referee")
    ok(evening.post("Rui", "leave"), 204)
    User.objects.filter(name="Ada").update(is_active=False)
    rematch = ok(evening.at(played, "Cyrus", "rematch"))
    assert (seated(rematch), rematch["judge"]) == (["Bao", "Cyrus"], "server")
    assert (rematch["you"]["is_host"], evening.host("Bao")) == (True, "Cyrus")


def test_bots_go_along_with_virtual_cards_and_make_room_for_people(world):
    evening = Evening(world, 1)
    lobby = evening.open("moth")
    ok(evening.at(lobby, "Ada", "bots", {"count": 5}))
    evening.join("Bao")
    assert seated(evening.open("moth", cards="physical")) == ["Ada", "Bao"]
    assert [seat["bot"] for seat in evening.open("moth")["seats"]] == [False] * 2 + [True] * 4
    banana = evening.open("banana")
    assert (len(banana["seats"]), banana["options"]["gestures"]) == (6, True)
    assert len(evening.open("banana", options={"gestures": False})["seats"]) == 2


def test_named_seats_go_along_with_physical_cards_and_are_not_forgotten_for_want_of_room(world):
    evening, names = Evening(world, 2), ["Gran", "Gran", "Pa", "Ma", "Kid"]
    lobby = evening.open("banana", cards="physical")
    for name in names:
        ok(evening.at(lobby, "Ada", "seats", {"name": name}), 201)
    assert seated(evening.open("moth")) == ["Ada", "Bao"]
    assert len(evening.open("moth", cards="physical")["seats"]) == 6
    assert seated(evening.open("banana", cards="physical")) == ["Ada", "Bao", *names]


def test_a_player_keeps_the_score_and_another_takes_over_if_they_go(world):
    evening = Evening(world, 3)
    evening.add_official("TV", "table")
    assert evening.open("moth", cards="physical")["you"] == {
        "role": "table",
        "seat": 0,
        "is_host": True,
    }
    ok(evening.post("TV", "leave"), 204)
    match = evening.start(evening.open("moth", cards="physical", scorekeeper=evening.id_of("Bao")))
    assert [evening.match(name)["you"]["role"] for name in NAMES[:2]] == ["player", "table"]
    report = {"type": "report_nectar", "nectar_by_seat": [[1], [2], [3]]}
    ok(evening.at(match, "Bao", "actions", report))

    rematch = evening.start(ok(evening.at(match, "Ada", "rematch")))
    assert [one["name"] for one in rematch["officials"]] == ["Bao"]
    ok(evening.post("Bao", "leave"), 204)
    assert ok(evening.at(rematch, "Ada", "actions", report))["status"] == "finished"
    assert evening.roles() == {"Ada": "player", "Cyrus": "player"}


def test_a_party_and_a_match_never_share_a_code(world, monkeypatch):
    ada = world.guest()
    earlier = ok(ada.post("matches/", {"game": "moth"}), 201)
    Match.objects.filter(pk=earlier["id"]).update(code="222223")  # Any code, in an earlier release.
    for path, body in [("parties/", {}), ("matches/", {"game": "moth"})] * 3:
        offered = (f"22222{last}" for last in codes.ALPHABET)
        monkeypatch.setattr(codes, "new_code", lambda length, offered=offered: next(offered))
        ok(ada.post(path, body), 201)
    taken = [row.code for model in (Party, Match) for row in model.objects.all()]
    assert len(set(taken)) == len(taken) == 7


@pytest.mark.parametrize(
    ("rate", "most", "refused"),
    [((2, 600), 9, (429, "too_many_matches")), (None, 2, (409, "party_full"))],
)
def test_opening_is_limited(world, settings, monkeypatch, rate, most, refused):
    settings.RATES = settings.RATES | {"party_matches": rate}
    monkeypatch.setattr(limits, "MOST_MATCHES", most)
    evening = Evening(world, 2)
    evening.open("moth")
    played = evening.play("moth")
    assert refusal(evening.post("Ada", "matches", {"game": "moth"})) == refused
    assert refusal(evening.at(played, "Ada", "rematch")) == refused


def test_a_move_asks_nothing_about_the_party(world):
    evening = Evening(world, 2)
    match = evening.start(evening.open("moth", options={"deck": DECK}))
    with CaptureQueriesContext(connection) as queries:
        ok(evening.at(match, "Ada", "actions", {"type": "lay", "card": 1}))
    assert len(queries) > 0
    assert [query["sql"] for query in queries if "parties_" in query["sql"]] == []


@pytest.mark.parametrize(("name", "part"), [("Ada", ("table", False)), ("Bao", ("player", True))])
def test_a_scorekeeper_who_stands_up_is_not_seated_again_until_they_ask(world, name, part):
    evening = Evening(world, 3)
    lobby = evening.open("moth", cards="physical", scorekeeper=evening.id_of(name))
    own = next(seat["id"] for seat in lobby["seats"] if seat["name"] == name)
    ok(evening[name].delete(f"matches/{lobby['id']}/seats/{own}/"), 204)
    [member] = [one for one in evening.join(name)["members"] if one["name"] == name]
    assert (member["role"], member["sits_out"]) == part
    assert (evening.match(name)["you"]["role"], evening.match(name)["you"]["seat"]) == (
        "table",
        None,
    )
    later = evening.open("moth", cards="physical", scorekeeper=evening.id_of(name))
    assert name not in seated(later)
    ok(evening[name].post("matches/join/", {"code": later["code"], "role": "player"}))
    assert name in seated(evening.open("moth"))


def test_a_host_who_sits_out_keeps_the_score_of_those_without_a_phone(world):
    evening = Evening(world, 1)
    lobby = evening.open("moth", cards="physical")
    for name in ("Gran", "Pop"):
        ok(evening.at(lobby, "Ada", "seats", {"name": name}), 201)
    ok(evening.post("Ada", "me", {"sits_out": True}))
    assert evening.score({"Gran": 1, "Pop": 5})["status"] == "finished"
