import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.people import DECK, NAMES, ok, wait_until
from tests.system.browser.web.devices import MARKUP, TV, UNHURRIED_MOTH
from tests.system.browser.web.wifi import WiFi


def hand_of(phone):
    return phone.find(".hand .card b")


def test_two_strangers_play_a_whole_match_with_a_reload_and_a_dispute(device, live):
    ada, eve = device().open(), device()
    ada.inspect("home")
    ada.tap("game.moth")
    ada.sees("name.needed")
    ada.type("name.yours", "Ada")
    ada.tap("game.moth")
    path, host = ada.match_path, ada.person(live)
    options = {"deck": DECK, "catch_seconds": 1, **UNHURRIED_MOTH}
    ok(host.post(f"{path}options/", {"options": options}))

    eve.page.goto(ada.find(".address a").get_attribute("href"))
    eve.type("name.yours", MARKUP)
    eve.inspect("invited")
    eve.tap("join")
    expect(ada.find(".roster")).to_contain_text(MARKUP)
    ada.inspect("moth-lobby")
    ada.tap("moth.deal_once")
    ada.tap("lobby.start")

    # Ada steals two cards, and is caught.
    ada.sees("moth.lay")
    ada.inspect("moth-lay")
    expect(eve.control("moth.accuse")).to_be_disabled()
    ada.tap("moth.card", value=5)
    ada.tap("moth.more")
    ada.inspect("moth-reach")
    ada.tap("moth.steal", count=2)
    expect(hand_of(ada)).to_have_text(["1", "1", "2", "2", "3", "4"])
    expect(eve.find(".rustle .lit").nth(1)).to_be_visible()
    eve.sees("told.rustle", within="#spoken", name="Ada")
    expect(eve.find(".stock")).to_have_text("40")
    eve.inspect("moth-rustle")
    eve.tap("moth.accuse")
    ada.sees("moth.pay")
    expect(ada.control("moth.pay.button")).to_be_disabled()
    ada.tap("moth.card", value=1)
    ada.tap("moth.card", value=3)
    ada.inspect("moth-penalty")
    ada.tap("moth.pay.button")

    # After a reload, Eve has her seat. She plays by keyboard, and only feints.
    eve.sees("moth.lay")
    eve.page.reload()
    expect(hand_of(eve)).to_have_text(["1", "2", "3", "4", "5"])
    eve.control("moth.card", value=3).press("Enter")
    expect(eve.control("moth.feint")).to_be_enabled()
    eve.control("moth.feint").press("Space")
    eve.tap("moth.announce")
    expect(eve.find(".own-nectar .pip")).to_have_text(["3", "4", "5"])

    for phone, card in ((ada, 4), (eve, 1), (ada, 2)):
        phone.tap("moth.card", value=card)
        phone.tap("moth.announce")
    ada.sees("result.wins", names=MARKUP)
    eve.sees("result.you_win")
    assert ok(host.get(path))["result"]["scores"] == [13, 17]
    expect(ada.find(".score .points")).to_have_text(["17", "13"])
    expect(ada.find(".score").first.locator(".pip")).to_have_text(["3", "4", "5", "5"])
    eve.inspect("moth-result")

    ada.tap("verdicts")
    ada.tap("dispute")
    ada.tap("send")
    expect(ada.find("dialog [role=alert]")).to_have_text(re.compile(r"\w+ \w+"))
    ada.forgive("status of 400")
    ada.type("dispute.reason", f"I only tidied up. {MARKUP}")
    ada.tap("send")
    ada.sees("dispute.open")
    eve.tap("verdicts")
    expect(eve.find("blockquote")).to_contain_text(f"I only tidied up. {MARKUP}")
    eve.type("dispute.answer", "I heard it.")
    eve.inspect("dispute")
    eve.tap("send")
    expect(eve.find("blockquote")).to_have_count(2)
    assert [one["statement"] for one in host.all("disputes/")] == ["I heard it."]
    eve.page.keyboard.press("Escape")
    expect(eve.control("verdicts")).to_be_focused()

    ada.tap("close")
    ada.tap("rematch")
    eve.sees("lobby.waiting")
    assert eve.match_path == ada.match_path != path


def test_a_table_shows_no_secret_and_a_referee_judges(device, live):
    party = live.lobby("moth", 3, options={"deck": DECK, **UNHURRIED_MOTH}, judge="referee")
    host, table, referee = device().open(f"match/{party.id}", party.host), device(**TV), device()
    for screen, role in ((table, "table"), (referee, "referee")):
        host.tap(f"invite.{role}")
        code = host.find("dialog .code").inner_text()
        host.tap("close")
        screen.open().type("name.yours", role.title())
        screen.type("join.code", code.lower())
        screen.tap("join")
        screen.sees("lobby.waiting")
    table.inspect("table-lobby")
    host.tap("lobby.start")
    host.sees("moth.deal", deal=1, deals=3)

    party.act(0, "lay", card=4)
    party.act(0, "steal", count=4)
    table.sees("moth.rustle.4")
    expect(table.find(".laid .card")).to_have_class(re.compile("back"))
    expect(table.find(".stock")).to_have_text("35")
    assert table.find(".hand, .moves").count() == 0
    table.inspect("table-moth")

    referee.tap("judge.pause")
    host.sees("paused")
    referee.tap("judge.resume")
    expect(host.find(".banner")).to_have_count(0)
    party.act(1, "accuse", turn=1)
    referee.sees("judge.stole", name="Ada", count=4)
    table.sees("waiting_for_verdict")
    assert table.find(".evidence").count() == 0
    referee.type("judge.note", "Plain to see.")
    referee.inspect("referee")
    referee.tap("verdict.caught")
    table.sees("moth.paying", name="Ada")
    (accusation,) = party.host.all(f"{party.path}accusations/")
    assert (accusation["verdict"], accusation["note"]) == ("caught", "Plain to see.")


@pytest.fixture
def wifi(service):
    with closing(WiFi(service.port)) as relay:
        yield relay


def test_a_phone_that_loses_the_network_comes_back_to_its_seat(wifi, device, live):
    party = live.moth(**UNHURRIED_MOTH)
    phone = device(base_url=wifi.url).open(f"match/{party.id}", party[1])
    party.act(0, "lay", card=2)
    party.act(0, "feint")
    expect(phone.control("moth.accuse")).to_be_enabled()

    wifi.cut()
    phone.sees("offline")
    phone.inspect("offline")
    party.act(0, "announce")
    phone.tap("moth.accuse")
    phone.sees("refusal.offline", within="[role=alert]")
    wifi.is_up = True
    phone.sees("moth.lay")
    expect(phone.find(".story li").filter(has_text=phone.words("told.announced"))).to_have_count(1)
    expect(phone.find(".banner")).to_have_count(0)

    # The move arrives but its answer is lost. It is sent again under its key, and made once.
    keys = []

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=answer)

    phone.page.route("**/actions/", lose_the_first_answer)
    with phone.page.expect_response("**/actions/") as repeated:
        phone.tap("moth.card", value=4)
    assert repeated.value.status == 200
    assert keys == [keys[0]] * 2
    expect(hand_of(phone)).to_have_text(["1", "2", "3", "5"])
    assert len(party.events(type="card_laid")) == 2
    phone.page.unroute("**/actions/")
    phone.forgive("net::ERR_")

    # A phone that is unlocked trusts no old connection.
    with phone.page.expect_request(re.compile("/stream/")):
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    # Closing the page loses nothing either.
    phone.open().tap("home.resume", role="link")
    phone.sees("moth.reach")


def test_an_accusation_that_comes_late_is_refused_in_words(device, live):
    party = live.moth(**UNHURRIED_MOTH)
    phone = device().open(f"match/{party.id}", party[1])
    party.act(0, "lay", card=2)
    phone.sees("moth.watch", name="Ada")
    expect(phone.control("moth.accuse")).to_be_disabled()  # Nothing can have been stolen yet.
    party.act(0, "feint")

    def be_overtaken(route):
        party.act(0, "announce")
        route.continue_()

    phone.page.route("**/actions/", be_overtaken)
    phone.tap("moth.accuse")
    phone.sees("refusal.stale", within="[role=alert]")
    expect(hand_of(phone)).to_have_count(5)
    phone.forgive("status of 409")

    stranger = device().open(f"join/{party.code}", live.guest("Zed"))
    stranger.sees("refusal.already_started")
    stranger.tap("join.watch")
    stranger.sees("moth.laying", name="Bao")
    stranger.open("join/NOSUCH").sees("join.unknown")
    stranger.forgive("status of 40[49]")


def test_a_rustle_is_heard_unless_the_sound_is_off(device, live):
    party = live.moth(3, **UNHURRIED_MOTH)
    phone = device()
    phone.page.add_init_script(
        """window.bursts = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (at) { bursts++; start.call(this, at); };
        window.AudioContext = class extends AudioContext {
          constructor() { super(); window.audio = this; }
        };"""
    )
    phone.open(f"match/{party.id}", party[2]).sees("told.started")
    phone.tap(phone.find(".garden"))
    wait_until(lambda: phone.page.evaluate("audio.state") == "running")
    for seat in (0, 1):
        party.act(seat, "lay", card=1)
        party.act(seat, "steal", count=4)
        phone.sees("told.rustle", within="#spoken", name=NAMES[seat])
        assert phone.page.evaluate("bursts") == 5
        party.act(seat, "announce")
        phone.tap("sound.on" if seat else "sound.off")
