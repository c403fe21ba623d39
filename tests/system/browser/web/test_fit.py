"""Every screen of a full table fits, with the longest names and in each language."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.people import DECK, Party, ok, wait_until
from tests.support.service import ROOT
from tests.system.browser.web.devices import TV, UNHURRIED_MOTH
from tests.system.browser.web.measuring import (
    LANGUAGES,
    LONG_NAMES,
    PLAYER_SIZES,
    SCROLLING_PHONE,
    SMALL_PHONE,
    TV_SIZES,
    layout_faults,
    misfits,
)
from tests.system.browser.web.test_banana import UNHURRIED, run_out_the_sand

ELLIPSIS = "overflow: hidden; text-overflow: ellipsis"


@pytest.fixture
def fit():
    """Measures a screen. The faults of all screens are reported together, as the test ends."""
    found = []

    def measure(screen, name, sizes=None, **options):
        is_tv = screen.find("html.shared").count() > 0
        sizes = sizes or (TV_SIZES if is_tv else PLAYER_SIZES)
        found.extend(misfits(screen, name, sizes, **options))

    yield measure
    assert not found, "\n".join(found)


def full_lobby(live, game, players, options, **settings):
    """A TV is the host, since its lobby has the most on it."""
    host = live.guest(LONG_NAMES[-1])
    body = {"game": game, "role": "table", "options": options, **settings}
    party = Party(live, host, ok(host.post("matches/", body), 201))
    for name in (LONG_NAMES[0], *LONG_NAMES)[:players]:  # The second is a namesake.
        party.players.append(live.guest(name))
        ok(party[-1].post("matches/join/", {"code": party.code}))
    return party


def at(device, party, who, **options):
    screen = device(**options).open(f"match/{party.id}", who)
    expect(screen.find(".lobby, .play, .result")).to_be_visible()
    return screen


def place_every_card(party, symptoms):
    """The patients are right, and the doctor only about the first."""
    diagnoses = [symptoms[0], *symptoms[2:], symptoms[1]]
    for seat in range(len(party.players)):
        for target, number in enumerate(symptoms if seat else diagnoses, 1):
            if target != seat:
                party.act(seat, "place", target=target, number=number)


def finish_the_reveal(*screens):
    for screen in screens:
        expect(screen.find(".sofa")).to_have_count(0)
        screen.find(".prompt button").evaluate_all("buttons => buttons[0]?.click()")


@pytest.mark.parametrize(("game", "players"), [("moth", 6), ("banana", 8)])
def test_a_tvs_lobby_fits_and_its_code_scans(device, live, fit, tmp_path, game, players):
    party = full_lobby(live, game, players, {}, judge="referee")
    host = at(device, party, party.host, **TV)
    guest = at(device, party, party.invite("table"), **TV)
    fit(host, f"{game}-tv-host-lobby")
    party.invite("referee")
    expect(guest.find(".roster .entry")).to_have_count(players + 3)
    fit(guest, f"{game}-tv-lobby")

    assert host.find(".ticket .qr").bounding_box()["height"] >= TV["viewport"]["height"] / 4
    if shutil.which("zbarimg"):
        host.page.screenshot(path=tmp_path / "tv.png")
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "tv.png"]
        decoded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert decoded.strip() == host.find(".address a").get_attribute("href")


def test_a_phones_lobby_fits_its_width(device, live, fit):
    party = full_lobby(live, "banana", 8, {}, judge="referee")
    ok(party.host.post(f"{party.path}leave/"), 204)
    host = at(device, party, party[0])
    expect(host.control("invite.referee")).to_be_visible()
    expect(host.find(".first-rules")).to_be_visible()
    fit(host, "banana-host-lobby", [SCROLLING_PHONE])


def test_banana_fits_eight_players_in_every_phase(device, live, service, fit):
    symptoms = [1, 2, 3, 4, 5, 6, 7]
    options = {**UNHURRIED, "gestures": True, "rounds": 2, "watched": 3}
    party = full_lobby(live, "banana", 8, {**options, "sofas": [symptoms] * 2}, judge="referee")
    referee = party.invite("referee")
    party.start()
    tv = at(device, party, party.host, **TV)
    doctor, patient = at(device, party, party[0]), at(device, party, party[1])
    screens = {"tv": tv, "doctor": doctor, "patient": patient}

    def fit_all(phase, **options):
        for name, screen in screens.items():
            fit(screen, f"banana-{name}-{phase}", **options)

    expect(patient.find(".cues")).to_have_count(7)
    fit_all("ready")

    party.act(0, "flip")
    party.act(0, "watch", target=2)
    place_every_card(party, symptoms)
    for seat in range(1, 8):
        party.act(seat, "gesture", cue="shout")
    party.act(0, "accuse_talking", target=3)
    [accusation] = party.view(referee)["state"]["accusations"]
    judge = at(device, party, referee, language="fa")
    expect(judge.find(".case")).to_be_visible()
    fit(judge, "banana-referee", [SCROLLING_PHONE], languages=["fa"])
    judge.page.close()
    party.act(referee, "verdict", accusation=accusation["id"], verdict="caught")
    for screen in screens.values():
        screen.sees("banana.talked", within="[data-patient='3']")
    # A long name in the prompt, beside the button that takes the card back.
    patient.tap(patient.find("[data-patient='7'] .cushion"))
    expect(patient.control("banana.take_back")).to_be_visible()
    fit_all("running")

    party.act(referee, "pause")
    for screen in screens.values():
        screen.sees("paused", within=".banners")
    fit_all("paused", languages=["vi"])
    party.act(referee, "resume")

    run_out_the_sand(service, party)
    finish_the_reveal(*screens.values())
    expect(tv.find(".diagnosis")).to_have_count(7)
    doctor.sees("banana.next.doctor")
    fit(tv, "banana-tv-reveal")
    fit(doctor, "banana-doctor-reveal", may_scroll=".reveal")

    party.act(0, "next_round", board="swap")
    party.act(0, "flip")
    tv.sees("banana.running.onlooker")
    run_out_the_sand(service, party)
    finish_the_reveal(tv, patient)
    for screen in (tv, patient):
        screen.sees("banana.patients_win")
    fit(tv, "banana-tv-result")
    fit(patient, "banana-result", [SCROLLING_PHONE])
    tv.tap("banana.last_round")
    expect(tv.find("dialog .diagnosis")).to_have_count(7)


def test_banana_fits_one_full_sofa_and_the_name_of_every_picture(device, live, fit):
    symptoms = [1, 2, 3, 4]
    options = {**UNHURRIED, "gestures": True, "rounds": 1, "sofas": [symptoms]}
    party = full_lobby(live, "banana", 5, options).start()
    party.act(0, "flip")
    place_every_card(party, symptoms)
    for seat in range(1, 5):
        party.act(seat, "gesture", cue="shout")
    doctor, patient = at(device, party, party[0]), at(device, party, party[1])
    expect(patient.find(".cue")).to_have_count(17)
    fit(patient, "banana-patient-of-five")
    fit(doctor, "banana-doctor-of-five", languages=["vi"])

    # A board is drawn at random, so each name is tried in a slot, which has room for two lines.
    pictures = json.loads((ROOT / "games/rules/banana/pictures.json").read_text(encoding="utf-8"))
    names = [picture["names"][language] for picture in pictures for language in LANGUAGES]
    too_large = """(label, names) => {
      Object.assign(label.style, {overflowWrap: "normal", width: "100%"});
      const heightWith = (name) => ((label.firstChild.data = name), label.offsetHeight);
      const room = heightWith("-");
      const isTooWide = () => label.scrollWidth > label.clientWidth;
      return names.filter((name) => heightWith(name) > room + 1 || isTooWide());
    }"""
    for phone in (patient, at(device, party, party.join(role="spectator"))):
        phone.page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
        assert phone.find(".picture .label").first.evaluate(too_large, names) == []


def test_moth_fits_six_players_in_every_phase(device, live, fit):
    options = {**UNHURRIED_MOTH, "deck": DECK, "catch_seconds": 0, "deals": 6}
    party = full_lobby(live, "moth", 6, options).start()
    while (state := party.view()["state"])["deal"] == 1:  # Points show from the second deal on.
        party.act(state["active"], "lay", card=5)
        party.act(state["active"], "announce")
    tv = at(device, party, party.host, **TV)
    thief, watcher = at(device, party, party[1]), at(device, party, party[0])
    thief.sees("moth.lay")
    fit(thief, "moth-lay")

    party.act(1, "lay", card=5)
    party.act(1, "steal", count=4)
    expect(thief.find(".hand .card")).to_have_count(8)
    for name, screen in (("tv", tv), ("thief", thief), ("watcher", watcher)):
        expect(screen.find(".rustle")).to_be_visible()
        fit(screen, f"moth-{name}-rustle")

    party.act(0, "accuse", turn=party.view()["state"]["turn"])
    thief.sees("moth.pay")
    tv.sees("moth.paying")
    fit(thief, "moth-penalty")
    fit(tv, "moth-tv-penalty")
    party.act(1, "pay", cards=[1, 2])

    for phone in (thief, watcher):
        phone.page.close()
    party.finish_moth()
    expect(tv.find(".score .pile")).to_have_count(6)
    fit(tv, "moth-tv-result")


@pytest.mark.parametrize(("game", "players"), [("moth", 6), ("banana", 8)])
def test_a_scorekeepers_phone_fits_its_width(device, live, fit, game, players):
    party = full_lobby(live, game, players, {}, cards="physical").start()
    if game == "banana":
        party.act(None, "flip_hourglass")
        party.act(None, "stop_hourglass")
    phone = at(device, party, party.host)
    fit(phone, f"{game}-keeper", [SCROLLING_PHONE], languages=["en", "vi", "fa"])
    expect(phone.find("main")).not_to_contain_text(re.compile("[0-9]"))


def test_a_win_that_all_six_share_fits(device, live, fit):
    options = {**UNHURRIED_MOTH, "deck": DECK, "deals": 6}
    party = full_lobby(live, "moth", 6, options).start()
    assert len(party.finish_moth()["result"]["winners"]) == 6
    tv = at(device, party, party.host, **TV)
    expect(tv.find(".score .pile")).to_have_count(6)
    fit(tv, "moth-tv-tie")
    phone = at(device, party, party[1])
    expect(phone.find(".score .pile")).to_have_count(6)
    fit(phone, "moth-tie", [SCROLLING_PHONE])


def test_a_hand_of_most_of_the_garden_fits_in_stacks_that_can_be_paid_from(device, live, fit):
    party = live.moth(**UNHURRIED_MOTH, caught_keeps_stolen=True)
    party.act(0, "lay", card=1)
    party.act(0, "steal", count=35)
    party.act(1, "accuse", turn=1)
    phone = at(device, party, party[0])
    expect(phone.find(".hand .copies")).to_have_text(["×7", "×8", "×8", "×8", "×8"])
    for value in (2, 2, 2, 4, 4):  # The third tap puts both back.
        phone.tap("moth.card", value=value)
    fit(phone, "moth-stacks")
    phone.tap("moth.pay.button")
    wait_until(lambda: party.view(0)["state"]["hand"].count(4) == 6)
    assert len(party.view(0)["state"]["hand"]) == 37


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p style='height: 700px'>", "the page scrolls"),
        ("<p style='position: fixed; top: 700px'>a", "off the screen"),
        ("<p style='width: 9px; overflow: hidden'>abc", "cut off"),
        ("<p style='width: 9px; border: solid'>abc", "spills out"),
        (f"<p style='{ELLIPSIS}; width: 9px'>abc", "to nothing"),
        (
            f"<p style='{ELLIPSIS}; width: 50px'>abcdefgh<i class='namesake'>2</i>",
            "loses its number",
        ),
        ("<p style='width: 9px; overflow-wrap: anywhere'>abc", "broken across lines"),
        ("<p style='height: 0; margin: 0'>a<p style='margin: 0'>b", "overlaps"),
        ("<p class='stamp' style='width: 9px'>abc", "too narrow"),
        ("<p style='font-size: 8px'>a", "type of 8.0 px"),
        ("<button>a</button>", "too small to tap"),
        ("<svg class='qr' viewBox='0 0 37 37' width='60' height='60'>", "too small to scan"),
    ],
)
def test_the_measuring_finds_each_kind_of_fault(blank_page, html, fault):
    blank_page.set_content(f"<!doctype html><div id='app'>{html}")
    [found] = layout_faults(blank_page)
    assert fault in found


@pytest.fixture(scope="module")
def blank_page(chromium):
    with chromium.new_context(viewport={"width": 360, "height": 640}) as context:
        yield context.new_page()
