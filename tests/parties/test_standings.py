from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import referee
from tests.games.disputes.desk import Admin, text_of
from tests.parties.evening import Evening
from tests.privacy.support import guest
from tests.support.people import ok


def test_they_add_up_over_both_games_and_keep_who_went_home(world):
    evening = Evening(world, 4)
    evening.score({"Ada": 1, "Bao": 5, "Cyrus": 3, "Dilek": 3})
    evening.join("Emeka")
    evening.play("banana", options={"rounds": 1})  # Nobody guesses, so Ada, the doctor, wins.
    ok(evening.post("Bao", "leave"), 204)
    evening.start(evening.open("moth"))
    assert evening.standings() == [
        ("Bao", 1, 137.5, 2, 1),
        ("Ada", 2, 100, 2, 1),
        ("Cyrus", 3, 87.5, 2, 0),
        ("Dilek", 3, 87.5, 2, 0),
        ("Emeka", 5, 37.5, 1, 0),
    ]


def test_they_follow_a_correction_a_ruling_and_a_voiding(world):
    evening = Evening(world, 2)
    match = evening.score({"Ada": 1, "Bao": 5})
    evening.join("Cyrus")
    correction = {"type": "correct_nectar", "deal": 1, "nectar_by_seat": [[5], [5]]}
    ok(evening.at(match, "Ada", "actions", correction))
    assert evening.standings() == [("Ada", 1, 50, 1, 1), ("Bao", 1, 50, 1, 1)]
    evening.open("moth")
    with referee.locked(match["id"]) as sitting:
        sitting.revise((9, 5), "Overturned.")
    assert evening.standings() == [("Ada", 1, 100, 1, 1), ("Bao", 2, 0, 1, 0)]
    with referee.locked(match["id"]) as sitting:
        sitting.void("Annulled.")
    assert evening.standings() == []
    assert [evening.changes_told(name).count("standings") for name in ("Bao", "Cyrus")] == [0, 3]


def test_a_named_seat_has_a_row_until_it_is_claimed_and_a_bot_has_none(world):
    evening = Evening(world, 1)
    ok(evening.at(evening.open("moth", cards="physical"), "Ada", "seats", {"name": "Gran"}), 201)
    match = evening.score({"Ada": 1, "Gran": 5})
    assert [row["user_id"] for row in evening.view()["standings"]] == [None, evening.id_of("Ada")]
    claim = ok(evening.at(match, "Ada", f"seats/{match['seats'][1]['id']}/claims"), 201)
    ok(evening["Bao"].post("matches/claim/", {"code": claim["code"]}))
    assert evening.standings("Bao") == [("Bao", 1, 100, 1, 1), ("Ada", 2, 0, 1, 0)]
    ok(evening.at(evening.open("moth"), "Ada", "bots"))
    evening.play("moth")
    assert sorted(row[0] for row in evening.standings()) == ["Ada", "Bao"]


def test_reading_a_party_takes_no_query_for_each_match(world, clock):
    evening, counts = Evening(world, 2), set()
    for _ in range(3):
        evening.play("moth")
        with CaptureQueriesContext(connection) as queries:
            evening.view("Bao")
        counts.add(len(queries))
    assert len(counts) == 1


def test_a_deleted_host_leaves_no_trace_and_the_others_keep_their_points(world):
    evening = Evening(world, 1, name="At Ada's")
    evening.people["Bao"] = guest(world, "Bao")
    ada, joining = evening.id_of("Ada"), {"code": evening.code}
    evening.join("Bao"), evening.join("Cyrus")
    evening.score({"Ada": 5, "Bao": 3, "Cyrus": 1})
    evening.open("moth")
    assert ada in evening["Bao"].post("parties/join/", joining, key="k").text
    [own] = ok(evening["Ada"].get("me/data/"))["parties"]
    assert (own["name_you_gave"], own["membership"]["party"]) == ("At Ada's", evening.view())

    ok(evening["Ada"].delete("me/"), 204)
    assert evening.standings("Bao") == [("Bao", 1, 50, 1, 0), ("Cyrus", 2, 0, 1, 0)]
    host = evening.host("Bao")
    assert evening.match(host)["you"]["is_host"]
    repeat = evening["Bao"].post("parties/join/", joining, key="k")
    assert repeat.headers["Idempotent-Replayed"]
    for answer in (repeat, evening.post(host, "matches", {"game": "moth"})):
        assert (answer.is_success, ada in answer.text, "Ada" in answer.text) == (True, False, False)


def test_an_admin_reads_a_party_and_its_names_stay_text(world):
    evening = Evening(world, 1)
    evening.join("<b>Bao</b>")
    match = evening.score({"Ada": 1, "<b>Bao</b>": 5})
    page = Admin(superuser=True).client.get(f"/admin/parties/party/{evening.id}/change/")
    assert b"<b>Bao" not in page.content
    assert all(text in text_of(page) for text in (match["code"], "100.0"))
