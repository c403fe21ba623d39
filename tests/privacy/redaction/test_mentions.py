import unicodedata

import pytest

from games.engine.judging import LONGEST_NOTE
from privacy.redaction.mentions import DELETED_TEXT, Wanted, without


def hidden(name, text, *others):
    done = without(text, wanted := Wanted.of([name], "salt"), DELETED_TEXT, others)
    assert without(done, wanted, DELETED_TEXT, others) == done
    return done.replace(DELETED_TEXT, "#")


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Sara", 'SARA, sara! (Sara) "Sara" _Sara_ @Sara\nSara.', '#, #! (#) "#" _#_ @#\n#.'),
        ("Sara", "Sara's hand, Sara\u2019s card, d'Sara", "#'s hand, #\u2019s card, d'#"),
        ("Sara", "Sarah, Sara2, ASara", "Sarah, Sara2, ASara"),
        ("Sara", "\uff33ara and Sa\u00adra and \u202bSara\u202c", "# and # and \u202b#"),
        ("Sara", "Sara (2) accused Sara.", "# accused #."),
        ("Sara 🦋", "Sara 🦋 and Sara, not 🦋", "# and #, not 🦋"),
        ("🦋", "It was 🦋🦋!", "It was ##!"),
        ("Mary-Jane", "mary jane, MaryJane, Mary, Jane", "#, #, Mary, Jane"),
        ("O'Neil (Jr)", "O\u2019Neil (Jr) did", "# did"),
        ("a.*", "Any text", "Any text"),
        ("...", "Well...", "Well..."),
        ("An", "An and Andy: ăn, án, Ân, An.", "# and Andy: ăn, án, Ân, #."),
        ("An", "It was an error by An.", "It was an error by #."),
        ("An", "an lấy bài", "# lấy bài"),
        ("Will", "I will say that WILL and Will did.", "I will say that # and # did."),
        ("A", "I saw a card on A's knee.", "I saw a card on #'s knee."),
        ("S", "it's s", "it's #"),
        ("Don", "I don't trust Don.", "I don't trust #."),
        ("deleted", "[deleted] was deleted", "# was #"),
        ("Thảo", unicodedata.normalize("NFD", "Thảo, THẢO"), "#, #"),
        ("Thảo", "thao did. Thao đã lấy. Thể thao, tháo", "# did. # đã lấy. Thể thao, tháo"),
        ("Hòa", "Hoà, hóa, bông hoa đẹp", "#, hóa, bông hoa đẹp"),
        ("Thế", "the card", "the card"),
        ("Đức Thắng", "đức  thắng, duc thang, Đức, Thắng", "#, #, Đức, Thắng"),
        ("Minh Anh", "chỉ mình anh thấy Minh Anh", "chỉ mình anh thấy #"),
        ("Duc Thang", "Đức Thắng lấy bài", "# lấy bài"),
        ("علی", "علي و عَلی و علی\u200cام، نه علیرضا", "# و # و #\u200cام، نه علیرضا"),
        ("علیرضا", "علی رضا و علی\u200cرضا، نه علی", "# و #، نه علی"),
        ("کیان", "كيان؟", "#؟"),
        ("小明", "是小明拿的", "是#拿的"),
    ],
)
def test_a_name_goes_as_whole_words_however_it_is_typed(name, text, left):
    assert hidden(name, text) == left


@pytest.mark.parametrize(
    ("name", "other", "text", "left"),
    [
        ("Ann", "Mary Ann", "Mary Ann saw Ann", "Mary Ann saw #"),
        ("Thắng", "Đức Thắng", "Duc Thang saw Thang", "Duc Thang saw #"),
        ("Thảo", "Thao", "Thao saw Thảo", "Thao saw #"),
        ("Sara Lee", "Sara", "Sara saw Sara Lee", "Sara saw #"),
        ("Sara", "Sara", "Sara saw Sara (2)", "# saw #"),
    ],
)
def test_another_players_name_stays_where_it_can_be_told_apart(name, other, text, left):
    assert hidden(name, text, other) == left


def test_a_note_never_outgrows_its_limit():
    assert hidden("Bo", "Bo " * (LONGEST_NOTE // 3)) == "… " * (LONGEST_NOTE // 3)


def test_what_is_kept_of_a_name_does_not_spell_it():
    one, other = (Wanted.of(["Zyxwa"], salt) for salt in "ab")
    assert "zyxwa" not in str(one).lower()
    assert set(one.spelt).isdisjoint(other.spelt)
