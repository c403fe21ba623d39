"""On a slow network the stream shows a change before its answer comes, and the player goes on."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.games.rules.physical.tables import moth, report
from tests.support.people import ok, wait_until
from tests.system.browser.web.test_corrections import keeper_of
from tests.system.browser.web.test_lobby import type_scores
from tests.system.browser.web.test_party import Evening
from tests.system.browser.web.test_scorekeeper import choose

_HOLD = """() => {
  const send = fetch;
  const released = new Promise((resolve) => (window.release = resolve));
  const reads = [];
  window.fetch = async (url, options) => {
    const answer = await send(url, options);
    if (options?.method !== "POST") return answer;
    const body = answer.json();
    reads.push(body);
    await released;
    return Object.assign(answer, { json: () => body });
  };
  // A timer runs after all that the page does at once with the answers.
  window.deliver = async () => {
    await Promise.all(reads);
    window.fetch = send;
    release();
    await new Promise((resolve) => setTimeout(resolve));
  };
}"""


@contextmanager
def answers_held(phone):
    """The server takes each POST at once, and the page gets the answers at the end."""
    phone.page.evaluate(_HOLD)
    yield
    phone.page.evaluate("deliver()")


def test_another_bot_is_added_once_the_last_has_come(device, live):
    party = live.lobby("banana", 1)
    phone = device().open(f"match/{party.id}", party.host)
    phone.tap("rules.understood")
    with answers_held(phone):
        phone.tap("lobby.add_bot")
        phone.sees("lobby.players", count=2)
        phone.tap("lobby.add_bot")
        phone.tap("lobby.add_bot")  # Nothing has changed since the last tap: this repeats it.
    phone.tap(phone.page.get_by_role("button", name="5", exact=True))  # It is sent after them all.
    wait_until(lambda: party.view()["options"]["rounds"] == 5)
    assert len(party.view()["seats"]) == 3


def test_a_tap_on_the_next_person_counts_while_the_last_is_unanswered(device, live):
    ada = live.guest()
    for name in ("Bao", "Cyrus"):
        ok(ada.post("me/blocks/", {"user_id": live.guest(name).user["id"]}), 201)
    phone = device().open("blocked", ada)
    held = []
    phone.page.route("**/me/blocks/*/", lambda route: held.append(route))
    for name in ("Bao", "Bao", "Cyrus"):
        phone.tap(phone.find("li", has_text=name).get_by_role("button"))
    wait_until(
        lambda: phone.page.wait_for_timeout(10) or len({one.request.url for one in held}) == 2
    )
    assert len(held) == 2
    for route in held:
        route.continue_()
    phone.sees("blocked.empty")


def test_a_late_answer_leaves_a_sheet_that_was_opened_since(device, live):
    party = moth(live, 2)
    phone = keeper_of(device, party)
    phone.tap("totals.enter")
    type_scores(phone, [20, 11])
    with answers_held(phone):
        phone.tap("keeper.save")
        phone.sees("result.wins", names="Ada")
        phone.tap("totals.correct")
    expect(phone.find("dialog input").first).to_have_value("20")


def test_a_late_answer_does_not_bring_back_a_ledger_that_was_closed(device, live):
    party = moth(live, 2)
    report(party, "report_turn", card=5)
    phone = keeper_of(device, party)
    phone.tap("keeper.entries")
    phone.tap("told.announced")
    choose(phone, phone.words("keeper.which_card", name="Ada"), "2")
    with answers_held(phone):
        phone.tap("keeper.save")
        wait_until(lambda: party.host.all(f"{party.path}turns/")[0]["card"] == 2)
        phone.tap("close")
    assert phone.find("dialog").count() == 0


def test_a_late_answer_pulls_nobody_back_into_a_rematch(device, live):
    evening = Evening(live, "Ada", "Bao")
    ended = evening.play()
    phone = device().open(f"match/{ended.id}", evening.people[0])
    wait_until(lambda: phone.page.evaluate("history.state?.wasLatest"))
    with answers_held(phone):
        phone.tap("rematch")
        wait_until(lambda: ended.view()["rematch_id"])
        # The notice of this makes the page look for the party's next match.
        ok(live.guest("Cyrus").post("parties/join/", {"code": evening.code}))
        expect(phone.find(".lobby")).to_be_visible()
        phone.tap("home", role="link")
        expect(phone.control("game.banana")).to_be_visible()
    assert "/match/" not in phone.page.url
