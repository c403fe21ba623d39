import pytest

from tests.games.disputes.cases import Case
from tests.games.disputes.desk import Admin, text_of
from tests.games.rules.physical import tables
from tests.games.rules.physical.tables import judged, patient, report
from tests.support.people import ok

pytestmark = pytest.mark.usefixtures("clock")


def disputed(party, action, verdict, accuser, accused):
    return Case(party, None, judged(party, action, verdict, accuser, accused)).open(party.host)


@pytest.mark.parametrize(
    ("verdict", "card", "opener", "proposed"),
    [("caught", 4, 0, 12), ("wrong", 2, 1, -6), ("caught", None, 0, 9)],
)
def test_moth_proposes_three_points_a_card(world, verdict, card, opener, proposed):
    party, admin = tables.moth(world), Admin()
    case = disputed(party, "report_accusation", verdict, 1, 0)
    dispute = ok(party.host.post(f"{case.path}statements/", {"text": "The other side."}), 201)
    assert dispute["opener"]["seat"] == opener
    if card:
        report(party, "report_turn", card=card)
    page = text_of(admin.open(case))
    assert "physical cards, which the server can't see" in page
    assert (f"The table reported that Ada laid a {card}." in page) == bool(card)
    assert ("The table did not report the laid card" in page) == (not card)
    assert admin.proposal(case) == [proposed, 0, 0]

    admin.rule(case)
    piles = [[5, 5], [3], [1]]
    match = report(party, "report_nectar", nectar_by_seat=piles, skipped_turns=True)
    assert match["result"]["scores"] == [10 + proposed, 3, 1]


def test_banana_is_scored_again_from_the_reported_cards(world):
    party, admin = tables.banana(world, rounds=1), Admin()
    report(party, "flip_hourglass")
    case = disputed(party, "report_talking", "caught", 0, 1)
    assert "still being played" in text_of(admin.open(case))
    report(party, "stop_hourglass")
    patients = [patient(1, 1, {2: 1, 3: 1}), patient(2, 2, {0: 2}), patient(3, 3)]
    assert report(party, "report_cards", patients=patients)["result"]["winners"] == [0]
    assert "The table reported the cards before Bao, Cyrus, Dilek." in text_of(admin.open(case))
    admin.rule(case)
    assert party.view()["result"] == {"scores": [1, 0, 1, 1], "winners": [1, 2, 3], "revision": 2}


def test_the_timeline_tells_of_corrections(world):
    party = tables.moth(world)
    accusation = judged(party, "report_accusation", "wrong", 1, 0)
    report(party, "correct_verdict", accusation=accusation, verdict="caught")
    report(party, "report_turn", card=4)
    report(party, "correct_turn", number=1, card=5)
    case, admin = Case(party, None, accusation).open(party.host), Admin()
    page = text_of(admin.open(case))
    assert "Corrected: Bao accused Ada, guilty" in page
    assert "The table corrected this turn: the card was a 5." in page
    assert admin.proposal(case) == [15, 0, 0]
