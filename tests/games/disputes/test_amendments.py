"""What everyone in a match is shown of rulings and corrections, once it has ended."""

import pytest

from games.disputes import rulings
from games.models import Match
from tests.games.disputes.cases import Case, moth_case
from tests.games.disputes.desk import Admin
from tests.games.disputes.test_rulings import two_disputes
from tests.games.live.listening import Listening, read
from tests.games.rules.physical import tables
from tests.support.people import ok
from tests.tournaments.cup import Cup

pytestmark = pytest.mark.usefixtures("clock")


def amended(match):
    return match["revisions"], match["rulings"]


def changes(match):
    return [(one["cause"], one["scores_before"], one["scores"]) for one in match["revisions"]]


def test_everyone_sees_the_decision_the_remedy_and_the_reason(world, clock):
    case = moth_case(world, players=3).open(reason="For the admin alone.")
    party = case.party
    people = (*party.players, case.referee, party.join(role="spectator"), party.invite("table"))
    played = party.finish_moth()
    assert amended(played) == ([], [])
    clock.advance(60)
    Admin().rule(case, reason="It was a feint.")

    before, at = played["result"]["scores"], "2026-01-31T18:01:00.000Z"
    revision = {
        "revision": 2,
        "cause": "ruling",
        "dispute_id": case.id,
        "reason": "It was a feint.",
        "scores_before": before,
        "scores": [before[0] + 10, *before[1:]],
        "at": at,
    }
    ruling = {
        "dispute_id": case.id,
        "accusation_id": case.accusation,
        "turn": 1,
        "accuser": 1,
        "accused": 0,
        "status": "overturned",
        "final_verdict": "wrong",
        "remedy": "adjust",
        "remedy_status": "applied",
        "revision": 2,
        "decided_at": at,
    }
    for person in people:
        [listed] = person.all("matches/")
        assert amended(party.view(person)) == amended(listed) == ([revision], [ruling])
        assert "admin alone" not in str(listed)


@pytest.mark.parametrize(("status", "verdict"), [("stands", "caught"), ("overturned", "wrong")])
def test_a_ruling_that_changes_no_score_keeps_its_reason_from_bystanders(world, status, verdict):
    case = moth_case(world, players=3).open()
    case.party.finish_moth()
    Admin().rule(case, status, "none", reason="For the parties.")
    match = case.party.view(2)
    [ruling] = match["rulings"]
    assert (ruling["status"], ruling["final_verdict"]) == (status, verdict)
    assert (ruling["remedy_status"], ruling["revision"], match["revisions"]) == (None, None, [])
    last = [case.party[seat].all("me/notices/")[-1] for seat in range(3)]
    assert [(one["type"], one["read"]) for one in last] == [
        ("dispute_decided", False),
        ("dispute_decided", False),
        ("ruling_published", True),
    ]
    assert "For the parties" not in str([match, last])


def test_the_move_that_ends_a_match_and_its_stream_bring_the_waiting_remedies(world, clock):
    first, second = two_disputes(world)
    listener = Listening(first.party, first.party.join(role="spectator"))
    Admin().rule(first, points=[-14, 3], reason="First.")
    clock.advance(1)
    Admin().rule(second, remedy="void", reason="Second.")
    read(listener)
    assert (listener.match["to_be_voided"], amended(listener.match)) == (True, ([], []))

    answer = first.party.finish_moth()
    read(listener)
    assert amended(answer) == amended(listener.match) == amended(first.party.view())
    assert (answer["status"], answer["to_be_voided"]) == ("void", False)
    a, b = answer["revisions"][0]["scores_before"]
    revised = [a - 14, b + 3]
    assert changes(answer) == [("ruling", [a, b], revised), ("ruling", revised, None)]
    assert [one["reason"] for one in answer["revisions"]] == ["First.", "Second."]
    assert [one["revision"] for one in answer["rulings"]] == [2, 3]


def test_an_admins_void_has_its_reason_and_a_dropped_remedy_has_none(world):
    case, admin = moth_case(world).open(), Admin(superuser=True)
    admin.rule(case, reason="For the parties.")
    rulings.void_match(admin.user, Match.objects.get(), "Collusion.")
    match = case.party.view(case.party.join(role="spectator"))
    assert changes(match) == [("admin", None, None)]
    assert match["revisions"][0]["reason"] == "Collusion."
    assert match["rulings"][0]["remedy_status"] == "dropped"
    assert "For the parties" not in str(match)


def test_corrections_say_who_made_them(world):
    cup = Cup(world, 1, named=["Bao"])
    [table] = cup.open_round()
    ok(cup.at(table, "Ada", "start"))
    ok(cup.at(table, "Ada", "actions", {"type": "report_totals", "scores": [9, 3]}))
    answer = ok(cup.at(table, "Ada", "actions", {"type": "correct_totals", "scores": [8, 3]}))
    assert changes(answer) == [("table", [9, 3], [8, 3])]
    ok(cup.enter(table, [3, 8]))
    ok(cup.post("rounds/1/tables/1/cancel"))
    assert changes(cup.match(table, "Ada"))[1:] == [
        ("organiser", [8, 3], [3, 8]),
        ("organiser", [3, 8], None),
    ]


def test_each_reader_is_told_whose_statement_they_would_send(world):
    case = moth_case(world).open(0)
    readers = (*case.party.players, case.referee)
    assert [ok(one.get(case.path))["answers_as"] for one in readers] == [
        None,
        "respondent",
        "referee",
    ]
    party = tables.moth(world)
    case = Case(party, None, tables.judged(party, "report_accusation", "wrong", 1, 0))
    assert ok(case.attempt(party.host), 201)["answers_as"] == "table"
