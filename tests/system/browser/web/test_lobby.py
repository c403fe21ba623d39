import pytest
from playwright.sync_api import expect

from tests.support.people import ok, wait_until
from tests.system.browser.web.devices import MARKUP
from tests.system.browser.web.test_scorekeeper import keep_score

SMALL = {"viewport": {"width": 360, "height": 640}}


def double_tap(phone, target):
    """On one spot, and with the answer between the two taps, as on a fast network."""
    phone.end_double_tap()
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser = phone.page.context.new_cdp_session(phone.page)
    began = phone.page.evaluate("Date.now() / 1000")

    def tap(after):
        # The events carry their own times, so a slow machine does not pull them apart.
        for type in ("mousePressed", "mouseReleased"):
            event = {"type": type, "button": "left", "clickCount": 1, "timestamp": began + after}
            browser.send("Input.dispatchMouseEvent", spot | event)

    shown = phone.find("main").inner_text()
    tap(0)
    wait_until(lambda: phone.find("main").inner_text() != shown)
    tap(0.2)


def type_scores(phone, scores):
    for field, score in zip(phone.find("dialog input").all(), scores, strict=True):
        field.fill(str(score))


def test_a_double_tap_adds_or_removes_one_bot(device, live):
    party = live.lobby("banana", 1)
    phone = device(**SMALL).open(f"match/{party.id}", party.host)
    phone.tap("rules.understood")
    for count in (2, 3, 4):  # The vacant places fill, so the button stays under the finger.
        double_tap(phone, phone.control("lobby.add_bot"))
        phone.sees("lobby.players", count=count)
    double_tap(phone, phone.control("lobby.remove", name="Bot Pip"))
    phone.tap(phone.page.get_by_role("button", name="5", exact=True))  # It is sent after them all.
    wait_until(lambda: party.view()["options"]["rounds"] == 5)
    assert [seat["name"] for seat in party.view()["seats"]] == ["Ada", "Bot Momo", "Bot Kiki"]


def test_just_one_deal_outlasts_a_reload_and_a_rematch_where_a_spectator_sits_down(device, live):
    party = live.lobby("moth", 2)
    host = device(**SMALL).open(f"match/{party.id}", party.host)
    expect(host.control("moth.deal_each")).to_have_attribute("aria-pressed", "true")
    host.tap("moth.deal_once")
    expect(host.control("moth.deal_once")).to_have_attribute("aria-pressed", "true")
    host.page.reload()
    host.tap("lobby.start")
    host.sees("moth.lay")
    watcher = party.join(role="spectator")
    assert party.finish_moth()["state"]["deal"] == 1

    rematch = ok(party.host.post(f"{party.path}rematch/"))["id"]
    host.open(f"match/{rematch}")
    expect(host.control("moth.deal_once")).to_have_attribute("aria-pressed", "true")
    phone = device("vi", **SMALL).open(f"match/{rematch}", watcher)
    phone.sees("lobby.watching")
    expect(phone.find(".first-rules")).to_be_visible()  # Watching is not playing.
    phone.inspect("spectator-lobby")
    phone.tap("lobby.take_seat")
    phone.sees("lobby.waiting")
    host.sees("lobby.players", count=3)
    wait_until(lambda: host.page.evaluate("localStorage.getItem('bananamoth.knows.moth')"))
    assert host.find(".first-rules").count() == 0


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_newcomer_reads_the_rules_and_is_a_patient_against_bots(device, live, language):
    party = live.lobby("banana", 1)
    phone = device(language, **SMALL).open(f"match/{party.id}", party.host)
    expect(phone.find(".first-rules li").last).to_be_in_viewport(ratio=1)
    phone.inspect("newcomer")
    phone.tap("banana.try_patient")
    phone.sees("banana.peek")
    match = party.view()
    assert match["seats"][match["state"]["doctor"]]["bot"]


def test_the_scorekeeper_plays_too_and_enters_moths_points(device, live):
    phone = device(**SMALL)
    keep_score(phone, "moth", ["Ada", MARKUP])
    phone.tap("rules.understood")
    phone.tap("lobby.play_too")
    expect(phone.find(".roster li")).to_have_count(3)
    phone.inspect("keeper-seated")
    phone.tap("moth.deal_each")
    phone.tap("lobby.start")
    double_tap(phone, phone.control("moth.card", value=2))
    phone.sees("keeper.which_card", name=MARKUP)
    phone.inspect("keeper-playing")

    phone.tap("totals.deal")
    type_scores(phone, [9, "", 4])
    phone.tap("keeper.save")
    phone.sees("totals.needed", name=MARKUP)
    type_scores(phone, [9, 0, 4])
    phone.tap("keeper.save")
    phone.sees("moth.deal", deal=2, deals=3)
    phone.tap("totals.enter")
    type_scores(phone, [20, 11, "۳۱"])
    phone.inspect("keeper-totals")
    phone.tap("keeper.save")
    phone.sees("result.you_win")
    keeper, path = phone.person(live), phone.match_path
    assert ok(keeper.get(path))["result"]["scores"] == [20, 11, 31]
    assert len(keeper.all(f"{path}turns/")) == 1
    phone.tap("replay", role="link")
    phone.inspect("keeper-replay")


def test_a_host_who_plays_keeps_bananas_totals(device, live):
    party = live.lobby("banana", 4, cards="physical", role="player")
    phone = device("fa", **SMALL).open(f"match/{party.id}", party.host)
    phone.tap("keeper.become")
    expect(phone.find(".roster .icon-phone")).to_have_count(1)
    phone.tap("lobby.start")
    expect(phone.control("totals.enter")).to_be_visible()
    phone.inspect("keeper-banana-ready")
    phone.tap("totals.enter")
    type_scores(phone, [2, 1, 1, 1])
    phone.inspect("keeper-totals")
    phone.tap("keeper.save")
    phone.sees("banana.patients_win")
    phone.tap("totals.correct")
    phone.find("dialog input").first.fill("3")
    phone.tap("keeper.save")
    phone.sees("banana.doctor_wins")
    phone.inspect("keeper-totals-result")
    assert party.view()["result"]["scores"] == [3, 1, 1, 1]
    phone.tap("replay", role="link")
    phone.sees("told.totals")
