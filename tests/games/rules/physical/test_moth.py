import pytest

from games import referee
from games.models import Accusation, Turn
from tests.games.rules.physical.tables import judged, moth, offered, refused, report
from tests.support.people import ok, refusal


def rows(party):
    turns = Turn.objects.filter(match=party.id).order_by("number")
    return list(turns.values_list("seat__number", "card", "nectar_count", "caught", "points"))


def test_a_table_reports_each_turn_and_the_count(world):
    party = moth(world, ages=(40, 9, 12))
    assert party.view()["state"]["active"] == 1
    report(party, "report_turn", card=2, nectar=[5, 3])
    judged(party, "report_accusation", "caught", accuser=0, accused=2)
    report(party, "report_turn", card=4)
    judged(party, "report_accusation", "wrong", accuser=1, accused=0)
    state = report(party, "report_turn", card=3, seat=0, turn=3)["state"]
    assert (state["active"], state["nectar_sizes"], state["max_garden"]) == (1, [3, 2, 0], 34)

    match = report(party, "report_nectar", nectar_by_seat=[[2, 3, 5], [3, 5], []])
    assert (match["status"], match["rated"]) == ("finished", False)
    assert match["result"] == {"scores": [10, 8, 0], "winners": [0], "revision": 1}
    assert rows(party) == [(1, 2, 2, False, 8), (2, 4, 0, True, 0), (0, 3, 3, False, None)]
    assert party.host.all(f"{party.path}turns/") == match["state"]["turns"]
    assert party.events(type="moth_sheet_changed")[-1]["data"]["state"] == match["state"]


def test_a_table_may_report_only_accusations_and_nectar(world):
    party = moth(world)
    judged(party, "report_accusation", "caught", accuser=0, accused=2)
    judged(party, "report_accusation", "wrong", accuser=1, accused=2)
    match = report(party, "report_nectar", nectar_by_seat=[[5, 5], [1], [4, 4, 2]])
    assert match["result"]["winners"] == [0, 2]
    assert rows(party) == [(2, None, 0, True, 0), (2, None, None, False, None)]
    assert list(Accusation.objects.order_by("number").values_list("turn_number", "guilty")) == [
        (1, None),
        (2, None),
    ]


def test_a_table_may_lose_track_and_go_on(world):
    party = moth(world)
    report(party, "report_turn", card=1)
    code, detail = refused(party, "report_turn", card=1, seat=0)
    assert (code, "seat 1" in detail) == ("out_of_turn", True)
    assert refused(party, "report_accusation", accuser=1, accused=2)[0] == "out_of_turn"
    assert report(party, "report_turn", card=1, seat=0, skipped_turns=True)["state"]["active"] == 1
    assert refused(party, "report_nectar", nectar_by_seat=[[1], [], []])[0] == "nectar_mismatch"
    assert report(party, "report_nectar", nectar_by_seat=[[1, 2], [3], [4]])["result"]


def test_deals_add_up_and_the_start_moves_on(world):
    party = moth(world, 2, deals=2)
    report(party, "report_turn", card=5)
    state = report(party, "report_nectar", nectar_by_seat=[[5] * 5, []])["state"]
    assert (state["deal"], state["turn"], state["active"], state["banked"]) == (2, 2, 1, [25, 0])
    match = report(party, "report_nectar", nectar_by_seat=[[1], [5] * 10])
    assert match["result"]["scores"] == [26, 50]


def test_the_deal_can_only_be_counted_once_the_garden_is_empty(world):
    party = moth(world, 6)
    for card in (5, 5, 5, 4):
        report(party, "report_turn", card=card)
    assert refused(party, "report_turn", card=3, nectar_count=2)[0] == "garden_too_small"
    match = report(party, "report_turn", card=3)
    assert (match["state"]["phase"], match["state"]["turns"][-1]["nectar_count"]) == ("count", 1)
    assert refused(party, "report_turn", card=1)[0] == "wrong_phase"


@pytest.mark.parametrize(
    ("action", "code", "words"),
    [
        ({"type": "report_turn", "card": 6}, "invalid", "card"),
        ({"type": "report_turn", "card": 2, "nectar_count": 3}, "nectar_mismatch", "laid 2"),
        ({"card": 2, "nectar": [1], "nectar_count": 2}, "nectar_mismatch", "disagree"),
        ({"card": 5, "nectar": [5] * 5}, "too_many_copies", "value 5, and this would make 11"),
        ({"card": 1, "seat": 3}, "bad_seat", "no seat 3"),
        ({"card": 1, "turn": 1}, "stale", "not being played"),
        ({"type": "report_accusation", "accuser": 1, "accused": 1}, "bad_seat", "themselves"),
        ({"type": "report_accusation", "accuser": 7, "accused": 1}, "bad_seat", "no seat 7"),
        ({"nectar_by_seat": [[6], [], []]}, "invalid", "nectar_by_seat"),
        ({"nectar_by_seat": [[5] * 4 + [1], []]}, "nectar_mismatch", "each of the 3 seats"),
        ({"nectar_by_seat": [[5] * 4, [], []]}, "nectar_mismatch", "seat 0 5 nectar"),
        ({"nectar_by_seat": [[5] * 4 + [1], [2], []]}, "nectar_mismatch", "seat 1 0 nectar"),
        ({"nectar_by_seat": [[5] * 5, [], []]}, "nectar_mismatch", "seat 0 a 1"),
        (
            {"nectar_by_seat": [[5] * 4 + [1], [5] * 6, []], "skipped_turns": True},
            "too_many_copies",
            "make 11",
        ),
        (
            {"nectar_by_seat": [[5] * 4 + [1], [2, 3, 4] * 10, [1]], "skipped_turns": True},
            "garden_too_small",
            "at most 35 card(s) to give, not 36",
        ),
        ({"type": "lay", "card": 1}, "invalid", "type"),
    ],
)
def test_an_impossible_report_is_refused_with_the_reason(world, action, code, words):
    party = moth(world)
    report(party, "report_turn", card=5, nectar=[5, 5, 5, 5, 1])
    usual = "report_nectar" if "nectar_by_seat" in action else "report_turn"
    found, detail = refused(party, **{"type": usual, **action})
    assert found == code
    assert words in detail


def test_a_caught_cheat_takes_nothing_and_is_not_accused_again(world):
    party = moth(world)
    report(party, "report_turn", card=1)
    judged(party, "report_accusation", "caught", accuser=0, accused=1)
    assert refused(party, "report_accusation", accuser=2, accused=1)[0] == "already_accused"
    assert refused(party, "report_turn", card=2, nectar=[1, 1])[0] == "nectar_mismatch"


def test_only_the_table_reports_and_only_the_judge_decides(world):
    party = moth(world, judge="referee")
    watcher = party.join(role="spectator")
    for who in (watcher, party.referee):
        assert refusal(party.attempt(who, "report_turn", card=1)) == (403, "forbidden")
    assert party.view(watcher)["legal_actions"] == []
    match = report(party, "report_accusation", accuser=1, accused=0)
    verdict = {"accusation": match["state"]["accusation"]["id"], "verdict": "caught"}
    assert refusal(party.attempt(None, "verdict", **verdict)) == (403, "forbidden")
    assert refused(party, "report_turn", card=1)[0] == "wrong_phase"
    assert party.act(party.referee, "verdict", **verdict)["state"]["caught"]


def test_without_a_turn_clock_nothing_is_timed(world, clock):
    party = moth(world)
    assert party.view()["deadline"] is None
    match = report(party, "report_accusation", accuser=1, accused=0)
    clock.advance(1800)
    referee.catch_up(party.id)
    assert (match["deadline"], party.view()["state"]) == (None, match["state"])


def test_the_turn_clock_only_says_that_it_ran_out(world, clock):
    party = moth(world, turn_clock=True, turn_seconds=20)
    before = party.view()
    assert before["deadline"] == "2026-01-31T18:00:20.000Z"
    for _ in range(2):
        clock.advance(20)
        referee.catch_up(party.id)
    match = party.view()
    assert (match["deadline"], match["state"]) == (None, before["state"] | {"time_up": True})
    assert len(party.events(type="time_ran_out")) == 1
    match = report(party, "report_turn", card=1)
    assert (match["deadline"], match["state"]["time_up"]) == ("2026-01-31T18:01:00.000Z", False)


def test_an_accusation_lapses_at_no_cost_and_a_pause_holds_that_off(world, clock):
    party = moth(world, judge="referee", verdict_seconds=10)
    report(party, "report_accusation", accuser=1, accused=0)
    party.act(party.referee, "pause")
    assert offered(party.view()) == ["resume"]  # It is the host.
    clock.advance(60)
    assert party.act(party.referee, "resume")["deadline"] == "2026-01-31T18:01:10.000Z"
    clock.advance(10)
    state = report(party, "report_turn", card=3)["state"]
    assert (state["nectar_sizes"], state["max_garden"]) == ([3, 0, 0], 32)
    listed = ok(party.host.get(f"{party.path}accusations/"))["results"]
    assert [one["verdict"] for one in listed] == ["lapsed"]
