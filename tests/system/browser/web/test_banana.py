import time

import pytest
from playwright.sync_api import expect

from tests.support.people import ok, wait_until
from tests.system.browser.web.devices import MARKUP, TV

UNHURRIED = {"pause_seconds": 600, "round_seconds": 600, "verdict_seconds": 600}
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def picture(phone, number):
    return phone.find(".picture").nth(number - 1)


def patient(phone, seat):
    return phone.find(f"[data-patient='{seat}'] .cushion")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    def __init__(self, phone):
        self._browser = phone.page.context.new_cdp_session(phone.page)

    def _touch(self, type, *points, **more):
        event = {"type": type, "touchPoints": list(points), **more}
        self._browser.send("Input.dispatchTouchEvent", event)

    def press(self, locator):
        self._touch("touchStart", middle(locator))

    def lift(self):
        self._touch("touchEnd")

    def drag(self, source, target):
        self.press(source)
        self._touch("touchMove", middle(target))
        self.lift()

    def slide(self, source, target, *, rest):
        """In ten steps of 10 ms by the events' own times, and then `rest` seconds on the spot."""
        start, end, began = middle(source), middle(target), time.time()
        self._touch("touchStart", start, timestamp=began)
        for step in range(1, 11):
            point = {axis: start[axis] + (end[axis] - start[axis]) * step / 10 for axis in "xy"}
            self._touch("touchMove", point, timestamp=began + step / 100)
        self._touch("touchEnd", timestamp=began + 0.1 + rest)


def cards_of(party, seat):
    placed = party.view(seat)["state"]["placed"]
    return {card["target"]: card["number"] for card in placed if card["seat"] == seat}


def run_out_the_sand(service, party):
    """A round short enough to wait for would be too short for a slow machine's taps."""
    program = (
        "from games.referee import locked\n"
        f"with locked({party.id!r}) as sitting:\n"
        "    step = sitting.snapshot.driver.time_out(sitting.snapshot.position, sitting.now)\n"
        "    sitting._advance(step, 'timeout')"
    )
    done = service.run("manage", "shell", "--no-imports", "-c", program)
    assert done.returncode == 0, done.stderr


def test_four_phones_play_a_whole_match_in_persian_over_plain_http(device, live, service):
    party = live.lobby("banana", 1, options={**UNHURRIED, "rounds": 1, "sofas": [[2, 5, 7]]})
    # The service is the proxy, so the page has an origin that is not secure, as on a LAN.
    lan = {"base_url": "http://party.test", "proxy": {"server": service.url}}
    doctor = device("fa", **lan).open(f"match/{party.id}", party.host)
    assert doctor.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [
        False,
        "undefined",
    ]
    phones = [doctor]
    for name in ("شیرین", MARKUP, "Bảo"):
        phones.append(phone := device("fa", **lan).open(f"join/{party.code}"))
        phone.type("name.yours", name)
        phone.tap("join")
        phone.sees("lobby.waiting")
    expect(doctor.find("html")).to_have_attribute("dir", "rtl")
    doctor.inspect("banana-lobby")
    doctor.tap("lobby.start")
    doctor.sees("banana.ready.doctor")
    board = ok(party.host.get(party.path, headers={"Accept-Language": "fa"}))["state"]["board"]
    expect(doctor.find(".picture .label")).to_have_text([one["name"] for one in board])
    phones[1].inspect("banana-ready")

    party.players[1:] = [phone.person(live) for phone in phones[1:]]
    doctor.tap("banana.flip")
    for guesser, number, seat in ((0, 2, 1), (1, 5, 2), (2, 2, 1), (3, 5, 2)):
        phones[guesser].tap(picture(phones[guesser], number))
        phones[guesser].tap(patient(phones[guesser], seat))
    wait_until(lambda: len(party.view()["state"]["placed"]) == 4)
    phones[1].inspect("banana-guessing")
    run_out_the_sand(service, party)

    for phone in phones:
        phone.sees("banana.patients_win")
    assert party.view()["result"]["scores"] == [1, 1, 0, 1]
    expect(doctor.find(".tally b")).to_have_text([n.translate(PERSIAN_DIGITS) for n in "12"])
    doctor.inspect("banana-result")

    doctor.tap("replay", role="link")
    doctor.tap("replay.next")
    doctor.sees("banana.was", name="شیرین", picture=board[1]["name"])
    doctor.sees("banana.blocked")
    doctor.inspect("banana-replay")


@pytest.fixture
def surgery(live):
    return live.banana(5, **UNHURRIED, gestures=True, rounds=1, sofas=[[3, 1, 4, 6]])


def test_a_symptom_shows_only_while_pressed_and_cards_move_by_touch(device, surgery):
    phone = device().open(f"match/{surgery.id}", surgery[1])
    finger, symptom = Finger(phone), phone.find(".symptom")
    name = surgery.view()["state"]["board"][2]["name"]
    phone.sees("banana.ready.patient")
    expect(symptom).to_have_count(0)
    finger.press(phone.control("banana.peek"))
    phone.sees("banana.you_are", within=".symptom", name=name)
    phone.inspect("banana-symptom")
    finger.lift()
    expect(symptom).to_have_count(0)
    phone.control("banana.peek").focus()
    phone.page.keyboard.down("Space")
    expect(symptom).to_be_visible()
    phone.page.keyboard.up("Space")
    expect(symptom).to_have_count(0)

    surgery.act(0, "flip")
    expect(picture(phone, 4)).to_be_enabled()
    finger.drag(picture(phone, 4), patient(phone, 2))
    wait_until(lambda: cards_of(surgery, 1) == {2: 4})
    finger.drag(patient(phone, 2), patient(phone, 3))
    patient(phone, 4).tap()  # At once: a tap right after a drag must count.
    picture(phone, 6).tap()
    wait_until(lambda: cards_of(surgery, 1) == {3: 4, 4: 6})
    surgery.act(0, "place", target=4, number=1)
    expect(
        patient(phone, 4).get_by_role("img", name=phone.words("banana.cards_of"))
    ).to_be_visible()
    phone.inspect("banana-patient")
    picture(phone, 4).tap()
    phone.tap("banana.take_back")
    wait_until(lambda: cards_of(surgery, 1) == {4: 6})


def test_a_swipe_places_no_guess(device, surgery):
    surgery.act(0, "flip")
    phone = device(viewport={"width": 360, "height": 640}).open(f"match/{surgery.id}", surgery[1])
    finger = Finger(phone)
    expect(phone.find(".cue")).to_have_count(17)
    finger.slide(picture(phone, 6), patient(phone, 2), rest=0.01)
    finger.slide(picture(phone, 7), patient(phone, 3), rest=0.2)
    wait_until(lambda: cards_of(surgery, 1))
    assert cards_of(surgery, 1) == {3: 7}

    # On a screen too small for the table, even a finger that comes to rest only scrolls.
    phone.page.set_viewport_size({"width": 360, "height": 480})
    expect(phone.find("[data-draggable]")).to_have_count(0)
    finger.slide(picture(phone, 2), patient(phone, 2), rest=0.2)
    wait_until(lambda: phone.page.evaluate("scrollY") > 0)
    phone.tap(picture(phone, 1))
    phone.tap(patient(phone, 4))
    wait_until(lambda: 4 in cards_of(surgery, 1))
    assert cards_of(surgery, 1) == {3: 7, 4: 1}


def test_the_hourglass_follows_the_servers_clock(device, surgery):
    phone = device()
    phone.page.clock.set_fixed_time("2001-01-01T00:00:00Z")
    surgery.act(0, "flip")
    phone.open(f"match/{surgery.id}", surgery[1])
    seconds = phone.find(".hourglass strong")
    first = int(seconds.inner_text())
    assert 400 < first <= 600
    wait_until(lambda: int(seconds.inner_text()) < first)


def test_the_doctor_sees_the_mime_of_the_watched_patient_only(device, surgery):
    doctor = device().open(f"match/{surgery.id}", surgery[0])
    mime = device().open(f"match/{surgery.id}", surgery[1])
    table = device(**TV).open(f"match/{surgery.id}", surgery.invite("table"))
    doctor.tap("banana.flip")
    doctor.tap("banana.watch", name="Cyrus")
    wait_until(lambda: surgery.view()["state"].get("watching") == 2)
    cue = mime.find(".cue").first
    name = cue.inner_text().split("\n")[-1]
    mime.tap(cue)
    expect(patient(mime, 1).get_by_role("img", name=name, exact=True)).to_be_visible()
    surgery.act(2, "gesture", cue=surgery.view(1)["state"]["gestures"][0]["cue"])
    expect(patient(doctor, 2).get_by_role("img", name=name, exact=True)).to_be_visible()
    assert doctor.find(".signs [role=img]").count() == 1
    surgery.act(3, "place", target=2, number=1)
    expect(table.find(".backs i")).to_have_count(1)
    assert table.find(".signs [role=img], .guess, .peek").count() == 0
    doctor.inspect("banana-doctor")
    table.inspect("table-banana")


def test_the_reveal_goes_patient_by_patient_and_the_doctor_calls_the_next_round(device, live):
    party = live.banana(pause_seconds=600, round_seconds=1, rounds=2)
    doctor = device().open(f"match/{party.id}", party[0])
    names = doctor.find(".picture .label")
    expect(names).to_have_count(7)
    before = names.all_inner_texts()
    doctor.page.evaluate(
        """() => new MutationObserver(() => counts.add(app.querySelectorAll(".diagnosis").length))
          .observe(app, {childList: true, subtree: true}, window.counts = new Set())"""
    )
    doctor.tap("banana.flip")
    doctor.sees("banana.next.doctor")
    assert doctor.page.evaluate("[...counts]") == [0, 1, 2, 3]
    doctor.inspect("banana-reveal")
    doctor.tap("banana.board.swap")
    doctor.sees("banana.round", round=2)
    assert names.all_inner_texts() != before
    assert sorted(names.all_inner_texts()) == sorted(before)


def test_a_player_accuses_a_talker_and_the_referee_decides(device, live):
    party = live.lobby("banana", 4, options=UNHURRIED, judge="referee")
    referee = device().open(f"match/{party.id}", party.invite("referee"))
    party.start().act(0, "flip")
    doctor = device().open(f"match/{party.id}", party[0])
    doctor.tap("banana.talking")
    doctor.tap(doctor.find("dialog").get_by_role("button", name="Cyrus"))
    referee.sees("judge.banana", accuser="Ada", accused="Cyrus")
    referee.tap("verdict.caught")
    doctor.sees("banana.talked", within="[data-patient='2']")
