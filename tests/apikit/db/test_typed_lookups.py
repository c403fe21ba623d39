import random
import unicodedata

import pytest

from accounts.models import User
from apikit.typed_text import fold, search_key

pytestmark = pytest.mark.django_db

SPELLINGS = {
    "Đức Thắng": ("đức thắng", "Duc Thang", "ĐỨC  THẮNG ", "ducthang", "Ðức\u00a0Thắng"),
    "Thảo": (unicodedata.normalize("NFD", "Thảo"), "THAO"),
    unicodedata.normalize("NFD", "Hoà"): ("Hòa", "hoa"),
    "علی": ("علي", "عَلِي", "\u200fعلـی"),
    "نيك\u200cنام ۲": ("نیک نام 2", "نیکنام٢"),
    "Strauß": ("STRAUSS", "strauẞ"),
    "Ольга": ("ОЛЬГА",),
    "100%_\\": ("１００%_\\",),
}


def found(**lookup):
    return sorted(User.objects.filter(**lookup).values_list("name", flat=True))


def test_a_name_is_found_however_it_is_typed_and_no_other_is():
    User.objects.bulk_create(User(name=name) for name in SPELLINGS)
    for name, spellings in SPELLINGS.items():
        for typed in (name, *spellings):
            assert found(name__typed_as=typed) == found(name__contains_typed=typed) == [name]
    assert found(name__typed_as="thang") == []
    assert found(name__contains_typed="thang") == ["Đức Thắng"]
    assert found(name__contains_typed="%") == ["100%_\\"]
    for nothing in ("", " ", "\u0301\u200c", "\0", ".*", "ﷺ" * 200):
        assert found(name__contains_typed=nothing) == found(username__typed_as=nothing) == []


def test_the_database_agrees_with_the_key_on_random_texts():
    chance = random.Random(70)
    letters = "aAáẮsSßẞdDđĐðıİiIσςΣᾳιيیكکۀهآاﻻل1۱١①ﬁf한하がか😀 \u200c\u0301\u0640\ufe0f\u3000-]^\\"
    names = ["".join(chance.choices(letters, k=chance.randint(1, 4))) for _ in range(400)]
    User.objects.bulk_create(User(name=name) for name in names)
    for typed in (*letters, *names[:60]):
        key = search_key(typed)
        assert search_key(fold(typed)) == key == search_key(key)
        keys = [(name, search_key(name)) for name in sorted(names) if key]
        assert found(name__typed_as=typed) == [name for name, own in keys if key == own]
        assert found(name__contains_typed=typed) == [name for name, own in keys if key in own]
