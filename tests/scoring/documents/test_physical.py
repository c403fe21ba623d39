from uuid import UUID

from tests.games.rules.physical import tables
from tests.games.rules.physical.tables import judged, patient, report
from tests.scoring.documents.support import document_of, replay, wait
from tests.scoring.ratings.support import revise


def corrected_moth(world, clock):
    party = tables.moth(world, 2, turn_clock=True)
    report(party, "report_turn", card=2)
    wait(party, clock, 30)
    accusation = judged(party, "report_accusation", "wrong", accuser=0, accused=1)
    report(party, "report_turn", card=1)
    report(party, "report_nectar", nectar_by_seat=[[1, 2], [4]])
    clock.advance(5)
    report(party, "retract_accusation", accusation=accusation)
    report(party, "correct_nectar", deal=1, nectar_by_seat=[[5, 2], [4]])
    return party


def corrected_banana(world, clock):
    """A ruling and then a correction, in the same millisecond."""
    party = tables.banana(world, rounds=1)
    report(party, "flip_hourglass")
    wait(party, clock, 90)
    cards = [patient(1, 1, {0: 1}), patient(2, 2, {3: 2}), patient(3, 3)]
    report(party, "report_cards", patients=cards)
    revise(UUID(party.id), [1, 0, 4, 1])
    report(party, "correct_cards", number=1, patients=[patient(3, 3, {0: 3})])
    return party


def test_a_correction_after_the_end_is_replayed_too(world, clock, tmp_path):
    document = document_of(corrected_moth(world, clock))
    outcome = replay(tmp_path, document)
    assert outcome.status == 0, outcome.text
    assert "no deal to check" in outcome.text
    played, corrected = outcome.text.splitlines()[-2:]
    assert played == "Confirmed as played: Ada 3, Bao 4 (won)."
    assert "(a correction, confirmed): Ada 7 (won), Bao 4." in corrected

    document["results"][1]["scores"][0] = document["events"][-1]["data"]["result"]["scores"][0] = 8
    assert "revision 2: scores[0] is 8, but the replay gives 7" in replay(tmp_path, document).text


def test_a_correction_keeps_an_earlier_ruling(world, clock, tmp_path):
    outcome = replay(tmp_path, document_of(corrected_banana(world, clock)))
    assert outcome.status == 0, outcome.text
    played, ruled, corrected = outcome.text.splitlines()[-3:]
    assert played == "Confirmed as played: Ada 1 (won), Bao 0, Cyrus 0, Dilek 1."
    assert "(a ruling, not replayed): Ada 1, Bao 0 (won), Cyrus 4 (won)" in ruled
    assert "(a correction, confirmed): Ada 2, Bao 0 (won), Cyrus 4 (won)" in corrected
