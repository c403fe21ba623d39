"""Ids beside names, the filters that choose by them, and the table `symptoms`."""

import unicodedata

from django.core.management import call_command

from games import referee
from games.models import Seat
from scoring.exports.tables import TABLES
from tests.scoring.exports.downloads import (
    dispute,
    exporter,
    finish,
    match_ids,
    misjudged,
    pick,
    read_ndjson,
    rows,
)
from tests.support.people import ok


def played_round(world, clock):
    party = world.banana(rounds=2, sofas=[[1, 2, 3]] * 2)
    party.board = [picture["id"] for picture in party.act(0, "flip")["state"]["board"]]
    party.act(0, "place", target=1, number=4)
    party.act(0, "place", target=3, number=3)
    party.act(2, "place", target=3, number=3)
    party.act(1, "place", target=3, number=5)
    assert rows(party[1], "symptoms") == []
    clock.advance(90)
    referee.catch_up(party.id)
    return party


def test_every_name_has_its_seat_s_user_beside_it(world, clock):
    moth, analyst = misjudged(world), exporter(world)
    finish(moth)
    dispute(moth)
    played_round(world, clock)
    world.lobby("moth", 2).start().finish_moth()
    Seat.objects.update(name="Sara")
    users = {(str(s.match_id), s.number): str(s.user_id) for s in Seat.objects.all()}
    for table in TABLES.keys() - {"matches"}:
        found = rows(analyst, table, everything="true")
        roles = [name.removesuffix("name") for name in found[0] if name.endswith("name")]
        assert roles
        for row in found:
            for role in roles:
                assert row[f"{role}user_id"] == users[row["match_id"], row[f"{role}seat"]]


def test_a_symptom_has_a_row_though_nobody_guessed_at_it(world, clock):
    party = played_round(world, clock)
    party.act(0, "next_round")  # Its symptoms are dealt, and secret.
    found, board = rows(party[1], "symptoms"), party.board
    counts = ("guessers", "guesses", "right_guesses", "doctor_guess", "doctor_right", "talked")
    assert [pick(row, "turn", "seat", "symptom", "picture", *counts) for row in found] == [
        (1, 1, 1, board[0], 3, 1, 0, 4, False, False),
        (1, 2, 2, board[1], 3, 0, 0, None, False, False),
        (1, 3, 3, board[2], 3, 3, 2, 3, True, False),
    ]
    assert [row["board"] for row in found] == [board] * 3


def test_physical_symptoms_have_no_pictures(world):
    party = world.lobby("banana", 4, cards="physical")
    table = party.invite("table")
    party.start().act(table, "flip_hourglass")
    party.act(table, "report_talking", accuser=0, accused=2)
    (accusation,) = table.all(f"{party.path}accusations/")
    party.act(table, "verdict", accusation=accusation["id"], verdict="caught")
    party.act(table, "stop_hourglass")
    patients = [{"seat": seat, "symptom": seat, "guesses": []} for seat in (1, 2, 3)]
    patients[0]["guesses"] = [{"seat": 0, "number": 1}]
    party.act(table, "report_cards", patients=patients)
    names = ("picture", "board", "played_by", "doctor_right", "talked")
    assert [pick(row, *names) for row in rows(table, "symptoms")] == [
        (None, None, "table", True, False),
        (None, None, "table", False, True),
        (None, None, "table", False, False),
    ]
    assert [row["made_by"] for row in rows(table, "guesses")] == ["table"]


def test_a_player_is_found_however_the_name_is_typed(world):
    party, analyst = world.moth(3), exporter(world)
    world.moth()
    for number, name in enumerate(("Đức Thắng", "Thảo", "علی")):
        Seat.objects.filter(match=party.id, number=number).update(name=name)
    for typed in ("đức thắng", "Duc Thang", unicodedata.normalize("NFD", "Thảo"), "علي"):
        assert match_ids(party[0], player=typed) == [party.id]
        assert match_ids(analyst, everything="true", player=typed) == [party.id]
    assert match_ids(party[0], player="Thang") == match_ids(analyst, player="Thao") == []


def test_rated_a_match_and_a_party_choose_matches(world, tmp_path):
    rated, unrated, host = world.lobby("moth", 2).start(), world.moth(), world.guest()
    party = ok(host.post("parties/", {}), 201)["id"]
    of_party = ok(host.post(f"parties/{party}/matches/", {"game": "moth", "judge": "referee"}), 201)
    analyst, file = exporter(world), tmp_path / "seats.ndjson"
    for name, value, expected in (
        ("rated", "true", {rated.id}),
        ("rated", "False", {unrated.id, of_party["id"]}),
        ("match_id", unrated.id.upper(), {unrated.id}),
        ("party_id", party, {of_party["id"]}),
        ("tournament_id", party, set()),
    ):
        assert set(match_ids(analyst, "seats", everything="true", **{name: value})) == expected
        call_command("export", "seats", file, f"--{name.replace('_', '-')}", value, verbosity=0)
        assert {row["match_id"] for row in read_ndjson(file.read_bytes())} == expected
    call_command("export", "seats", file, "--rated", verbosity=0)
    assert {row["match_id"] for row in read_ndjson(file.read_bytes())} == {rated.id}
    assert match_ids(host, match_id=rated.id) == match_ids(rated[0], party_id=party) == []
    assert pick(rows(host, "matches")[0], "party_id", "ranked") == (party, False)
