import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Match, Seat
from tests.games.disputes.cases import Case, banana_case, moth_case, refereed
from tests.support.people import ok, refusal

AWKWARD = '=1+1, "quoted"\n<script>alert(1)</script> سلام 🍌'


def test_one_party_opens_and_the_other_answers(world, clock):
    case = moth_case(world).open(0, reason=AWKWARD)
    opened = case.read(1)
    assert (opened["status"], opened["reason"], opened["statement"]) == ("open", AWKWARD, None)
    assert opened["opener"] == {"seat": 0, "name": "Ada", "display_name": "Ada"}
    assert opened["respondent"]["seat"] == 1
    assert (opened["can_answer"], case.read(0)["can_answer"]) == (True, False)

    answered = ok(case.party[1].post(f"{case.path}statements/", {"text": " I saw it. "}), 201)
    assert (answered["statement"], answered["can_answer"]) == ("I saw it.", False)
    assert case.party[0].all("disputes/") == case.party[1].all("disputes/") == [answered]


def test_only_the_parties_may_open_and_only_the_referee_reads_too(world):
    case = moth_case(world, players=3)
    others = (case.party[2], case.referee, case.party.join(role="spectator"))
    others += (case.party.invite("table"),)
    for bystander in others:
        assert refusal(case.attempt(bystander)) == (403, "forbidden")
    assert refusal(case.attempt(0, seat=1)) == (403, "forbidden")
    stranger = world.guest()
    assert refusal(case.attempt(stranger)) == (404, "not_found")
    case.open(1)
    assert ok(case.referee.get(case.path))["is_your_verdict"]
    for other in {*others, stranger} - {case.referee}:
        assert other.all("disputes/") == []
        assert refusal(other.get(case.path)) == (404, "not_found")
        assert refusal(other.post(f"{case.path}statements/", {"text": "x"})) == (404, "not_found")


def test_one_dispute_and_one_statement(world):
    case = moth_case(world).open(0)
    assert refusal(case.attempt(0)) == refusal(case.attempt(1)) == (409, "already_disputed")
    statements = f"{case.path}statements/"
    assert refusal(case.party[0].post(statements, {"text": "More."})) == (403, "forbidden")
    ok(case.party[1].post(statements, {"text": "First."}), 201)
    assert refusal(case.party[1].post(statements, {"text": "Again."})) == (409, "already_answered")
    assert case.read()["statement"] == "First."


def test_a_pending_or_lapsed_accusation_has_nothing_to_dispute(world, clock):
    party, referee = refereed(world, "banana", 4)
    party.act(0, "flip")
    party.act(0, "accuse_talking", target=1)
    case = Case(party, referee, party.host.all(f"{party.path}accusations/")[0]["id"])
    assert refusal(case.attempt(1)) == (409, "no_verdict")
    clock.advance(31)
    assert refusal(case.attempt(1)) == (409, "no_verdict")
    assert party.host.all(f"{party.path}accusations/")[0]["verdict"] == "lapsed"


def test_the_window_closes_24_hours_after_the_match(world, clock):
    in_time, late = moth_case(world), moth_case(world)
    clock.advance(100)
    in_time.party.finish_moth(), late.party.finish_moth()
    clock.advance(24 * 3600)
    in_time.open()
    clock.advance(0.001)
    assert refusal(late.attempt(0)) == (409, "too_late")
    ok(in_time.party[1].post(f"{in_time.path}statements/", {"text": "Still heard."}), 201)


@pytest.mark.parametrize("reason", ["", "  \n", "\u200b", "a\x00b", "x" * 4001, 7, None])
def test_a_bad_reason_is_refused_by_name(world, reason):
    answer = moth_case(world).attempt(0, reason)
    assert refusal(answer) == (400, "invalid")
    assert list(answer.json()["errors"]) == ["reason"]


def test_a_table_speaks_only_for_a_seat_without_a_user(world):
    case = moth_case(world)
    table = case.party.invite("table")
    Seat.objects.filter(match=case.party.id, number=1).update(user=None)
    assert refusal(case.attempt(table, seat=0)) == (403, "forbidden")
    case.open(0)
    assert (ok(table.get(case.path))["can_answer"], case.read(0)["can_answer"]) == (True, False)
    assert ok(table.post(f"{case.path}statements/", {"text": "Bao saw it."}), 201)["statement"]


def test_every_change_moves_the_match_for_exports_and_tells_the_match_nothing(world, clock):
    case = moth_case(world)
    seq, times = case.party.view()["seq"], [Match.objects.get().updated_at]
    for change in (case.open, lambda: case.party[1].post(f"{case.path}statements/", {"text": "x"})):
        clock.advance(1)
        change()
        times.append(Match.objects.get().updated_at)
    assert times[0] < times[1] < times[2]
    assert case.party.view()["seq"] == seq


def test_the_list_is_filtered_and_paged_in_constant_queries(world, clock):
    first = banana_case(world, "wrong").open(0)
    party, ids = first.party, [first.id]

    def queries():
        with CaptureQueriesContext(connection) as made:
            ok(party[0].get("disputes/", headers={"Accept-Encoding": "identity"}))
        return len(made)

    few = queries()
    for target in (2, 3):
        clock.advance(1)
        party.act(0, "accuse_talking", target=target)
        accusation = party.host.all(f"{party.path}accusations/")[-1]["id"]
        party.act(first.referee, "verdict", accusation=accusation, verdict="wrong")
        ids.append(Case(party, first.referee, accusation).open(0).id)
    assert queries() == few
    assert [one["id"] for one in party[0].all("disputes/?limit=2")] == ids[::-1]
    assert len(party[0].all(f"disputes/?status=open&match_id={party.id}")) == 3
    assert party[0].all("disputes/?status=stands") == []
    assert party[0].all(f"disputes/?match_id={first.id}") == []


@pytest.mark.parametrize("blank", ["", " \n ", "\u200b"])
def test_a_blank_text_is_refused_in_the_same_words_however_it_is_blank(world, blank):
    refused = moth_case(world).attempt(0, reason=blank).json()
    assert refused["errors"] == {"reason": ["Give at least one visible character."]}
