import itertools
import random
import unicodedata

import pytest

from apikit.typed_text import display_names, fold, free_number, look_alike

ONE_NAME = [
    ("Sara", "sara"),
    ("Sara", "ＳＡＲＡ"),
    ("Sara", "Sa\u200bra\u200f"),
    ("Sara", "Sara\u3164"),
    ("Sara ❤", "Sara\u00a0 ❤\ufe0f"),
    ("Strauß", "STRAUSS"),
    ("Nguyễn", unicodedata.normalize("NFD", "Nguyễn")),
    ("Bả\u200do", "Ba\u200d\u0309o"),
    ("Hòa", "Hoà"),
    ("THỦY", "Thuỷ"),
    ("علی", "عل\u064a"),
    ("کاوه", "\u0643اوه"),
    ("فاطمه", "فاطمة"),
    ("آرش", "ارش"),
    ("محمد", "مُحَمَّـــد"),
    ("علی\u200cرضا", "علی رضا"),
    ("علیرضا", "علی رضا"),
    ("سارا", "\ufeb3\ufe8e\ufead\ufe8d"),
    ("سارا ۴", "سارا ٤"),
]
DRAWN_ALIKE = [
    ("Sara", "S\u0430r\u0430"),
    ("BOB", "\u0412\u041e\u0392"),
    ("Ali", "AIi"),
    ("Bob", "B0b"),
    ("Đạt", "\u00d0ạt"),
    ("کاوه", "\u06aaاوه"),
    ("Sara", "\u202earaS"),
]
DISTINCT = [
    ("Sara", "Sarah"),
    ("Ian", "Lan"),
    ("Hoa", "Hòa"),
    ("Hòa", "Hóa"),
    ("Dung", "Dũng"),
    ("Dat", "Đat"),
    ("An Na", "Anna"),
    ("پریا", "ثریا"),
    ("کلی", "گلی"),
    ("سارا", "Sara"),
    ("🦊", "🐺"),
]


@pytest.mark.parametrize(("one", "other"), ONE_NAME)
def test_ways_of_typing_one_name_fold_together(one, other):
    assert fold(one) == fold(other) == fold(fold(other))
    assert display_names([one, other]) == [one, f"{other} (2)"]


@pytest.mark.parametrize(("one", "other"), DRAWN_ALIKE)
def test_other_letters_that_are_drawn_alike_are_numbered_but_not_folded(one, other):
    assert fold(one) != fold(other)
    assert display_names([one, other]) == [one, f"{other.lstrip(chr(0x202E))} (2)"]


@pytest.mark.parametrize(("one", "other"), DISTINCT)
def test_names_that_a_reader_tells_apart_stay_as_they_are(one, other):
    assert fold(one) != fold(other)
    assert display_names([one, other]) == [one, other]


def test_a_typed_number_is_not_given_again():
    assert display_names(["Sara", "Sara (۲)", "Sara"]) == ["Sara", "Sara (۲)", "Sara (3)"]
    assert display_names(["Sara", "Sara", "Sara (2)"]) == ["Sara", "Sara (2)", "Sara (2) (2)"]


def test_a_wanted_number_is_kept_while_it_is_free():
    assert free_number("Sara", ["Bao"], wanted=3) == 3
    assert free_number("Sara", ["sara (3)", "Sara"], wanted=3) == 2


def test_any_names_come_out_distinct_and_a_newcomer_changes_none():
    chance = random.Random(1)
    pool = [*itertools.chain(*ONE_NAME[:5], *DRAWN_ALIKE), "Sara (2)", "sara (3)", "Sara (2) (2)"]
    for _ in range(300):
        names = chance.choices(pool, k=8)
        shown = display_names(names)
        assert not any(look_alike(*pair) for pair in itertools.combinations(shown, 2)), names
        assert display_names(names[:-1]) == shown[:-1]
