from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.suspension import Refused
from games import referee
from games.disputes import rulings
from games.models import Match
from tests.games.disputes.cases import moth_case
from tests.games.disputes.desk import QUEUE, Admin, text_of
from tests.support.people import DECK, ok
from tests.tournaments.cup import Cup
from tournaments.models import Tournament

LIST = "/admin/tournaments/tournament/"


def test_it_is_found_by_code_name_and_ids_and_nothing_else(world):
    cup, admin = Cup(world, 1, name="Winter cup"), Admin(superuser=True)
    Cup(world, 1, name="League")
    for term in (cup.code.lower(), "winter", cup.id, cup["Olga"].user["id"], cup["Ada"].user["id"]):
        assert [str(one.pk) for one in admin.get(LIST, q=term).context["cl"].result_list] == [
            cup.id
        ]
    assert admin.get(LIST, seed__startswith="a").status_code == 400
    assert admin.client.post(f"{LIST}{cup.id}/change/", {"name": "Mine"}).status_code == 403
    assert Admin().get(f"{LIST}{cup.id}/change/").status_code == 403


def test_its_page_and_those_of_its_matches_and_disputes_lead_to_each_other(world):
    cup, admin = Cup(world, 2, cards="physical", name="<b>Cup"), Admin(superuser=True)
    path = f"{LIST}{cup.id}/change/"
    assert "Open: round 0 of 3" in text_of(admin.get(path))
    cup.add_referee()
    [table] = cup.open_round()
    first, second = cup.names_at(table)
    case = SimpleNamespace(id=cup.dispute(table))
    ok(cup.enter(table, [5, 9]))
    page, match_path = admin.get(path), f"/admin/games/match/{table['match_id']}/change/"
    assert "Provisional: a verdict is disputed." in text_of(page)
    assert f"Note 1 {second} 100.0 1 1 provisional" in text_of(page)
    assert f"finished, disputed {first}, {second} 5, 9" in text_of(page)
    assert match_path in page.text
    assert Tournament.objects.get().seed not in page.text
    for other in (admin.get(match_path), admin.open(case)):
        assert f'<a href="{path}"><bdi>&lt;b&gt;Cup</bdi></a>, round 1, table 1' in other.text
    reviewer = Admin()
    assert "<b>Cup, round 1, table 1" in text_of(reviewer.open(case))
    assert path not in reviewer.open(case).text
    reviewer.rule(case)
    assert f"Note 1 {first} 100.0" in text_of(admin.get(path))
    assert "rovisional" not in admin.get(path).text


def test_its_page_makes_a_constant_number_of_queries(world):
    cup, admin, counts = Cup(world, named="ABCD", table_size=2), Admin(superuser=True), []
    for _ in range(3):
        for table in cup.open_round():
            ok(cup.enter(table, [1, 2]))
        with CaptureQueriesContext(connection) as queries:
            text_of(admin.get(f"{LIST}{cup.id}/change/"))
        counts.append(len(queries))
    assert counts[1] == counts[2]


@pytest.mark.parametrize("withdraws", [False, True])
def test_an_entrant_of_another_table_neither_rules_nor_voids_nor_sees_a_theft(world, withdraws):
    cup = Cup(world, 4, table_size=2, options={"deck": DECK, "catch_seconds": 0})
    cup.add_referee()
    table, other = cup.open_round()
    ok(cup.post("rounds/1/start"))
    thief, accuser = cup.names_at(table)
    ok(cup.at(table, thief, "actions", {"type": "lay", "card": 4}))
    accused = ok(cup.at(table, accuser, "actions", {"type": "accuse", "turn": 1}))
    accusation = accused["state"]["accusation"]["id"]
    verdict = {"type": "verdict", "accusation": accusation, "verdict": "caught"}
    ok(cup.at(table, "Rita", "actions", verdict))
    opened = cup[thief].post(f"accusations/{accusation}/disputes/", {"reason": "No."})
    case, rival = SimpleNamespace(id=ok(opened, 201)["id"]), cup.names_at(other)[0]
    if withdraws:
        ok(cup.post("leave", by=rival), 204)

    insider = Admin(cup[rival], superuser=True)
    assert insider.get(QUEUE).context["cl"].result_count == 0
    assert insider.open(case).status_code == 404
    with pytest.raises(Refused, match="its tournament"):
        rulings.decide(case.id, insider.user, rulings.Ruling("stands", "Mine."), "")
    party = Admin(cup[accuser])
    assert "Hidden: you are in this match or its tournament" in text_of(party.get(QUEUE))
    assert "Hidden from you until the match ends" in text_of(party.open(case))
    assert rulings.TOOK_PART in text_of(party.open(case))
    with pytest.raises(Refused, match="its tournament"):
        rulings.void_match(insider.user, Match.objects.get(pk=table["match_id"]), "Mine.")
    unconcerned = Admin(Cup(world, 1)["Ada"])
    assert "Contradicts the verdict" in text_of(unconcerned.get(QUEUE, server_check="contradicts"))
    assert rulings.TOOK_PART not in text_of(unconcerned.open(case))


def test_the_queue_marks_the_disputes_that_keep_standings_provisional(world):
    cup, admin = Cup(world, 4, table_size=2, cards="physical"), Admin()
    cup.add_referee()
    counted, cancelled = cup.open_round()
    for table in (counted, cancelled):
        cup.dispute(table)
    ok(cup.post("rounds/1/tables/2/cancel"))
    moth_case(world).open()

    def is_provisional():
        return ok(cup["Olga"].get(f"{cup.path}standings/"))["provisional"]

    page = admin.get(QUEUE, tournament="held_up", status="all")
    [dispute] = page.context["cl"].result_list
    assert (str(dispute.match_id), is_provisional()) == (counted["match_id"], True)
    assert text_of(admin.get(QUEUE)).count(f"{cup.view()['name']} round 1") == 1
    assert "holds up the tournament's standings" in text_of(admin.open(dispute))
    admin.rule(dispute, "stands", "none")
    assert is_provisional()  # Or entrants could tell during play that a ruling was made.
    ok(cup.enter(counted, [1, 2]))
    assert not is_provisional()
    assert admin.get(QUEUE, tournament="held_up", status="all").context["cl"].result_count == 0
    assert "holds up" not in text_of(admin.open(dispute))


@pytest.mark.parametrize("end", ["void", "abandoned"])
def test_a_dispute_holds_up_nothing_once_its_table_can_have_no_result(world, end):
    cup, admin = Cup(world, 2, cards="physical"), Admin(superuser=True)
    cup.add_referee()
    [table] = cup.open_round()
    case = SimpleNamespace(id=cup.dispute(table))

    def marks():
        standings = ok(cup["Olga"].get(f"{cup.path}standings/"))
        return {
            standings["provisional"],
            *(row["provisional"] for row in standings["results"]),
            ok(cup["Olga"].get(f"{cup.path}rounds/1/"))["tables"][0]["disputed"],
            bool(admin.get(QUEUE, tournament="held_up").context["cl"].result_count),
            "holds up the tournament's standings" in text_of(admin.open(case)),
        }

    assert marks() == {True}
    if end == "void":
        rulings.void_match(admin.user, Match.objects.get(pk=table["match_id"]), "Rigged.")
    else:
        with referee.locked(table["match_id"]) as sitting:
            sitting.abandon("idle")
    assert cup.match(table)["status"] == end
    assert marks() == {False}
    assert admin.get(QUEUE).context["cl"].result_count == 1  # Its parties still await a ruling.
