"""A reviewer works at the desk in a real browser, and the rest of the service follows."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.games.disputes.cases import Case, judge, pay, refereed
from tests.support.people import DECK, ok, wait_until

UNHURRIED = {"turn_seconds": 600, "penalty_seconds": 600}


@pytest.fixture
def page(open_desk):
    return open_desk()


def open_case(page, case):
    page.get_by_role("row").filter(has_text=case.party.code).get_by_role("link").click()


def exported(person, table):
    text = person.get(f"exports/{table}.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_referees_wrong_verdict_is_overturned(live, page, screenshot):
    party, referee = refereed(live, "moth", 2, deck=DECK, verdict_seconds=600, **UNHURRIED)
    party.act(0, "lay", card=5)
    party.act(0, "feint")
    party.act(1, "accuse", turn=1)
    case = judge(party, referee, "caught", "That rustle was too loud for a feint.")
    pay(party)
    played = party.finish_moth()["result"]
    assert played["winners"] == [1]
    case.open(0, reason="I only pretended to reach. Count my cards: I took nothing.")
    ok(party[1].post(f"{case.path}statements/", {"text": "It sounded like a theft to me."}), 201)

    page.get_by_role("textbox", name="Search").fill(party.code)
    page.get_by_role("button", name="Search").click()
    page.get_by_label("From").fill("1 Jan 2020")
    page.get_by_role("button", name="Apply dates").click()
    screenshot(page, "desk-queue")
    open_case(page, case)
    expect(page.locator(".finding")).to_contain_text("contradicts what the server knows")
    page.get_by_label("Overturn it").check()
    expect(page.get_by_label("Adjust the scores")).to_be_checked()
    expect(page.get_by_label("Ada")).to_have_value("15")
    page.get_by_label("Reason").fill("The server's record shows a feint.")
    screenshot(page, "desk")
    page.get_by_role("button", name="See the effect").click()
    expect(page.locator(".winners td")).to_have_text(["Bao", "", "Ada"])
    screenshot(page, "desk-confirm")
    assert party.view()["result"] == played
    page.get_by_role("button", name="Confirm the ruling").click()
    expect(page.locator(".messagelist")).to_contain_text("the verdict is overturned")
    expect(page.locator(".messagelist")).to_contain_text("no other dispute")
    expect(page.get_by_role("textbox", name="Search")).to_have_value(party.code)
    expect(page.get_by_label("From")).to_have_value("1 Jan 2020")

    scores = [played["scores"][0] + 15, played["scores"][1]]
    assert party.view()["result"] == {"scores": scores, "winners": [0], "revision": 2}
    assert case.read(1)["decision"]["reason"] == "The server's record shows a feint."
    [row] = exported(party[0], "accusations")
    assert (row["first_verdict"], row["final_verdict"]) == ("caught", "wrong")
    seats = [(row["result_revision"], int(row["score"])) for row in exported(party[0], "seats")]
    assert seats == [("2", scores[0]), ("2", scores[1])]


def test_the_leaderboard_follows_a_ruling_on_a_rated_match(live, page):
    party = live.lobby("moth", 2, options=UNHURRIED).start()
    party.act(0, "lay", card=party.view(0)["state"]["hand"][0])
    party.act(0, "steal", count=1)
    party.act(1, "accuse", turn=1)
    pay(party)
    scores = party.finish_moth()["result"]["scores"]
    markup = '=1+1, "so"\n<img src=x onerror=alert(1)> سلام 🍌'
    accusation = party.host.all(f"{party.path}accusations/")[0]["id"]
    case = Case(party, None, accusation).open(0, reason=markup)
    # The deal is shuffled, so the ruling favours whoever did not win outright.
    lifted = 0 if scores[0] <= scores[1] else 1

    def lead():
        ratings = {row["user_id"]: row["mu"] for row in live.nobody.all("leaderboards/moth/")}
        pair = [ratings.get(party[seat].user["id"]) for seat in (lifted, 1 - lifted)]
        return None if None in pair else pair[0] - pair[1]

    wait_until(lambda: lead() is not None)
    assert lead() <= 0

    page.reload()
    open_case(page, case)
    assert page.locator(".pair blockquote").inner_text() == markup
    expect(page.locator(".finding")).to_contain_text("agrees with what the server knows")
    page.get_by_label("Overturn it").check()
    for seat, name in enumerate(("Ada", "Bao")):
        page.get_by_label(name).fill("200" if seat == lifted else "0")
    page.get_by_label("Reason").fill(markup)
    page.get_by_role("button", name="See the effect").click()
    expect(page.locator("main")).to_contain_text("Your ruling contradicts")
    page.get_by_role("button", name="Confirm the ruling").click()
    expect(page.locator(".messagelist")).to_contain_text("is decided")

    assert case.read()["decision"]["reason"] == markup
    assert party.view()["result"]["winners"] == [lifted]
    wait_until(lambda: lead() > 0)
