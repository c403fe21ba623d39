"""A referee or a table reads and answers a dispute of their own verdict."""

import csv
import io
from uuid import UUID

import pytest

from apikit.models import StoredAnswer
from games.disputes import selectors
from games.disputes.models import Dispute
from tests.games.disputes.cases import Case, judged_on_a_screen, moth_case, pay
from tests.games.disputes.desk import Admin, text_of
from tests.games.rules.physical import tables
from tests.support.people import ok, refusal

WORDS = "I saw <b>two</b> cards go."


def state(case, person, text=WORDS, **options):
    return person.post(f"{case.path}statements/", {"text": text}, **options)


def told(person, type):
    return [one["data"] for one in person.all("me/notices/?unread=true") if one["type"] == type]


@pytest.mark.parametrize("has_left", [False, True])
def test_the_referee_answers_once_and_the_parties_and_the_admin_read_it(world, has_left):
    case, admin = moth_case(world), Admin()
    rui, party = case.referee, case.party
    if has_left:
        ok(rui.post(f"{party.path}leave/"), 204)
    case.open()
    assert [one["dispute_id"] for one in told(rui, "dispute_opened")] == [case.id]
    [seen] = rui.all("disputes/?your_verdicts=true")
    assert (seen["is_your_verdict"], seen["can_answer"]) == (True, True)
    assert party[0].all("disputes/?your_verdicts=true") == []

    unread_form = admin.fill(case)
    answered = ok(state(case, rui), 201)
    assert (answered["statement"], answered["can_answer"]) == (None, False)
    assert refusal(state(case, rui)) == (409, "already_answered")
    assert [case.read(seat)["referee_statement"] for seat in (0, 1)] == [WORDS] * 2
    assert [one["dispute_id"] for one in told(party[0], "dispute_answered")] == [case.id]
    assert ok(state(case, party[1], "So did I."), 201)["referee_statement"] == WORDS
    assert "Nothing was decided" in text_of(admin.send(case, unread_form, "confirm"))
    assert f"The referee answers {WORDS}" in text_of(admin.open(case))

    admin.rule(case)
    assert [one["status"] for one in told(rui, "dispute_decided")] == ["overturned"]
    assert ok(rui.get(case.path))["decision"]["adjustments"] is None


def test_a_decided_dispute_takes_no_statement_and_a_later_referee_reads_nothing(world):
    case = moth_case(world).open()
    ok(case.referee.post(f"{case.party.path}leave/"), 204)
    successor = case.party.invite("referee")
    assert (successor.get(case.path).status_code, successor.all("disputes/")) == (404, [])
    Admin().rule(case)
    assert refusal(state(case, case.referee)) == (409, "already_decided")


def test_a_dispute_that_an_earlier_release_stored_stays_with_its_parties(world):
    case = moth_case(world).open()
    Dispute.objects.update(referee_may_read=Dispute._meta.get_field("referee_may_read").db_default)
    assert refusal(case.referee.get(case.path)) == refusal(state(case, case.referee))
    assert refusal(case.referee.get(case.path)) == (404, "not_found")
    Admin().rule(case)
    assert ["status" in one for one in told(case.referee, "dispute_decided")] == [False]


def test_a_table_that_judged_virtual_cards_learns_nothing_during_play(world):
    case = judged_on_a_screen(world)
    table = case.referee
    pay(case.party)
    assert (table.get(case.path).status_code, state(case, table).status_code) == (404, 404)
    Admin().rule(case)
    assert ["status" in one for one in told(table, "dispute_decided")] == [False]
    assert table.all("disputes/") == ok(table.get("me/data/"))["disputes"] == []
    [row] = csv.DictReader(io.StringIO(table.get("exports/disputes.csv").text))
    assert (row["status"], row["reason"]) == ("open", "")


def test_a_table_that_judged_virtual_cards_answers_after_the_end(world):
    case = judged_on_a_screen(world)
    table, other = case.referee, case.party.invite("table")
    pay(case.party)
    case.party.finish_moth()
    [seen] = table.all("disputes/?your_verdicts=true")
    assert (seen["is_your_verdict"], seen["answers_as"]) == (True, "referee")
    assert ok(state(case, table), 201)["referee_statement"] == WORDS
    assert refusal(state(case, table)) == (409, "already_answered")
    assert (other.get(case.path).status_code, other.all("disputes/")) == (404, [])
    Admin().rule(case)
    assert [one["status"] for one in told(table, "dispute_decided")] == ["overturned"]


def test_the_query_and_the_loaded_row_agree_on_when_a_judge_reads(world):
    def reported():
        party = tables.moth(world)
        verdict = tables.judged(party, "report_accusation", "caught", 1, 0)
        return Case(party, party.host, verdict).open(party.host)

    def reads(case):
        judge, row = UUID(case.referee.user["id"]), selectors.with_parties().filter(pk=case.id)
        by_query = row.filter(selectors.open_to_judge(judge)).exists()
        assert by_query == (selectors.reading_judge(row.get()) == judge)
        return by_query

    on_a_screen = judged_on_a_screen(world)
    cases = (moth_case(world).open(), reported(), on_a_screen)
    assert [reads(case) for case in cases] == [True, True, False]
    pay(on_a_screen.party)
    on_a_screen.party.finish_moth()
    assert reads(on_a_screen)
    Dispute.objects.update(referee_may_read=False)
    assert not any(reads(case) for case in cases)


def test_a_scorekeeper_answers_for_its_verdict_unless_it_speaks_for_a_party(world):
    party, ada, bao = tables.moth(world), world.guest(), world.guest()
    table = party.host
    case = Case(party, table, tables.judged(party, "report_accusation", "caught", 1, 0))
    ok(tables.claim(bao, tables.claim_code(party, 1)))
    case.open(table)
    assert ok(table.get(case.path))["answers_as"] is None
    assert refusal(state(case, table)) == (403, "forbidden")

    ok(tables.claim(ada, tables.claim_code(party, 0)))
    assert ok(table.get(case.path))["answers_as"] == "referee"
    answered = ok(state(case, table), 201)
    assert (answered["statement"], answered["referee_statement"]) == (None, WORDS)
    assert [one["dispute_id"] for one in told(ada, "dispute_answered")] == [case.id]
    assert f"The table answers {WORDS}" in text_of(Admin().open(case))
    assert table.delete("me/").is_success
    assert ok(bao.get(case.path))["referee_statement"] == "[deleted]"


@pytest.mark.parametrize("has_left", [False, True])
def test_the_statement_is_exported_downloaded_and_erased_with_its_author(world, has_left):
    case = moth_case(world, players=3).open()
    rui, party = case.referee, case.party
    ok(state(case, rui), 201)
    ok(state(case, party[1], "So did I.", key="once"), 201)

    def exported(person):
        [row] = csv.DictReader(io.StringIO(person.get("exports/disputes.csv").text))
        return row["referee_statement"]

    assert [exported(one) for one in (party[0], rui, party[2])] == [WORDS, WORDS, ""]
    if has_left:
        ok(rui.post(f"{party.path}leave/"), 204)
    assert [one["referee_statement"] for one in ok(rui.get("me/data/"))["disputes"]] == [WORDS]
    assert rui.delete("me/").is_success
    after = case.read()
    assert (after["referee_statement"], after["statement"]) == ("[deleted]", "So did I.")
    assert not StoredAnswer.objects.filter(body__contains="cards go").exists()
    assert ok(state(case, party[1], "So did I.", key="once"), 201)["statement"] == "So did I."
