"""What a tournament's organiser does besides the usual round, and how entrants' phones follow."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.support.people import ok
from tests.system.browser.web.cafe import Cafe, confirm
from tests.system.browser.web.devices import MARKUP
from tests.system.browser.web.test_party import MOTH, expect_in


def open_table(screen, table):
    screen.tap(screen.find(".table-card .round").nth(table["number"] - 1))


def test_a_roster_is_typed_pasted_or_picked_and_an_entry_moves_to_a_phone(device, live):
    cafe = Cafe(live)
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    olga.type("tournament.add", MARKUP)
    olga.page.keyboard.press("Enter")
    expect(olga.find(".entrants .name")).to_have_text([MARKUP])
    olga.tap("lobby.play_too")
    expect(olga.find(".entrants .mine")).to_contain_text("Olga")

    olga.find("input[name=name]").evaluate(
        """field => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", "Ada\\nBao");
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }"""
    )
    expect(olga.find("dialog textarea")).to_have_value("Ada\nBao")

    def pick(content):
        file = {"name": "roster.csv", "mimeType": "application/vnd.ms-excel", "buffer": content}
        olga.find("input[type=file]").set_input_files(file)

    pick(f"Ada\n{'x' * 200}\n".encode())
    olga.sees("tournament.list.refused", within="dialog")
    olga.forgive("status of 400")
    olga.inspect("tournament-list")
    pick("Name;Paid\r\nDũng;yes\r\nسارا;no\r\nOlga;no\r\n".encode("utf-16"))
    olga.sees("tournament.list.added", count=2)
    olga.sees("tournament.list.skipped", names="Olga")
    olga.tap("tournament.list.done")
    assert list(cafe.entrants()) == [MARKUP, "Olga", "Dũng", "سارا"]
    olga.inspect("tournament-people")

    olga.tap("party.about", name=MARKUP)
    confirm(olga, "lobby.remove")
    olga.tap("party.about", name="Dũng")
    olga.page.get_by_role("dialog").get_by_role("textbox").fill("Dung")
    olga.tap("keeper.save")
    olga.tap("party.about", name="Dung")
    olga.tap("tournament.sit_out", role="switch", round=1)
    olga.sees("tournament.sits_out", round=1)
    olga.tap("tournament.claim")
    phone = device("fa")
    phone.page.goto(olga.find("dialog .address a").get_attribute("href"))
    phone.type("name.yours", "D")
    phone.tap("join")
    phone.sees("tournament.own.sits_out")
    olga.sees("tournament.claim.done", name="Dung")
    assert cafe.entrants()["Dung"]["user_id"] == phone.person(live).user["id"]

    confirm(phone, "tournament.withdraw")
    phone.tap("tournament.return")
    expect(phone.control("tournament.withdraw")).to_be_visible()
    olga.tap("close")
    olga.tap("tournament.tab.more")
    olga.tap("tournament.takes_entries", role="switch")
    expect(olga.find("[role=switch]")).to_have_attribute("aria-checked", "false")
    late = device().open(f"join/{cafe.code}", cafe["Late"])
    late.tap("join.watch")
    late.forgive("status of 409")
    expect_in(late, cafe.id)
    assert cafe.view("Late")["you"]["role"] == "spectator"

    late.tap("home", role="link")
    ok(cafe.post("invitations", {"role": "player", "user_id": cafe["Late"].user["id"]}), 201)
    late.sees("home.invited.tournament", name="Olga")
    late.tap("home.accept")
    late.sees("tournament.own.waiting")


def test_a_phone_follows_whatever_the_organiser_does_to_its_table(device, live):
    cafe = Cafe(live, phones=4, table_size=2, rounds=1, options={"deal_each": False, **MOTH})
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    ada = device().open(f"tournament/{cafe.id}", cafe["Ada"])
    ada.sees("tournament.own.waiting")

    def expect_at_new_table(before):
        expect(ada.page).not_to_have_url(before)
        expect(ada.find(".lobby")).to_be_visible()
        expect_in(ada, cafe.table_of("Ada")["match_id"])
        return ada.page.url

    url = ada.page.url
    olga.tap("tournament.open", round=1)
    expect_at_new_table(url)
    confirm(olga, "tournament.take_back", round=1)
    expect_in(ada, cafe.id)
    ada.sees("tournament.own.waiting")
    olga.tap("tournament.open", round=1)
    url = expect_at_new_table(url)

    own, other = sorted(cafe.tables(), key=lambda table: "Ada" not in cafe.names_at(table))
    open_table(olga, own)
    olga.inspect("tournament-table")
    olga.tap(olga.find("dialog .entry").filter(has_text="Ada").get_by_role("button"))
    olga.tap(olga.find("dialog button.entry").filter(has_text=cafe.names_at(other)[0]))
    url = expect_at_new_table(url)
    assert cafe.table_of("Ada")["number"] == other["number"]

    ok(cafe.join("Late"))
    olga.tap("tournament.move.seat")
    olga.inspect("tournament-move")
    olga.tap(olga.find("dialog .chip").nth(other["number"] - 1))
    url = expect_at_new_table(url)
    expect(ada.find(".roster")).to_contain_text("Late")

    open_table(olga, other)
    confirm(olga, "tournament.table.cancel")
    ada.sees("tournament.own.unseated")
    url = ada.page.url
    open_table(olga, other)
    olga.tap("tournament.table.reopen")
    url = expect_at_new_table(url)
    open_table(olga, other)
    olga.tap("mode.cards")
    expect_at_new_table(url)
    olga.tap("close")

    # From home, by way of the tournament: that tap makes her ready, and she may start.
    ada.tap("home", role="link")
    expect(ada.find(".inbox a")).to_have_text([ada.words("tournament.place"), "Cup"])
    ada.tap(ada.find(".inbox a").last)
    ada.tap("tournament.go")
    ada.tap("lobby.start")
    expect(olga.find(".table-card.is-playing")).to_have_count(1)
    olga.tap("home", role="link")
    expect(olga.find(".inbox a")).to_have_text(["Cup"])
    olga.tap(olga.find(".inbox a"))

    ok(cafe.enter(cafe.table_of("Ada"), [1, 2, 3]))
    expect(olga.find(".table-card.is-finished")).to_have_count(1)
    open_table(olga, other)
    olga.tap("totals.correct")
    expect(olga.find("dialog input").first).to_have_value("1")
    olga.find("dialog input").first.fill("9")
    olga.tap("keeper.save")
    expect(olga.find(".table-card .total")).to_have_text(["9", "2", "3"])
    ok(cafe.post(f"rounds/1/tables/{own['number']}/cancel"))
    ada.sees("revision.organiser.scores")

    olga.tap("tournament.rounds.more")
    url = ada.page.url
    olga.tap("tournament.open", round=2)
    expect_at_new_table(url)
    olga.tap("tournament.tab.more")
    with olga.page.expect_download() as download:
        olga.tap(olga.page.get_by_role("button", name="CSV").first)
    rows = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert [row["name"] for row in rows] == [name for name, _, _ in cafe.standings()]
    confirm(olga, "tournament.close")
    ada.sees("tournament.own.over")


@pytest.mark.parametrize("has_played", [False, True])
def test_the_sheet_for_moving_someone_says_that_they_have_left(device, live, has_played):
    cafe = Cafe(live, phones=4, table_size=2, cards="physical")
    if has_played:  # Their entry is then kept, as withdrawn.
        for table in cafe.open_round():
            ok(cafe.enter(table, [1, 2]))
    cafe.open_round()
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    open_table(olga, cafe.table_of("Ada"))
    olga.tap(olga.find("dialog .entry").filter(has_text="Ada").get_by_role("button"))
    olga.sees("tournament.move.to", within="dialog")
    ok(cafe.post("leave", by="Ada"), 204)
    olga.sees("tournament.withdrawn", within="dialog")
    expect(olga.find("dialog .chip, dialog .entry")).to_have_count(0)
