import itertools
import random
from urllib.parse import quote

import pytest

from apikit.problems import Problem
from apikit.typed_text import NO_CODE, WRONG_KEYBOARD
from games.lobby import codes, rude_words
from games.models import Match
from tests.games.lobby.typed_codes import CASES, KEYBOARD, READ, SITE
from tests.support.people import ok, refusal


@pytest.mark.parametrize("typed", CASES, ids=lambda typed: ascii(typed)[:70])
def test_a_code_is_read_as_it_was_meant_or_refused_with_the_cause(typed):
    if code := CASES[typed].get("code"):
        assert codes.normalize(typed) == code
        return
    with pytest.raises(Problem) as refused:
        codes.normalize(typed)
    is_keyboard = CASES[typed]["problem"] == KEYBOARD
    assert refused.value.reason == (WRONG_KEYBOARD if is_keyboard else NO_CODE)


def test_every_form_of_a_code_joins_its_match(world):
    lobby, guest = world.lobby("moth", 1), world.guest("Bao")
    for code in ("KQ7M2X", "X4QURE"):
        Match.objects.filter(pk=lobby.id).update(code=code)
        for typed in READ[code]:
            assert ok(guest.post("matches/join/", {"code": typed}))["id"] == lobby.id, typed
            assert ok(guest.get(f"codes/{quote(typed.strip(), safe='')}/"))["kind"] == "match", (
                typed
            )


def test_the_links_of_single_use_codes_can_be_pasted(world):
    lobby = world.lobby("moth", 0, cards="physical")
    [seat] = ok(lobby.host.post(f"{lobby.path}seats/", {"name": "Bao"}), 201)["seats"]
    claim = ok(lobby.host.post(f"{lobby.path}seats/{seat['id']}/claims/"), 201)
    invitation = ok(lobby.host.post(f"{lobby.path}invitations/", {"role": "referee"}), 201)
    for route, issued, role in (("claim", claim, "player"), ("join", invitation, "referee")):
        link = f"{SITE}/?utm_source=zalo#/{route}/{issued['code']}"
        assert ok(world.guest().post(f"matches/{route}/", {"code": link}))["you"]["role"] == role


@pytest.mark.parametrize("route", ["join", "claim"])
def test_the_wrong_keyboard_is_named_and_costs_no_guess(world, settings, route):
    settings.RATES = settings.RATES | {"wrong_codes": (1, 600)}
    guest = world.guest()
    for _ in range(3):
        answer = guest.post(
            f"matches/{route}/", {"code": "نض۷پ۲ط"}, headers={"Accept-Language": "fa"}
        )
        assert refusal(answer) == (404, "not_found")
        assert "صفحه‌کلید" in answer.json()["detail"]


@pytest.mark.parametrize(
    "code", ["FUCK23", "2FVCK7", "K455M2", "53X7KM", "5HJ7K2", "DCM234", "7DJT2K", "KYR234"]
)
def test_a_code_that_spells_a_rude_word_is_drawn_again(code, monkeypatch):
    drawn = iter(code + "KQ7M2X")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(drawn))
    assert codes.new_code(6) == "KQ7M2X"


def test_every_listed_word_can_be_spelled_and_every_spelling_is_caught():
    for word in rude_words.WORDS:
        glyphs = (
            set(letter + rude_words.STAND_INS.get(letter, "")) & set(codes.ALPHABET)
            for letter in word
        )
        spellings = ["".join(one) for one in itertools.product(*glyphs)]
        assert spellings, word
        assert all(rude_words.is_rude(f"H{one}H") for one in spellings), word


def test_the_words_take_few_codes_away():
    chance = random.Random(1)
    drawn = ["".join(chance.choices(codes.ALPHABET, k=6)) for _ in range(20_000)]
    assert 0 < sum(map(rude_words.is_rude, drawn)) < len(drawn) * 0.06
