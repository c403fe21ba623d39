import json
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games import referee
from games.referee import snapshot
from scoring.documents import api, writing
from tests.scoring.documents.support import document_of, play_banana, play_moth, replay
from tests.scoring.ratings.support import revise, void
from tests.support.people import refusal


def test_the_document_is_for_the_matchs_members_and_only_after_the_end(world):
    party = world.lobby("moth", 2)
    path, spectator = f"{party.path}document/", party.join(role="spectator")
    assert refusal(party[0].get(path)) == (409, "wrong_phase")
    party.start()
    assert refusal(spectator.get(path)) == (409, "wrong_phase")
    assert refusal(world.guest().get(path)) == (404, "not_found")
    void(UUID(party.id))
    assert document_of(party, spectator) == document_of(party, party[1])
    assert refusal(world.guest().get(path)) == (404, "not_found")


@pytest.mark.parametrize("play", [play_moth, play_banana])
def test_a_played_match_is_confirmed_without_a_query(
    world, clock, tmp_path, django_assert_num_queries, play
):
    party = play(world, clock)
    match, document = party.view(), document_of(party)
    with django_assert_num_queries(0):
        outcome = replay(tmp_path, document, "--seed-hash", f" {match['seed_hash'].upper()}")
    assert outcome.status == 0, outcome.text
    assert "The deal follows from the seed." in outcome.text
    (result,) = document["results"]
    assert {name: result[name] for name in match["result"]} == match["result"]
    assert len(document["events"]) == match["seq"]


def test_it_holds_all_that_any_player_was_told(world, clock):
    party = play_moth(world, clock)
    events = document_of(party)["events"]
    for seat in (0, 1):
        for told, written in zip(party.events(seat), events, strict=True):
            own = [part["data"] for part in written["personal"] if part["seat"] == seat]
            assert told["data"] == written["data"] | (own[0] if own else {})
    assert [len(e["data"]["stolen"]) for e in events if e["type"] == "rustle"] == [2, 0]


def test_rulings_are_shown_apart_from_the_result_as_played(world, clock, tmp_path):
    party = play_banana(world, clock)
    revise(UUID(party.id), [0, 1, 0, 2])
    void(UUID(party.id))
    outcome = replay(tmp_path, document_of(party))
    assert outcome.status == 0, outcome.text
    played, revised, voided = outcome.text.splitlines()[-3:]
    assert played == "Confirmed as played: Ada 0, Bao 1 (won), Cyrus 0, Dilek 0."
    assert "(a ruling, not replayed): Ada 0 (won), Bao 1, Cyrus 0 (won), Dilek 2 (won)." in revised
    assert "(a ruling, not replayed): void. Reason: The players agreed" in voided


def test_a_ruling_while_the_document_is_read_leaves_it_whole(world, clock):
    match_id = UUID(play_moth(world, clock).id)
    seen = snapshot.read(match_id)
    before = writing.document_of(seen)
    revise(match_id, [0, 99])
    assert writing.document_of(seen) == before


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("ending", ["abandon", "void"])
def test_a_match_that_ended_early_replays_as_far_as_it_went(world, tmp_path, started, ending):
    party = world.moth() if started else world.lobby("banana", 1)
    with referee.locked(UUID(party.id)) as sitting:
        getattr(sitting, ending)("idle")
    outcome = replay(tmp_path, document_of(party))
    assert outcome.status == 0, outcome.text
    assert "ended without a result" in outcome.text
    assert ("the host fixed" if started else "never started") in outcome.text


def test_the_text_is_the_document_with_one_item_to_a_line(world, clock):
    party = play_moth(world, clock)
    text = party[0].get(f"{party.path}document/").text
    document = writing.document_of(snapshot.read(UUID(party.id))).model_dump(mode="json")
    assert json.loads(text) == document
    items = [json.loads(line.rstrip(",")) for line in text.splitlines() if line.startswith("    ")]
    assert items == [
        one for key in ("seats", "results", "moves", "events") for one in document[key]
    ]


def test_a_long_document_is_read_as_it_is_sent_and_takes_a_download_slot(
    world, clock, monkeypatch, django_assert_num_queries
):
    party = play_moth(world, clock)
    path, headers = f"{party.path}document/", {"Authorization": f"Bearer {party[0].token}"}
    whole = party[0].get(path)
    monkeypatch.setattr(api, "MOST_BYTES_AT_ONCE", 1000)
    monkeypatch.setattr(writing, "CHUNK_CHARACTERS", 500)
    monkeypatch.setattr(writing, "ROWS_AT_ONCE", 1)
    one, two = (Client().get(f"/api/v1/{path}", headers=headers) for _ in range(2))
    assert refusal(party[0].get(path)) == (429, "too_many_exports")
    unread = whole.json()["moves"] + whole.json()["events"]
    with django_assert_num_queries(len(unread)):
        assert one.getvalue() == whole.content
    assert two.getvalue() == party[0].get(path).content == whole.content
    assert two["Content-Disposition"] == whole.headers["Content-Disposition"]


def test_the_command_writes_what_the_route_answers(world, clock, tmp_path, capsysbinary):
    party, path = play_moth(world, clock), tmp_path / "match.json"
    call_command("write_match", party.id, "--output", path)
    call_command("write_match", f" {party.code[:3]}-{party.code[3:].lower()}")
    answer = party[0].get(f"{party.path}document/")
    assert path.read_bytes() == capsysbinary.readouterr().out == answer.content
    assert "نرگس Nguyễn" in path.read_text(encoding="utf-8")

    for arguments, message in (
        ([world.moth().id], "after the match has ended"),
        (["nonsense"], "No match has the id or code 'nonsense'"),
        ([party.id, "-o", tmp_path / "no" / "such"], "No such file or directory"),
    ):
        with pytest.raises(CommandError, match=message):
            call_command("write_match", *arguments)
