"""A dispute's whole way, on the screens of all whom it touches."""

import pytest
from playwright.sync_api import expect

from tests.games.api.test_docket import refereed_by, theft
from tests.games.disputes.cases import judged_on_a_screen, moth_case, pay
from tests.games.rules.physical import tables
from tests.support.people import ok
from tests.system.browser.web.devices import MARKUP, TV, UNHURRIED_MOTH, texts
from tests.system.browser.web.measuring import SCROLLING_PHONE, SMALL_PHONE, TV_SIZES, misfits

REASON = f"The record shows a feint. {MARKUP}"


@pytest.fixture
def rule(open_desk):
    desk = open_desk()

    def decide(case, status, remedy, points=(), reason=REASON):
        desk.goto(f"/admin/disputes/dispute/{case.id}/change/")
        for name, value in (("status", status), ("remedy", remedy)):
            desk.locator(f"[name={name}][value={value}]").check()
        for seat, change in enumerate(points):
            desk.locator(f"[name=points_{seat}]").fill(str(change))
        desk.locator("[name=reason]").fill(reason)
        desk.get_by_role("button", name="See the effect").click()
        desk.locator("[name=confirm]").click()
        expect(desk.locator(".messagelist")).to_contain_text("is decided")

    return decide


def tv_of(device, party):
    tv = device(**TV)
    tv.page.add_init_script("localStorage.setItem('bananamoth.is_tv', 'true')")
    return tv.open(f"match/{party.id}", party.join(role="spectator"))


def test_a_dispute_reaches_its_people_and_its_ruling_reaches_everyone(live, device, rule):
    case = moth_case(live, players=3, note="I saw a card move.")
    party, route = case.party, f"match/{case.party.id}"
    ada, bao = device().open(route, party[0]), device("fa").open(route, party[1])
    referee, tv = device("vi").open("leaders/moth", case.referee), tv_of(device, party)
    tv.sees("verdict.note", note="I saw a card move.")
    referee.page.evaluate(_TAKE_THE_OFFER)
    ada.tap("menu")
    ada.tap("verdicts")
    expect(ada.find("dialog blockquote")).to_contain_text("I saw a card move.")
    ada.tap("dispute")
    ada.type("dispute.reason", "I only tidied up.")
    ada.tap("send")
    ada.sees("dispute.open")
    case.id = party[0].all("disputes/")[0]["id"]

    expect(bao.control("notice.dispute_opened")).to_be_visible()
    bao.inspect("dispute-told")
    bao.control("notice.dispute_opened").press("Enter")
    expect(bao.find(".top-bar .news")).to_have_count(0)
    bao.type("dispute.answer", "Half a sen")
    before = party.finish_moth()["result"]["scores"]
    expect(bao.find(".result")).to_be_visible()
    expect(bao.find("dialog textarea")).to_have_value("Half a sen")
    bao.page.keyboard.type("tence.")
    bao.inspect("dispute-answering")
    bao.tap("send")
    expect(ada.find("dialog blockquote").last).to_contain_text("Half a sentence.")
    referee.type("dispute.answer", "It was dark.")

    cyrus = device("vi").open("history", party[2])
    cyrus.sees("disputes")
    added = max(before) - before[0] + 5
    rule(case, "overturned", "adjust", [added, 0, 0])
    for party_or_judge in (ada, bao, referee):
        party_or_judge.sees("remedy.adjust.applied", within="dialog")
    expect(referee.find(".unsent")).to_contain_text("It was dark.")
    referee.inspect("dispute-decided")
    ada.tap("close")
    ada.sees("result.you_win")
    ada.sees("revision.change", name="Ada", before=before[0], after=before[0] + added)
    first = ada.find(".score").first
    expect(first.locator(".ruled")).to_contain_text(f"+{added}")
    expect(first.locator(".pile")).to_be_visible()
    ada.inspect("result-ruled")
    for screen, place in ((ada, ".amendments"), (tv, ".amendments"), (cyrus, ".amended")):
        expect(screen.find(place)).to_contain_text(REASON)
    assert misfits(tv, "result-ruled", TV_SIZES) == []
    assert misfits(ada, "result-ruled", [SCROLLING_PHONE]) == []
    cyrus.inspect("history-ruled")

    cyrus.page.goto(f"/#/replay/{party.id}")
    expect(cyrus.find(".amendments")).to_contain_text(REASON)
    captions = cyrus.page.evaluate(_STEP_THROUGH)
    won = cyrus.words("told.finished")
    assert [one for one in captions if won.search(one)] == captions[-1:]
    cyrus.sees("told.finished", names="Ada")
    cyrus.inspect("replay-ruled")

    bao.tap("close")
    bao.tap("home", "link")
    bao.tap("disputes", "link")
    bao.sees("dispute.overturned", within="[data-dispute]")
    bao.inspect("disputes")


def test_a_void_is_announced_in_play_and_explained_at_the_end(live, device, rule):
    case = moth_case(live, players=3).open()
    party = case.party
    cyrus, tv = device("fa").open(f"match/{party.id}", party[2]), tv_of(device, party)
    rule(case, "overturned", "void")
    for screen in (cyrus, tv):
        screen.sees("to_be_voided", within=".banners")
        expect(screen.find("#app")).not_to_contain_text(REASON)
    assert misfits(cyrus, "to-be-voided", [SMALL_PHONE]) == []
    party.finish_moth()
    for screen in (cyrus, tv):
        screen.sees("remedy.void.applied")
        screen.sees("result.void", within="#spoken")
        expect(screen.find(".amendments")).to_contain_text(REASON)
        screen.inspect(f"result-void-{screen is tv}")
    cyrus.tap("replay", "link")
    expect(cyrus.find(".amendments")).to_be_visible()
    assert not cyrus.words("told.finished").search(" ".join(cyrus.page.evaluate(_STEP_THROUGH)))
    cyrus.sees("result.void", within=".caption")


def test_a_table_asks_who_speaks_and_keeps_the_text(live, device):
    party = tables.moth(live)
    tables.judged(party, "report_accusation", "caught", 1, 0)
    phone = device("vi").open(f"match/{party.id}", party.host)
    for control in ("menu", "verdicts", "dispute"):
        phone.tap(control)
    phone.type("dispute.reason", "She took two, not one.")
    phone.tap("send")
    phone.sees("dispute.who.missing")
    tables.report(party, "report_totals", scores=[1, 2, 3])
    expect(phone.find(".result")).to_be_visible()
    expect(phone.find("dialog textarea")).to_have_value("She took two, not one.")
    phone.page.reload()
    phone.tap("verdicts")
    phone.tap(phone.find("dialog .chip").filter(has_text="Bao"))
    phone.inspect("dispute-who")
    phone.tap("send")
    phone.sees("dispute.answer.for", name="Ada")
    expect(phone.find("dialog textarea")).to_have_value("")
    [dispute] = party.host.all("disputes/")
    assert (dispute["opener"]["name"], dispute["reason"]) == ("Bao", "She took two, not one.")


def test_a_table_that_judged_waits_for_the_end_and_then_answers(live, device):
    case = judged_on_a_screen(live, **UNHURRIED_MOTH)
    table = device("fa").open("history", case.referee)
    ada = device().open(f"match/{case.party.id}", case.party[0])
    table.tap("notice.dispute_opened")
    table.sees("dispute.not_yet")
    table.inspect("dispute-not-yet")
    pay(case.party)
    case.party.finish_moth()
    table.type("dispute.answer", "Her hand was on the pile.")
    table.tap("send")
    ada.tap("verdicts")
    said = ada.find("dialog blockquote").last
    expect(said).to_contain_text("Her hand was on the pile.")
    expect(said).to_contain_text(ada.words("role.table"))
    table.forgive("404")


def test_a_verdict_for_a_silent_referee_says_so(live, device):
    party = refereed_by(live.guest("Rui"), **UNHURRIED_MOTH | {"verdict_seconds": 1})
    theft(party)
    phone = device().open(f"match/{party.id}", party[1])
    phone.sees("verdict.silent.referee", within=".story")
    phone.tap("menu")
    phone.tap("verdicts")
    phone.sees("verdict.silent.referee", within="dialog")
    phone.inspect("verdict-silent")


def test_a_deletion_leaves_no_draft_and_its_markers_are_translated(live, device):
    case = moth_case(live, note="[redacted] saw it.").open(1)
    case.party.finish_moth()
    ada = device().open(f"match/{case.party.id}", case.party[0])
    ada.tap("verdicts")
    ada.type("dispute.answer", "Never sent.")
    ada.page.goto("/#/delete-account")
    ada.tap("account.delete")
    ada.tap("account.delete.yes")
    ada.sees("account.delete.log_in")
    assert "Never sent." not in ada.page.evaluate("JSON.stringify(localStorage)")
    ada.forgive("401")

    bao = device("fa").open(f"match/{case.party.id}", case.party[1])
    bao.tap("verdicts")
    note = bao.find("dialog blockquote p").first
    expect(note).to_contain_text(f"{texts('fa')['dispute.redacted']} saw it.")
    expect(note).to_have_css("direction", "ltr")


def test_the_verdicts_of_an_open_result_do_not_name_someone_deleted_since(live, device):
    case = moth_case(live).open(1)
    case.party.finish_moth()
    name = case.party[0].user["name"]
    bao = device().open(f"match/{case.party.id}", case.party[1])
    expect(bao.find("#app")).to_contain_text(name)
    ok(case.party[0].delete("me/"), 204)
    bao.tap("verdicts")
    expect(bao.find("dialog .entries")).to_be_visible()
    expect(bao.find("body")).not_to_contain_text(name)


# A notice goes by itself, and a slow test could miss it.
_TAKE_THE_OFFER = """() => new MutationObserver(
  () => document.querySelector(".notice button")?.click()
).observe(document.body, {childList: true, subtree: true})"""
_STEP_THROUGH = """async () => {
  const [forward, captions] = [document.querySelectorAll(".transport button")[2], []];
  while (forward.ariaDisabled === "false") {
    forward.click();
    await Promise.resolve();
    captions.push(document.querySelector(".caption").textContent);
  }
  return captions;
}"""
