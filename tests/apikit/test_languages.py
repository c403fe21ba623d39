import re

import pytest

from apikit.languages import PHRASES, choose_language, translations
from tests.support import contract
from tests.support.people import ok


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fa-IR", "fa"),
        ("VI_vn", "vi"),
        ("de, vi;q=0.8, en;q=0.7", "vi"),
        ("en;q=0.2, fa; q=0.9", "fa"),
        ("fa;q=0, *", "en"),
        ("fa;q=much", "en"),
    ],
)
def test_the_best_known_language_is_chosen(header, language):
    assert choose_language(header) == language


@pytest.mark.parametrize("language", ["fa", "vi"])
def test_every_phrase_is_translated_and_keeps_its_names(language):
    contract.document()  # Imports every route, and with them every phrase.
    translated = translations(language)
    assert set(translated) == PHRASES
    for english, text in translated.items():
        for names in (r"\{\w+\}", r"`[^`]+`"):
            assert sorted(re.findall(names, text)) == sorted(re.findall(names, english)), english


@pytest.mark.parametrize(("language", "word"), [("fa", "حداکثر"), ("vi", "tối đa")])
def test_errors_come_in_the_language_asked_for_with_the_same_code(world, language, word):
    answer = world.nobody.post("guests/", {"name": "x" * 41}, headers={"Accept-Language": language})
    problem = ok(answer, 400)
    assert (problem["code"], problem["detail"].isascii()) == ("invalid", False)
    assert word in problem["errors"]["name"][0]
    assert "Accept-Language" in answer.headers["Vary"]


def test_picture_names_are_translated_in_the_match_its_events_and_its_rounds(world, clock):
    party = world.banana(rounds=1)
    party.act(0, "flip")
    clock.advance(90)
    party.attempt(0, "flip")

    def boards(language):
        match, events, turns = (
            ok(party[1].get(party.path + path, headers={"Accept-Language": language}))
            for path in ("", "events/", "turns/")
        )
        [dealt] = [event["data"] for event in events["results"] if "board" in event["data"]]
        return [holder["board"] for holder in (match["state"], dealt, turns["results"][0])]

    english, persian = boards("en"), boards("fa")
    assert persian == [persian[0]] * 3
    assert [picture["id"] for picture in persian[0]] == [picture["id"] for picture in english[0]]
    assert not any(picture["name"].isascii() for picture in persian[0])
