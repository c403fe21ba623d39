"""A table that has only each player's points."""

import pytest

from tests.games.disputes.cases import Case
from tests.games.disputes.desk import Admin
from tests.games.rules.physical.tables import (
    assert_replays,
    banana,
    judged,
    moth,
    offered,
    patient,
    refused,
    report,
    run_sand,
)
from tests.scoring.documents.support import document_of, replay


@pytest.mark.parametrize(
    ("game", "scores", "winners", "corrected", "new_winners"),
    [
        (moth, [21, 17, 30], [2], [31, 17, 30], [0]),
        (banana, [3, 0, 2, 1], [0], [3, 0, 4, 0], [1, 2, 3]),
    ],
)
def test_totals_end_a_match_and_can_be_corrected(
    world, clock, tmp_path, game, scores, winners, corrected, new_winners
):
    party = game(world)
    assert refused(party, "correct_totals", scores=scores)[0] == "not_correctable"
    assert refused(party, "report_totals", party.join(role="spectator"), scores=scores)[0] == (
        "forbidden"
    )
    match = report(party, "report_totals", scores=scores)
    assert match["result"] == {"scores": scores, "winners": winners, "revision": 1}
    assert (match["state"]["totals"], offered(match)) == (scores, ["correct_totals"])
    assert refused(party, "report_totals", scores=scores)[0] == "wrong_phase"

    match = report(party, "correct_totals", scores=corrected)
    assert match["result"] == {"scores": corrected, "winners": new_winners, "revision": 2}
    told = party.events(type="totals_reported")[-1]["data"]
    assert told == {"scores": corrected, "before": scores}
    outcome = replay(tmp_path, document_of(party))
    assert outcome.status == 0, outcome.text
    clock.advance(15 * 60)
    assert refused(party, "correct_totals", scores=scores)[0] == "too_late"


def test_moth_takes_a_deals_points_and_then_the_totals(world):
    party = moth(world, 2, deals=3)
    state = report(party, "report_nectar", scores=[12, 0])["state"]
    assert (state["deal"], state["banked"]) == (2, [12, 0])
    assert state["counted"] == [{"deal": 1, "nectar_by_seat": [[], []], "scores": [12, 0]}]
    report(party, "correct_nectar", deal=1, nectar_by_seat=[[5], [1]])
    assert report(party, "correct_nectar", deal=1, scores=[10, 4])["state"]["banked"] == [10, 4]
    report(party, "report_turn", card=2, nectar=[5, 4])
    for scores, word in (([10, 12], "at least 13"), ([150, 165], "at most 314"), ([9], "each")):
        code, detail = refused(party, "report_totals", scores=scores)
        assert (code, word in detail) == ("totals_mismatch", True), detail
    assert report(party, "report_totals", scores=[40, 13])["result"]["winners"] == [0]
    assert report(party, "correct_nectar", deal=1, scores=[1, 1])["result"]["scores"] == [40, 13]
    assert_replays(party)


def test_a_deals_points_are_checked(world):
    party = moth(world, 2)
    report(party, "report_turn", card=3)
    for scores in ([2, 9], [100, 48], [], [5, 5, 5]):
        assert refused(party, "report_nectar", scores=scores)[0] == "totals_mismatch"
    for fields in ({}, {"scores": [3, 0], "nectar_by_seat": [[1] * 3, []]}, {"scores": [3, -1]}):
        assert refused(party, "report_nectar", **fields)[0] == "invalid"
    assert report(party, "report_nectar", scores=[3, 9])["result"]["scores"] == [3, 9]


def test_bananas_totals_must_be_possible_after_the_scored_rounds(world):
    party = banana(world, 5, rounds=2)
    run_sand(party)
    cards = [patient(1, 1, {0: 1}), patient(2, 2, {3: 2}), patient(3, 3), patient(4, 4)]
    assert report(party, "report_cards", patients=cards)["state"]["scores"] == [2, 0, 0, 1, 0]
    report(party, "flip_hourglass")
    for scores, word in (
        ([2, 1, 0, 0, 0], "at least 1"),
        ([3, 0, 0, 1, 0], "2 points at a time"),
        ([12, 0, 0, 1, 0], "at most 10"),
        ([2, 7, 0, 7, 0], "at most 13"),
    ):
        code, detail = refused(party, "report_totals", scores=scores)
        assert (code, word in detail) == ("totals_mismatch", True), detail
    match = report(party, "report_totals", scores=[10, 0, 0, 13, 0])
    assert (match["deadline"], match["state"]["patients_score"]) == (None, 13)
    assert refused(party, "reset_hourglass")[0] == "not_correctable"


def test_totals_wait_for_a_verdict_and_a_ruling_adjusts_them(world, clock):
    party, admin = moth(world), Admin()
    accusation = report(party, "report_accusation", accuser=1, accused=0)["state"]["accusation"]
    assert refused(party, "report_totals", scores=[5, 6, 7])[0] == "wrong_phase"
    report(party, "verdict", accusation=accusation["id"], verdict="caught")
    report(party, "report_totals", scores=[5, 6, 7])
    assert [turn["caught"] for turn in party.host.all(f"{party.path}turns/")] == [True]
    admin.rule(Case(party, None, accusation["id"]).open(party.host))
    assert report(party, "correct_totals", scores=[4, 6, 7])["result"]["scores"] == [13, 6, 7]


def test_a_verdict_in_an_unscored_round_can_still_be_ruled_on(world, clock):
    party, admin = banana(world), Admin()
    report(party, "flip_hourglass")
    case = Case(party, None, judged(party, "report_talking", "caught", 0, 1)).open(party.host)
    report(party, "report_totals", scores=[1, 0, 1, 0])
    admin.rule(case, points=[0, 1, 0, 0])
    assert [one["status"] for one in party.host.all("disputes/")] == ["overturned"]
