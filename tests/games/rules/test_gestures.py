import random
from collections import Counter
from statistics import fmean

import pytest

from apikit.languages import LANGUAGES
from games.rules.banana.cues import CUE_IDS, cues_in
from games.rules.banana.pictures import CARDS, WITH_CUES
from tests.games.rules.table import Table

ONLOOKERS = ("spectator", "table", "referee")


@pytest.fixture
def table():
    table = Table("banana", 4, gestures=True, rounds=2)
    table.act(0, "flip")
    return table


def cues(table, who):
    return [(made.seat, made.cue) for made in table.view(who).gestures]


def test_the_doctor_keeps_what_was_seen_at_the_time(table):
    table.act(1, "gesture", cue="hop")
    table.act(0, "watch", target=1)
    table.wait(1)
    table.act(1, "gesture", cue="flap")
    assert table.told(0)["gesture_made"] == {"round": 1, "seat": 1, "cue": "flap"}
    assert all(table.told(who)["gesture_made"] == {"round": 1, "seat": 1} for who in ONLOOKERS)
    table.act(2, "gesture", cue="spin")
    assert table.told(0)["gesture_made"] == {"round": 1, "seat": 2}
    table.act(0, "watch", target=2)
    assert cues(table, 0) == [(1, None), (1, "flap"), (2, None)]
    assert cues(table, 3) == [(1, "hop"), (1, "flap"), (2, "spin")]
    assert all(cues(table, who) == [(1, None), (1, None), (2, None)] for who in ONLOOKERS)
    assert [table.view(who).watching for who in (0, 1, 2, *ONLOOKERS)] == [2] + [None] * 5


def test_one_cue_a_second_for_each_patient(table):
    table.act(1, "gesture", cue="hop")
    table.wait(0.999)
    assert table.refusal(1, "gesture", cue="hop") == "too_early"
    table.act(2, "gesture", cue="hop")
    table.wait(0.001)
    table.act(1, "gesture", cue="hop")


def test_a_busy_patient_pushes_out_only_their_own_cues_and_a_round_starts_with_none(table):
    table.act(2, "gesture", cue="spin")
    table.act(0, "watch", target=2)
    for cue in CUE_IDS:
        table.act(1, "gesture", cue=cue)
        table.wait(1)
    assert cues(table, 3) == [(2, "spin"), *((1, cue) for cue in CUE_IDS[-8:])]
    table.time_out()
    assert table.refusal(1, "gesture", cue="hop") == "wrong_phase"
    table.act(0, "next_round")
    assert (cues(table, 3), table.view(0).watching) == ([], None)


def test_refusals(table):
    assert table.refusal(0, "gesture", cue="hop") == "not_a_patient"
    assert table.refusal(1, "watch", target=2) == "not_the_doctor"
    assert {table.refusal(0, "watch", target=seat) for seat in (0, 4)} == {"bad_target"}
    in_a_room = Table("banana", 4)
    in_a_room.act(0, "flip")
    assert in_a_room.refusal(1, "gesture", cue="hop") == "gestures_off"
    assert in_a_room.refusal(0, "watch", target=1) == "gestures_off"


def test_every_picture_has_four_cues_and_no_other_has_the_same_four():
    assert len({frozenset(picture.cues) for picture in WITH_CUES}) == len(WITH_CUES)
    assert {len(set(picture.cues)) for picture in WITH_CUES} == {4}
    assert {cue for picture in WITH_CUES for cue in picture.cues} == set(CUE_IDS)
    for language in LANGUAGES:
        assert len({cue.name for cue in cues_in(language)}) == len(CUE_IDS)


def test_one_cue_rarely_gives_a_picture_away():
    chooser, fitting = random.Random(1), []
    for _ in range(5000):
        board = [WITH_CUES[2 * card + chooser.randrange(2)] for card in chooser.sample(CARDS, 7)]
        suited = Counter(cue for picture in board for cue in picture.cues)
        fitting += [suited[cue] for picture in board for cue in picture.cues]
    alone = fitting.count(1) / len(fitting)
    print(f"a true cue fits {fmean(fitting):.1f} pictures, and one alone in {alone:.0%} of cases")
    assert alone < 0.22
