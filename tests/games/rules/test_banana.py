import pytest
from django.contrib.staticfiles import finders

from apikit.languages import LANGUAGES
from apikit.problems import Problem
from games.rules.banana.pictures import PICTURES, localize
from tests.games.rules.table import Table


def running(players=4, rounds=1, **settings):
    """Patient n of the seat order has the symptom n."""
    table = Table(
        "banana", players, rounds=rounds, sofas=[list(range(1, players))] * rounds, **settings
    )
    table.act(table.state.doctor, "flip")
    return table


def scored(table, *cards):
    for seat, target, number in cards:
        table.act(seat, "place", target=target, number=number)
    table.time_out()
    return table.view().scores


def placed(table, who):
    return [(card.seat, card.target, card.number) for card in table.view(who).placed]


def boards(table, *changes):
    seen = [table.state.board.pictures]
    for change in changes:
        table.time_out()
        table.time_out()
        table.act(0, "next_round", board=change)
        seen.append(table.state.board.pictures)
    return seen


def test_there_are_114_pictures_each_with_a_file_and_a_name_in_every_language():
    ids = {picture.id for picture in PICTURES}
    assert len(ids) == 114
    assert ids >= {
        "banana",
        "scissors",
        "chair",
        "airplane",
        "bull",
        "washing_machine",
        "eiffel_tower",
    }
    assert all(finders.find(picture.image.removeprefix("/static/")) for picture in PICTURES)
    everything = {"board": [dict(picture) for picture in PICTURES]}
    for language in LANGUAGES:
        assert len({picture["name"] for picture in localize(everything, language)["board"]}) == 114


def test_a_symptom_is_told_to_its_patient_alone():
    table = Table("banana", 4, rounds=1, doctor_seat=1, sofas=[[7, 2, 5]])
    assert [table.view(seat).symptom for seat in range(4)] == [7, None, 2, 5]
    assert table.told(3)["round_started"] == {**table.told()["round_started"], "symptom": 5}
    assert table.told(1) == table.told("referee") == table.told()
    assert set(table.told()["round_started"]) == {"round", "doctor", "change", "board", "automatic"}


def test_placing_moves_a_number_and_takes_back_what_lay_there():
    table = running()
    table.act(0, "place", target=1, number=5)
    table.act(0, "place", target=2, number=6)
    table.act(0, "place", target=2, number=5)
    assert (placed(table, 0), placed(table, 2)) == ([(0, 2, 5)], [(0, 2, None)])
    assert table.refusal(0, "withdraw", number=6) == "not_placed"
    table.act(0, "withdraw", number=5)
    assert placed(table, 0) == []


def test_putting_a_card_down_again_looks_like_exchanging_it():
    def told(second):
        table = running()
        table.act(0, "place", target=1, number=5)
        table.act(0, "place", target=1, number=second)
        return table.told(1)

    assert told(5) == told(6)


def test_refusals_name_their_cause():
    table = Table("banana", 4)
    assert table.refusal(1, "flip") == "not_the_doctor"
    assert table.refusal(1, "place", target=2, number=1) == "wrong_phase"
    table.act(0, "flip")
    assert {table.refusal(1, "place", target=target, number=1) for target in (0, 1, 4)} == {
        "bad_target"
    }
    assert table.refusal(1, "accuse_talking", target=2) == "no_referee"
    table.time_out()
    assert table.refusal(1, "place", target=2, number=1) == "wrong_phase"
    assert table.refusal(1, "next_round") == "not_the_doctor"
    table.act(0, "next_round", round=1)
    assert table.refusal(0, "flip", round=1) == "stale"


@pytest.mark.parametrize("options", [{"doctor_seat": 4}, {"rounds": 1, "sofas": [[1, 2, 3, 4]]}])
def test_options_must_fit_the_players(options):
    with pytest.raises(Problem, match="options_mismatch"):
        Table("banana", 4, **options)


@pytest.mark.parametrize(("players", "points"), [(4, 1), (5, 2), (6, 2), (7, 3), (8, 3)])
def test_a_diagnosis_is_worth_more_with_more_players(players, points):
    assert scored(running(players), (0, 1, 1), (0, 2, 2), (0, 3, 7))[0] == 2 * points


@pytest.mark.parametrize(
    ("blocking", "scores"), [("guesses", [2, 1, 0, 1]), ("patient", [2, 0, 1, 2])]
)
def test_the_two_readings_of_a_blocked_patient(blocking, scores):
    # The doctor and two patients know patient 1. Only patients know 2, and only the doctor knows 3.
    cards = [(0, 1, 1), (2, 1, 1), (3, 1, 1), (1, 2, 2), (3, 2, 2), (0, 3, 3), (1, 3, 6)]
    assert scored(running(blocking=blocking), *cards) == scores


def test_the_reveal_starts_left_of_the_doctor_and_shows_every_number():
    table = running(5, doctor_seat=2)
    scored(table, (0, 4, 4))
    assert [(patient.seat, patient.symptom) for patient in table.view().diagnoses] == [
        (3, 3),
        (4, 4),
        (0, 1),
        (1, 2),
    ]
    assert placed(table, "spectator") == [(0, 4, 4)]


@pytest.mark.parametrize(
    ("cards", "winners"), [([(1, 2, 2), (0, 3, 3)], (0,)), ([(1, 2, 2)], (1, 2, 3))]
)
def test_the_doctor_wins_a_tie(cards, winners):
    table = running()
    scored(table, *cards)
    assert table.outcome.winners == winners


def test_timers_flip_and_replace_for_the_doctor_and_scores_add_up():
    table = running(rounds=2)
    assert table.seconds_left == 90
    first = table.state.board.pictures
    scored(table, (1, 2, 2))
    assert table.seconds_left == 60
    table.time_out()
    assert (table.view().phase, table.view().round, placed(table, 1)) == ("ready", 2, [])
    assert not set(first) & set(table.state.board.pictures)
    table.time_out()
    assert scored(table, (1, 2, 2)) == [0, 2, 0, 0]


def test_swapping_moves_every_picture_and_turning_over_shows_the_backs():
    first, swapped, turned = boards(Table("banana", 4), "swap", "turn_over")
    assert sorted(first) == sorted(swapped)
    assert all(before != after for before, after in zip(first, swapped, strict=True))
    assert [picture // 2 for picture in turned] == [picture // 2 for picture in swapped]
    assert not set(turned) & set(swapped)


@pytest.mark.parametrize("seed", "abcde")
def test_no_card_comes_again_until_all_have_been_used(seed):
    seen = boards(Table("banana", 4, seed=seed, rounds=20), *["replace"] * 19)
    cards = [picture // 2 for board in seen for picture in board]
    assert len(set(cards[:57])) == len(set(cards[57:114])) == 57
    assert all(len(set(cards[start : start + 14])) == 14 for start in range(0, 133, 7))


@pytest.mark.parametrize(("verdict", "scores"), [("caught", [0, 0, 0, 1]), ("wrong", [0, 1, 0, 1])])
def test_the_scoring_waits_for_a_verdict_on_talking(verdict, scores):
    table = running(judge="referee", round_seconds=10)
    table.act(0, "accuse_talking", target=2)
    assert table.seconds_left == 10
    assert table.refusal(1, "accuse_talking", target=2) == "already_accused"
    assert scored(table, (1, 2, 2), (3, 1, 1)) == [0, 0, 0, 0]
    assert (table.view().phase, placed(table, 0)[0]) == ("verdict", (1, 2, None))
    assert table.refusal(1, "withdraw", number=2) == "wrong_phase"
    table.act("referee", "verdict", accusation=table.view().accusations[0].id, verdict=verdict)
    assert list(table.outcome.scores) == scores


def test_an_accusation_of_talking_lapses_while_the_sand_runs_on():
    table = running(judge="table")
    table.act(1, "accuse_talking", target=2)
    table.time_out()
    assert table.told()["verdict_given"]["verdict"] == "lapsed"
    assert (table.view().phase, table.seconds_left) == ("running", 60)
