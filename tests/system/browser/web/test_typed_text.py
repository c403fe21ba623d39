"""Codes as people type them, links as they are passed on, and names as each reader sees them."""

import random
import re

import pytest
from playwright.sync_api import expect

from apikit.problems import Problem
from apikit.typed_text import WRONG_KEYBOARD
from games.lobby import codes
from tests.games.lobby.typed_codes import CASES, KEYBOARD, LINK
from tests.privacy.support import argue, gather, guest, judged
from tests.support.people import ok, wait_until

READ_ALL = """async (all) => all.map((await import("/static/web/core/codes.js")).readCode)"""
PERSIAN_DIGITS = str.maketrans("23456789", "۲۳۴۵۶۷۸۹")
FULL_WIDTH = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}


def test_the_page_reads_codes_as_the_server_does(device):
    page = device().open().page
    assert dict(zip(CASES, page.evaluate(READ_ALL, list(CASES)), strict=True)) == CASES

    def on_the_server(typed):
        try:
            return codes.normalize(typed)
        except Problem as problem:
            return KEYBOARD if problem.reason == WRONG_KEYBOARD else None

    chance = random.Random(1)
    pieces = [
        *codes.ALPHABET * 3,
        *"aeuwß ÁẺỤỸÂÊĂƯĐđỨ۶٦６𝟔ｋشК-/?#&%.\u200c\u0301",
        "/join/",
        "%41",
    ]
    mixed = ["".join(chance.choices(pieces, k=chance.randint(1, 7))) for _ in range(3000)]
    for typed, read in zip(mixed, page.evaluate(READ_ALL, mixed), strict=True):
        in_the_page = KEYBOARD if read.get("problem") == KEYBOARD else read.get("code")
        assert in_the_page == on_the_server(typed), typed


def test_the_code_box_joins_or_says_what_to_do(device, live, service):
    lobby = live.lobby("moth", 1)
    phone = device("fa").open(person=live.guest("Bao"))
    for typed, problem in (("نض۷پ۲ط", KEYBOARD), ("K7ÁN2", KEYBOARD), (f"{service.url}/", LINK)):
        phone.type("join.code", typed)
        phone.tap("join")
        phone.sees(problem, ".notice")
        phone.tap(phone.find(".notice"))
    for typed in (
        lobby.code.lower().translate(PERSIAN_DIGITS).translate(FULL_WIDTH),
        f"بیا {service.url}/join/{lobby.code}?utm_source=telegram",
    ):
        phone.open().type("join.code", typed)
        phone.tap("join")
        assert phone.match_path == lobby.path


def test_every_link_leads_to_the_seat_and_leaves_a_clean_address(device, live, service):
    lobby = live.lobby("moth", 1)
    phone = device()
    phone.page.goto(f"/join/{lobby.code.lower()}?utm_source=zalo")
    phone.type("name.yours", "Bao")
    assert phone.page.url == f"{service.url}/#/join/{lobby.code}"
    phone.tap("join")
    assert phone.match_path == lobby.path
    for link in (
        "/join/{}/",
        "/#/join/{}",
        "/#/join/{}?utm_source=zalo&utm_medium=chat",  # Only the hash changes.
        "/?fbclid=IwAR2#/join/{}&utm_source=x",
    ):
        lobby = live.lobby("moth", 1)
        phone.page.goto(link.format(lobby.code))
        phone.page.wait_for_url(f"{service.url}/#/match/{lobby.id}")
        assert [seat["name"] for seat in lobby.view()["seats"]] == ["Ada", "Bao"]


def test_two_players_of_one_name_are_told_apart(device, live):
    party, accusation = judged(*(guest(live, name) for name in ("Sara", "Sara", "Rui")), note="")
    argue(party, accusation, "No.", "Yes.")
    phone = device().open(f"match/{party.id}", party[0])
    phone.sees("told.caught", accuser="Sara (2)", accused="Sara")
    phone.tap("menu")
    phone.tap("verdicts")
    expect(phone.find("blockquote strong")).to_have_text(["Sara", "Sara (2)"])


def test_a_long_name_is_cut_short_before_its_number(device, live):
    party = gather(*(guest(live, "W" * 40) for _ in range(3))).start()
    phone = device().open(f"match/{party.id}", party[0])
    for number in ("(2)", "(3)"):
        expect(phone.find(".name").get_by_text(number).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fa", ["کاربر حذف‌شده", "کاربر حذف‌شده (۲)", "ربات پیپ"]),
        ("vi", ["Người dùng đã xóa", "Người dùng đã xóa (2)", "Máy Bin"]),
    ],
)
def test_no_name_is_left_in_english(device, live, language, names):
    party = gather(*(guest(live, name) for name in ("سارا", "علی", "رضا")))
    ok(party.host.post(f"{party.path}bots/", {"count": 1}))
    phone = device(language).open(f"match/{party.id}", party.host)
    phone.control("lobby.remove", name=names[2]).wait_for()
    party.start()
    for count, seat in enumerate((1, 2), start=1):
        assert party[seat].delete("me/").is_success
        wait_until(lambda n=count: str(party.view()["seats"]).count("'name': 'Deleted") == n)
    for route in (f"match/{party.id}", "history"):
        phone.open().open(route)
        for name in names:
            expect(phone.find("main")).to_contain_text(name)
        assert not re.search("Bot|Deleted", phone.page.content().partition("<main")[2])
