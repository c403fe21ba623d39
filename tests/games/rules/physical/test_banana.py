import pytest

from games import referee
from games.models import Guess, Symptom, Turn
from tests.games.rules.physical.tables import (
    banana,
    judged,
    offered,
    patient,
    refused,
    report,
    run_sand,
    seated,
)
from tests.support.people import refusal

ROUND = [patient(1, 1, {0: 1, 2: 1}), patient(2, 2, {0: 7, 1: 2, 3: 2}), patient(3, 3, {1: 3})]


def test_a_table_reports_patient_by_patient_after_the_sand(world, clock):
    party = banana(world, rounds=2)
    assert party.view()["deadline"] is None
    assert report(party, "flip_hourglass")["deadline"] == "2026-01-31T18:01:30.000Z"
    assert refused(party, "report_cards", patients=ROUND)[0] == "wrong_phase"
    clock.advance(1800)
    match = report(party, "report_cards", patients=ROUND[:1])
    assert (match["deadline"], match["state"]["unreported"]) == (None, [2, 3])
    assert match["legal_actions"][0]["symptoms"] == [2, 3, 4, 5, 6, 7]

    state = report(party, "report_cards", patients=ROUND[1:])["state"]
    assert (state["phase"], state["round"], state["scores"]) == ("ready", 2, [1, 2, 0, 1])
    assert party.host.all(f"{party.path}turns/") == [state["last_round"]]
    assert list(Turn.objects.values_list("points", "team_points")) == [(1, 3)]
    assert sorted(Symptom.objects.values_list("seat__number", "number")) == [(1, 1), (2, 2), (3, 3)]
    assert (Guess.objects.count(), Guess.objects.filter(correct=True).count()) == (6, 5)

    run_sand(party)
    match = report(party, "report_cards", patients=[patient(n, n, {0: n}) for n in (1, 2, 3)])
    assert match["result"] == {"scores": [4, 2, 0, 1], "winners": [0], "revision": 1}
    assert [event["data"]["round"] for event in party.events(type="round_scored")] == [1, 2]


@pytest.mark.parametrize(
    ("patients", "code", "words"),
    [
        ([patient(2, 8)], "invalid", "patients.symptom"),
        ([patient(2, 1)], "sofa_card_taken", "sofa card 1, and seats 1 and 2"),
        ([patient(2, 5), patient(3, 5)], "sofa_card_taken", "seats 2 and 3"),
        ([patient(2, 2, {2: 4})], "bad_target", "before themselves"),
        ([patient(0, 2, {2: 4})], "bad_target", "is the doctor"),
        ([patient(3, 2, {2: 1})], "number_used_twice", "Seat 2 has one card numbered 1"),
        ([patient(4, 2)], "bad_seat", "no seat 4"),
        ([patient(2, 2, {4: 1})], "bad_seat", "no seat 4"),
        ([patient(1, 2)], "already_reported", "correct_cards"),
        ([patient(2, 2), patient(2, 3)], "already_reported", "listed twice"),
        (
            [{**patient(2, 2), "guesses": [{"seat": 3, "number": n} for n in (1, 2)]}],
            "two_cards",
            "Seat 3 may have only one card before seat 2",
        ),
    ],
)
def test_an_impossible_report_is_refused_with_the_reason(world, patients, code, words):
    party = banana(world)
    run_sand(party)
    report(party, "report_cards", patients=ROUND[:1])
    found, detail = refused(party, "report_cards", patients=patients)
    assert found == code
    assert words in detail


def test_guesses_on_a_talker_earn_the_team_nothing(world):
    party = banana(world, rounds=1)
    report(party, "flip_hourglass")
    assert refused(party, "report_talking", accuser=1, accused=0)[0] == "bad_target"
    judged(party, "report_talking", "caught", accuser=0, accused=2)
    assert refused(party, "report_talking", accuser=1, accused=2)[0] == "already_accused"
    report(party, "stop_hourglass")
    assert report(party, "report_cards", patients=ROUND)["result"]["scores"] == [1, 1, 0, 0]


def test_the_scoring_waits_for_the_referee_until_the_accusation_lapses(world, clock):
    party = banana(world, judge="referee", rounds=1, round_seconds=5)
    report(party, "flip_hourglass")
    report(party, "report_talking", accuser=0, accused=2)
    clock.advance(5)
    referee.catch_up(party.id)
    match = party.view()
    assert (match["state"]["phase"], match["deadline"]) == ("verdict", "2026-01-31T18:00:30.000Z")
    assert refused(party, "report_cards", patients=ROUND)[0] == "wrong_phase"
    clock.advance(25)
    assert report(party, "report_cards", patients=ROUND)["result"]["scores"] == [1, 2, 0, 1]


def test_the_turn_clock_flips_for_nobody(world, clock):
    party = banana(world, turn_clock=True)
    clock.advance(60)
    referee.catch_up(party.id)
    match = party.view()
    assert (match["state"]["time_up"], offered(match)) == (
        True,
        ["flip_hourglass", "report_totals"],
    )


def test_the_doctor_needs_a_seat(world):
    party = seated(world, "banana", 4, doctor_seat=4)
    assert refusal(party.host.post(f"{party.path}start/")) == (409, "options_mismatch")
