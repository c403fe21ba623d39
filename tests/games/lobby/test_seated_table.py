"""With physical cards, one user both plays and keeps the score."""

import pytest

from tests.games.disputes.cases import Case
from tests.games.disputes.desk import Admin, text_of
from tests.games.rules.physical.tables import (
    claim,
    claim_code,
    judged,
    offered,
    report,
    seat_path,
    seated,
)
from tests.scoring.documents.support import document_of, replay
from tests.scoring.exports.downloads import pick, rows
from tests.support.people import ok, refusal


def join(person, party, role=None):
    return person.post("matches/join/", {"code": party.code, "role": role})


def part(match):
    return match["you"]["role"], match["you"]["seat"]


@pytest.fixture
def party(world, clock):
    """Ada and Bao are seated by name, and the table has seat 2."""
    party = seated(world, "moth", 2)
    ok(join(party.host, party, "player"))
    return party


def test_a_table_takes_one_seat_however_often_it_asks(party):
    seq = party.view()["seq"]
    for role in ("player", "table", None):
        match = ok(join(party.host, party, role))
        assert (part(match), len(match["seats"]), match["seq"]) == (("table", 2), 3, seq)
    assert match["seats"][2]["user_id"] == match["officials"][0]["user_id"] == party.host.user["id"]
    for role in ("spectator", "referee"):
        assert refusal(join(party.host, party, role)) == (409, "already_joined")
    assert refusal(claim(party.host, claim_code(party, 0))) == (409, "already_joined")


def test_it_needs_a_free_seat_in_a_lobby_or_else_a_claim(world):
    party = seated(world, "moth", 6)
    assert refusal(join(party.host, party, "player")) == (409, "match_full")
    assert refusal(join(party.host, party.start(), "player")) == (409, "already_started")
    match = ok(claim(party.host, claim_code(party, 4)))
    assert (part(match), "report_turn" in offered(match)) == (("table", 4), True)


def test_a_referee_never_gets_a_seat(world):
    party = seated(world, "moth", 2, judge="referee")
    assert refusal(join(party.referee, party, "player")) == (409, "already_joined")
    assert refusal(claim(party.referee, claim_code(party, 0))) == (409, "already_joined")


def test_with_virtual_cards_it_is_refused(world):
    party = world.lobby("moth", 1)
    assert refusal(join(party.invite("table"), party, "player")) == (409, "already_joined")
    assert refusal(join(party.host, party, "table")) == (409, "already_joined")


def test_a_seated_host_becomes_the_table_and_others_need_an_invitation(world):
    party = world.lobby("moth", 2, cards="physical", role="player")
    assert refusal(party.host.post(f"{party.path}start/")) == (409, "no_referee")
    assert refusal(join(party[1], party, "table")) == (403, "forbidden")
    assert part(ok(join(party.host, party, "table"))) == ("table", 0)
    invitation = ok(party.start().host.post(f"{party.path}invitations/", {"role": "table"}), 201)
    assert part(ok(party[1].post("matches/join/", {"code": invitation["code"]}))) == ("table", 1)
    assert party.act(1, "report_turn", card=3)["state"]["active"] == 1


def test_in_the_lobby_it_gives_up_the_seat_or_leaves_altogether(party):
    bao = party.join()
    assert refusal(party.host.delete(seat_path(party, 3))) == (409, "seat_taken")
    ok(party.host.delete(seat_path(party, 2)), 204)
    assert (part(party.view()), part(party.view(bao))) == (("table", None), ("player", 2))
    ok(join(party.host, party, "player"))
    ok(party.host.post(f"{party.path}leave/"), 204)
    match = party.view(bao)
    assert (len(match["seats"]), match["officials"], match["you"]["is_host"]) == (3, [], True)


def test_leaving_in_play_keeps_the_seat_and_the_next_host_keeps_the_score(party):
    bao = party.join()
    ok(party.start().host.post(f"{party.path}leave/"), 204)
    match = party.view(bao)
    assert (match["seats"][2]["left"], match["officials"]) == (True, [])
    assert refusal(party.attempt(None, "report_turn", card=1)) == (403, "forbidden")
    assert part(ok(join(bao, party, "table"))) == ("table", 3)
    assert part(ok(join(party.host, party))) == ("player", 2)
    assert party.act(bao, "report_totals", scores=[1, 2, 9, 4])["result"]["winners"] == [2]


def test_a_player_takes_over_from_a_scorekeeper_whose_phone_died(party, clock):
    bao = party.join()
    party.start()
    assert refusal(bao.post(f"{party.path}host/")) == (409, "host_present")
    clock.advance(21)
    ok(bao.post(f"{party.path}host/"))
    assert "report_turn" in offered(ok(join(bao, party, "table")))

    removal = f"{party.path}remove/"
    by_seat = {"id": party.view(bao)["seats"][2]["id"]}
    assert refusal(bao.post(removal, by_seat)) == (409, "already_started")
    match = ok(bao.post(removal, {"id": party.host.user["id"]}))
    assert [one["user_id"] for one in match["officials"]] == [bao.user["id"]]
    assert part(party.view()) == ("player", 2)


def test_the_match_is_theirs_in_every_record_and_the_rematch_keeps_both_parts(party, tmp_path):
    table = party.start().host
    report(party, "report_turn", card=1)
    report(party, "report_nectar", nectar_by_seat=[[1], [], [5]], skipped_turns=True)
    assert [part(one) for one in table.all("matches/")] == [("table", 2)]
    moth = ok(table.get("me/statistics/?include_unrated=true"))["games"][0]
    assert pick(moth, "game", "matches", "wins") == ("moth", 1, 1)
    assert [row["user_id"] for row in rows(table, "seats")] == [None, None, table.user["id"]]
    outcome = replay(tmp_path, document_of(party))
    assert outcome.status == 0, outcome.text

    for _ in range(2):
        rematch = ok(table.post(f"{party.path}rematch/"))
        assert (part(rematch), len(rematch["seats"])) == (("table", 1), 3)
    assert ok(table.post(f"matches/{rematch['id']}/start/"))["status"] == "playing"


def test_the_admin_is_told_that_a_party_gave_the_verdict(party, clock):
    accusation = judged(party.start(), "report_accusation", "wrong", accuser=0, accused=2)
    case = Case(party, None, accusation).open(party.host)
    dispute = ok(party.host.get(case.path))
    assert (dispute["opener"]["seat"], dispute["can_answer"]) == (0, True)
    page = text_of(Admin().open(case))
    assert "Entered this verdict, and is also the accused" in page
    assert "Also enters the other party's text" in page


def test_they_answer_for_a_named_seat_but_not_for_a_user(party):
    bao = party.join()
    party.start()
    for accuser, can_answer in ((0, True), (3, False)):
        accusation = judged(party, "report_accusation", "caught", accuser=accuser, accused=2)
        opened = party.host.post(f"accusations/{accusation}/disputes/", {"reason": "Outvoted."})
        dispute = ok(opened, 201)
        assert (dispute["opener"]["seat"], dispute["can_answer"]) == (2, can_answer)
        answer = party.host.post(f"disputes/{dispute['id']}/statements/", {"text": "We saw it."})
        assert answer.is_success == can_answer
    assert [one["can_answer"] for one in bao.all("disputes/")] == [True]
