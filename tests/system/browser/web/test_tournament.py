"""A café's whole evening: 22 entrants, three rounds, one referee and a TV."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.disputes.cases import pay
from tests.support.people import ok, wait_until
from tests.system.browser.web.cafe import Cafe, confirm
from tests.system.browser.web.devices import TV
from tests.system.browser.web.test_party import MOTH, expect_in

WITHOUT_PHONES = ("Nana Rosa", "Ông Tư", "بابک")
OTHERS = [f"Guest {number}" for number in range(1, 18)]

# Everyone holds 1 to 5, and the garden runs 1 2 3 4 5 1 2 ... Ada, in the first seat, lays her 5
# and feints. She is called a cheat, and takes nothing. Then each of these seats lays this card:
LAID = [(1, 5), (2, 5), (3, 1), (0, 4), (1, 4), (2, 4), (3, 5), (0, 3)]
# Ada takes 2+3+4+5, then 4+5 and the 1 that her penalty put back, and her hand is empty.
# The others take 15 and 10, 15 and 11, 1 and 15.
AS_PLAYED = [24, 25, 26, 16]
# The ruling gives her the 1+2+3+4+5 that her first turn was worth, so 39. Of the three others she
# then beats 3, not 1. The second seat beats 1, not 2, and the third 2, not 3.
GAINS = [100 * 2 / 3, -100 / 3, -100 / 3, 0]


def gather(device, live):
    """Everyone comes by their own way. Returns the tournament, and the five screens."""
    olga = device().open()
    olga.tap("tournaments", role="link")
    olga.type("name.yours", "Olga")
    olga.type("tournament.name", "Winter cup")
    olga.inspect("tournament-new")
    olga.tap("tournament.create")
    expect(olga.find(".ticket .code")).to_be_visible()
    cafe = Cafe.made_by(olga.person(live), olga.page.url.rpartition("/")[2])
    ok(cafe.post("", {"options": {"deal_each": False, "deals": 1, **MOTH}}))

    tv = device(**TV).open()
    tv.tap("mode.screen")
    tv.type("join.code", cafe.code)
    tv.tap("join")

    olga.tap("tournament.list")
    olga.type("tournament.list.paste", "\n".join(WITHOUT_PHONES))
    olga.tap("tournament.list.send")
    olga.sees("tournament.list.added", count=3)
    olga.tap("tournament.list.done")

    olga.tap("tournament.tab.more")
    olga.tap("invite.referee")
    link = olga.find("dialog .address a").get_attribute("href")
    rita, ada, bao = device(), device(), device("vi")
    for phone, name, address in ((rita, "Rita", link), (ada, "Ada", ""), (bao, "Bao", "")):
        phone.page.goto(address or f"/join/{cafe.code}")
        phone.type("name.yours", name)
        phone.tap("join")
        expect_in(phone, cafe.id)
        cafe.people[name] = phone.person(live)
    olga.sees("tournament.referee.is", within="dialog", name="Rita")
    olga.tap("close")
    rita.tap("referee.title", role="link")

    for name in OTHERS:
        ok(cafe.join(name))
    tv.sees("tournament.entrants", count=22)
    expect(tv.find("svg.qr")).to_be_visible()
    tv.inspect("board-welcome")
    return cafe, olga, tv, rita, ada, bao


def open_round(olga, number):
    olga.tap("tournament.open", round=number)
    expect(olga.find(".table-card.is-lobby")).to_have_count(6)


def sit_down(cafe, tv, phones, but=()):
    """The TV tells everyone their table, and the phones go there by themselves."""
    tables = cafe.seating()
    expected = {name: str(table["number"]) for name, table in tables.items()}
    wait_until(lambda: lines(tv, ".table-number") == expected)
    for name, table in tables.items():
        if name in phones:
            expect_in(phones[name], table["match_id"])
            phones[name].sees("tournament.place", table=table["number"])
            phones[name].tap("ready.say")
        elif name not in (*WITHOUT_PHONES, *but):
            cafe.come(table, name)


def lines(tv, figure):
    read = """(rows, figure) =>
      rows.map(row => [".name", figure].map(part => row.querySelector(part)?.textContent))"""
    return dict(tv.find(".columns .entry").evaluate_all(read, figure))


def points_on(tv):
    return {name: float(points) for name, points in lines(tv, ".points").items()}


def type_totals(phone, scores):
    for field, score in zip(phone.find("dialog input").all(), scores, strict=False):
        field.fill(str(score))
    phone.tap("keeper.save")
    expect(phone.find("dialog")).to_have_count(0)


def stage_first_round(cafe):
    """Ada begins at a table of four with phones, and Bao has real cards at another."""
    table = next(
        one for one in cafe.tables() if (one["cards"], len(one["entrants"])) == ("virtual", 4)
    )
    if (first := cafe.names_at(table)[0]) != "Ada":
        cafe.swap("Ada", first)
    if "Bao" in (with_ada := cafe.names_at(cafe.table_of("Ada"))):
        cafe.swap("Bao", next(name for name in OTHERS if name not in with_ada))
    ok(cafe.post(f"rounds/1/tables/{cafe.table_of('Bao')['number']}", {"cards": "physical"}))


def misjudge(cafe, rita):
    table = cafe.table_of("Ada")
    party = cafe.party_at(table)
    party.act(0, "lay", card=5)
    party.act(0, "feint")
    party.act(1, "accuse", turn=1)
    case = rita.find(f".queued[data-table='{table['number']}']")
    rita.tap(case.get_by_role("button", name=rita.words("verdict.caught")))
    wait_until(lambda: party.view()["state"]["payer"] == 0)
    pay(party)
    for seat, card in LAID:
        party.act(seat, "lay", card=card)
        party.act(seat, "announce")
    assert party.view()["result"]["scores"] == AS_PLAYED
    return party, cafe.names_at(table)


def overturn(desk, party):
    desk.get_by_role("row").filter(has_text=party.code).get_by_role("link").first.click()
    desk.get_by_label("Overturn it").check()
    expect(desk.get_by_label("Ada")).to_have_value("15")
    desk.get_by_label("Reason").fill("The server's record shows a feint.")
    desk.get_by_role("button", name="See the effect").click()
    desk.get_by_role("button", name="Confirm the ruling").click()


def test_22_entrants_play_three_rounds_and_a_ruling_changes_the_standings(device, live, open_desk):
    cafe, olga, tv, rita, ada, bao = gather(device, live)
    phones = {"Ada": ada, "Bao": bao}

    open_round(olga, 1)
    stage_first_round(cafe)
    sit_down(cafe, tv, phones)
    tv.inspect("board-seating")
    bao.inspect("tournament-lobby")
    expect(olga.find(".absent")).to_have_count(0)
    olga.tap("tournament.start")
    expect(olga.find(".table-card.is-playing")).to_have_count(6)
    party, at_adas_table = misjudge(cafe, rita)
    if cafe.match(cafe.table_of("Bao"), "Bao")["you"]["role"] == "player":
        bao.tap("keeper.become")
    bao.tap("totals.enter")
    type_totals(bao, [40, 30, 20, 10])
    expect(bao.find(".podium")).to_be_visible()
    assert bao.page.get_by_role("button", name=bao.words("rematch")).count() == 0
    cafe.play_out()
    expect(olga.find(".table-card.is-finished")).to_have_count(6)

    ada.tap("tournament.back", role="link")
    ada.sees("tournament.own.rank", count="33.3")
    expect(ada.find(".standings-panel .mine")).to_contain_text("Ada")
    ada.inspect("tournament-entrant")

    # The longest way through a round: someone is not ready, so the organiser is asked.
    olga.taps = 0
    open_round(olga, 2)
    dawdler = next(name for name in OTHERS if cafe.table_of(name)["cards"] == "virtual")
    sit_down(cafe, tv, phones, but=[dawdler])
    expect(olga.find(".absent")).to_have_count(1)
    olga.inspect("tournament-tables")
    olga.tap("tournament.start")
    olga.sees("unrated.not_ready", within="dialog", names=dawdler)
    olga.tap("unrated.start")
    expect(olga.find(".table-card.is-playing")).to_have_count(6)
    cafe.play_out()
    expect(olga.control("tournament.open", round=3)).to_be_visible()
    assert olga.taps == 3

    bao.tap("tournament.back", role="link")
    confirm(bao, "tournament.withdraw")
    bao.sees("tournament.own.withdrawn")
    tv.page.reload()

    olga.taps = 0
    olga.tap("tournament.open", round=3)
    olga.sees("tournament.round_of", round=3)
    assert cafe.table_of("Bao") is None
    sit_down(cafe, tv, {"Ada": ada})
    expect(olga.find(".absent")).to_have_count(0)
    olga.tap("tournament.start")
    expect(olga.find(".table-card.is-lobby")).to_have_count(0)
    assert olga.taps == 2
    on_paper = cafe.table_of(WITHOUT_PHONES[0])
    card = olga.find(".table-card").filter(has_text=WITHOUT_PHONES[0])
    olga.tap(card.get_by_role("button", name=olga.words("tournament.totals")))
    expect(olga.find("dialog input")).to_have_count(len(on_paper["entrants"]))
    type_totals(olga, [7, 7, 30, 12, 5])
    cafe.play_out()

    tv.sees("tournament.tv.final")
    before = points_on(tv)
    assert len(before) == 22
    # Each table gives 50 points a head, and one of the 22 missed a round.
    assert sum(before.values()) == pytest.approx(50 * (22 + 22 + 21), abs=1.1)
    expect(tv.find(".entry").filter(has_text="Bao")).to_contain_text(
        tv.words("tournament.withdrawn")
    )

    ada.open(f"match/{party.id}")
    ada.tap("verdicts")
    ada.tap("dispute")
    ada.type("dispute.reason", "I only pretended to reach.")
    tv.page.context.set_offline(True)
    tv.sees("tournament.offline")
    ada.tap("send")
    ada.sees("dispute.open")
    tv.page.context.set_offline(False)
    tv.sees("tournament.provisional")
    expect(tv.find(".stale")).to_have_count(0)
    tv.forgive("ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED")
    bao.sees("tournament.provisional")
    tv.inspect("board-provisional")
    assert points_on(tv) == before
    olga.tap(olga.page.get_by_role("button", name=re.compile("^1$")))
    expect(olga.find(".table-card").filter(has_text="Ada")).to_contain_text(
        olga.words("dispute.open")
    )

    overturn(open_desk(), party)
    tv.sees("tournament.tv.final")
    expect(tv.find(".provisional")).to_have_count(0)
    gains = dict(zip(at_adas_table, GAINS, strict=True))
    after = {name: points + gains.get(name, 0) for name, points in before.items()}
    assert points_on(tv) == pytest.approx(after, abs=0.11)  # Both are shown to a tenth.
    tv.inspect("board-final")
