"""Hidden tabs, the screen's lock and the silent switch.

A headless browser hides no page, and Chromium has neither WebKit's rule for wake locks nor its
audio session. Scripts stand in for these three, as docs/dependencies.md describes them.
"""

from playwright.sync_api import expect

from tests.support.people import wait_until
from tests.system.browser.web.devices import UNHURRIED_MOTH

HIDING = """
let isHidden = false;
Object.defineProperty(document, "hidden", {get: () => isHidden});
window.setHidden = (value) => {
  isHidden = value;
  document.dispatchEvent(new Event("visibilitychange"));
};"""
# Playwright's own scripts count as the user's, so `navigator.userActivation` would always be on.
WEBKIT = """
let [isTapped, wasGranted] = [false, false];
window.locks = [];
addEventListener("pointerup", () => {
  isTapped = true;
  setTimeout(() => (isTapped = false));
}, true);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) locks.forEach((lock) => lock.release());
});
navigator.wakeLock.request = async () => {
  if (document.hidden || !(wasGranted ||= isTapped)) throw new DOMException("", "NotAllowedError");
  locks.push({released: false, release() { this.released = true; }});
  return locks.at(-1);
};
navigator.audioSession = {type: "auto"};"""


def opened(device, party, seat, script=""):
    phone = device()
    phone.page.context.add_init_script(HIDING + script)
    return phone.open(f"match/{party.id}", party[seat])


def hide(page, is_hidden=True):
    page.evaluate("value => setHidden(value)", is_hidden)


def held_locks(phone):
    return phone.page.evaluate("locks.filter(lock => !lock.released).length")


def test_a_seventh_tab_plays_and_the_first_catches_up_when_it_is_shown(device, live):
    party = live.moth(**UNHURRIED_MOTH)
    first = opened(device, party, 0)
    tab, started = first.page, first.words("told.started")
    for _ in range(6):
        expect(tab.locator(".story")).to_contain_text(started)  # This line came by the stream.
        hide(tab)
        tab = tab.context.new_page()
        tab.goto(first.page.url)
    expect(tab.locator(".story")).to_contain_text(started)
    tab.get_by_role("button", name="Card 3").click()
    expect(tab.locator(".hand .card")).to_have_count(4)
    expect(first.find(".hand .card")).to_have_count(5)

    hide(tab)
    hide(first.page, False)
    expect(first.find(".hand .card")).to_have_count(4)
    expect(first.find(".story li").filter(has_text=first.words("told.laid"))).to_have_count(1)
    expect(first.find(".banner")).to_have_count(0)


def test_a_host_who_looks_at_another_app_is_away_only_after_a_minute(device, live):
    party = live.lobby("moth", 2)
    host = device()
    host.page.clock.install()
    host.page.add_init_script(HIDING)
    host.open(f"match/{party.id}", party[0])

    def is_connected():
        return 0 in party.view(1)["connected"]["seats"]

    wait_until(is_connected)
    hide(host.page)
    host.page.clock.fast_forward(20_000)
    party.join()
    expect(host.find(".roster .person")).to_have_count(3)
    assert is_connected()
    host.page.clock.fast_forward(40_000)
    wait_until(lambda: not is_connected())
    party.join()
    hide(host.page, False)
    expect(host.find(".roster .person")).to_have_count(4)
    wait_until(is_connected)


def test_a_tap_in_the_lobby_lets_the_screen_stay_on_in_play(device, live):
    party = live.lobby("moth", 2, options=UNHURRIED_MOTH)
    phone = opened(device, party, 1, WEBKIT)
    phone.tap(phone.find(".guests h2"))
    party.start()
    phone.sees("moth.laying")
    wait_until(lambda: held_locks(phone) == 1)
    hide(phone.page)
    assert held_locks(phone) == 0
    hide(phone.page, False)
    wait_until(lambda: held_locks(phone) == 1)
    phone.tap("home", role="link")
    wait_until(lambda: held_locks(phone) == 0)


def test_a_wake_lock_that_was_refused_or_taken_away_is_asked_for_at_the_next_tap(device, live):
    phone = opened(device, live.moth(**UNHURRIED_MOTH), 1, WEBKIT)
    clock = phone.find(".countdown")
    expect(clock).not_to_have_text(clock.inner_text())  # The page has ticked, and asked.
    for _ in range(2):
        assert held_locks(phone) == 0
        phone.tap(phone.find(".garden"))
        wait_until(lambda: held_locks(phone) == 1)
        phone.page.evaluate("locks.at(-1).release()")


def test_sound_ignores_the_silent_switch_unless_the_page_is_muted_or_hidden(device, live):
    phone = opened(device, live.moth(**UNHURRIED_MOTH), 1, WEBKIT)

    def session():
        return phone.page.evaluate("navigator.audioSession.type")

    phone.tap(phone.find(".garden"))
    assert session() == "playback"
    hide(phone.page)
    assert session() == "auto"
    hide(phone.page, False)
    assert session() == "playback"
    phone.tap("sound.off")
    assert session() == "auto"
    phone.tap("sound.on")
    assert session() == "playback"
