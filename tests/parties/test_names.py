"""A namesake is the same `Sara (2)` all evening, and a party's code is read as typed."""

from tests.parties.evening import Evening
from tests.privacy.support import guest
from tests.support.people import ok


def with_saras(world, *keys):
    evening = Evening(world, 1)
    evening.people |= {key: guest(world, "Sara") for key in keys}
    return evening


def shown(evening, rows):
    keys = {person.user["id"]: key for key, person in evening.people.items()}
    return {keys.get(row["user_id"], "named"): row["display_name"] for row in rows}


def test_a_number_lasts_through_turned_tables_sitting_out_and_going_home(world):
    evening = with_saras(world, "first", "second", "third")
    evening.join("first"), evening.join("second")
    due = {"Ada": "Ada", "first": "Sara", "second": "Sara (2)"}
    for _ in range(3):
        assert shown(evening, evening.play("moth")["seats"]) == due
    ok(evening.post("first", "leave"), 204)
    ok(evening.post("second", "me", {"sits_out": True}))
    lobby = evening.open("moth")
    ok(evening["third"].post("matches/join/", {"code": lobby["code"]}))
    ok(evening.post("second", "me", {"sits_out": False}))
    here = {"Ada": "Ada", "second": "Sara (2)", "third": "Sara (3)"}
    party = evening.view()
    assert shown(evening, evening.match()["seats"]) == shown(evening, party["members"]) == here
    assert shown(evening, party["standings"]) == due
    events = evening["Ada"].all(f"matches/{lobby['id']}/events/")
    assert [event["data"]["display_name"] for event in events[-2:]] == ["Sara (3)", "Sara (2)"]
    assert shown(evening, evening.join("first")["members"]) == here | due


def test_whoever_leaves_without_having_played_frees_their_name(world):
    evening = with_saras(world, "first", "second")
    evening.join("first")
    ok(evening.post("first", "leave"), 204)
    assert shown(evening, evening.join("second")["members"])["second"] == "Sara"


def test_namesakes_without_a_phone_keep_their_own_points(world):
    evening = with_saras(world, "watching", "late")
    evening.join("watching", role="spectator")
    lobby = evening.open("moth", cards="physical")
    for _ in range(2):
        ok(evening.at(lobby, "Ada", "seats", {"name": "Sara"}), 201)
    points = {"Ada": 3, "Sara (2)": 1, "Sara (3)": 5}
    for _ in range(3):
        match = evening.start(evening.open("moth", cards="physical"))
        nectar = [[points[seat["display_name"]]] for seat in match["seats"]]
        ok(evening.at(match, "Ada", "actions", {"type": "report_nectar", "nectar_by_seat": nectar}))
    party = evening.join("late")
    rows = [(row["display_name"], row["points"]) for row in party["standings"]]
    assert rows == [("Sara (3)", 300), ("Ada", 150), ("Sara (2)", 0)]
    assert shown(evening, party["members"])["late"] == "Sara (4)"


def test_no_number_gives_away_a_deleted_user_who_had_gone_home(world):
    evening = with_saras(world, "first", "second")
    evening.join("first"), evening.join("second")
    evening.play("moth")
    ok(evening.post("first", "leave"), 204)
    joining = {"code": evening.code}
    assert "Sara (2)" in evening["second"].post("parties/join/", joining, key="k").text
    [own] = ok(evening["first"].get("me/data/"))["parties"]
    assert (own["party_id"], own["name_number"], own["membership"]) == (evening.id, 1, None)

    ok(evening["first"].delete("me/"), 204)
    assert evening.changes_told("Ada")[-1] == "changed"
    repeat = ok(evening["second"].post("parties/join/", joining, key="k"))
    for party in (repeat, evening.view()):
        for rows in (party["members"], party["standings"]):
            assert shown(evening, rows) == {"Ada": "Ada", "second": "Sara"}


def test_a_pasted_link_joins(world):
    evening = Evening(world, 1)
    link = f"https://example.org/join/{evening.code}?utm_source={'x' * 100}"
    assert ok(evening["Bao"].post("parties/join/", {"code": link}))["id"] == evening.id
