"""A scorekeeper's slips: each can be mended from the screen, and none loses or doubles an entry."""

import pytest
from playwright.sync_api import expect

from tests.games.rules.physical.tables import banana, judged, moth, patient, report, run_sand
from tests.support.people import ok
from tests.system.browser.web.test_lobby import SMALL, type_scores
from tests.system.browser.web.test_scorekeeper import choose
from tests.tournaments.cup import Cup


def keeper_of(device, party, language="en", person=None):
    return device(language, **SMALL).open(f"match/{party.id}", person or party.host)


def overtake(phone, rival):
    """`rival` runs while the phone's next action is on its way."""

    def hold(route):
        rival()
        route.continue_()

    phone.page.route("**/actions/", hold, times=1)


def test_a_wrong_card_is_corrected_after_an_accusation_and_the_count_is_kept(device, live):
    party = moth(live, 2)
    report(party, "report_turn", card=5)
    judged(party, "report_accusation", "wrong", accuser=0, accused=1)
    phone = keeper_of(device, party, "fa")
    phone.tap("keeper.count")
    phone.tap("moth.card", value="۱")
    phone.page.mouse.click(5, 5)
    expect(phone.find("dialog")).to_have_count(0)
    phone.page.reload()
    phone.tap("keeper.count")
    phone.tap("moth.card", value="۳")
    phone.tap("keeper.count.done")
    phone.sees("refusal.pile_size", seat="Ada", count="۲", expected="۵")
    phone.forgive("status of 409")
    phone.inspect("keeper-refused")

    phone.tap("keeper.entries")
    phone.inspect("keeper-ledger")
    phone.tap("told.announced")
    choose(phone, phone.words("keeper.which_card", name="Ada"), "۲")
    phone.inspect("keeper-turn")
    phone.tap("keeper.save")
    phone.tap("keeper.back_to_count")
    phone.tap("keeper.count.done")
    phone.sees("result.wins", names="Ada")
    assert party.view()["result"]["scores"] == [4, 0]

    phone.tap("verdicts")
    phone.tap("dispute")
    phone.type("dispute.reason", "I saw it.")
    phone.page.mouse.click(5, 5)
    expect(phone.find("dialog textarea")).to_have_value("I saw it.")


def test_an_earlier_deal_its_turns_and_its_accusations_are_corrected(device, live):
    party = moth(live, 3, deals=3)
    report(party, "report_turn", card=2)
    judged(party, "report_accusation", "wrong", accuser=0, accused=1)
    report(party, "report_turn", card=4)
    report(party, "report_nectar", scores=[5, 9, 0])
    report(party, "report_nectar", scores=[1, 1, 1])
    phone = keeper_of(device, party, "vi")
    phone.inspect("keeper-deals")
    phone.tap("keeper.entries")
    phone.tap("told.wrong")
    choose(phone, phone.words("keeper.accuser"), "Cyrus")
    phone.inspect("keeper-accusation")
    phone.tap("keeper.save")
    phone.tap("told.wrong", accuser="Cyrus")
    phone.tap("keeper.retract")
    phone.sees("told.lapsed", within="dialog", accuser="Cyrus")
    phone.tap("told.announced", name="Bao")
    choose(phone, phone.words("keeper.taken"), "1")
    phone.tap("keeper.save")
    phone.tap("told.announced", name="Ada")
    phone.tap("keeper.clear_turn")
    phone.sees("keeper.no_card", name="Ada")
    phone.inspect("keeper-ledger")
    phone.tap("keeper.counted", deal=1)
    type_scores(phone, [0, 1, 7])
    phone.tap("keeper.save")
    expect(phone.find("dialog")).to_have_count(0)
    assert party.view()["state"]["banked"] == [1, 2, 8]
    turns = party.host.all(f"{party.path}turns/")
    assert [(one["card"], one["nectar_count"]) for one in turns] == [(None, None), (4, 1)]


def test_cards_of_an_earlier_round_are_exchanged_at_a_full_table(device, live):
    party = banana(live, 8, rounds=3)
    for _ in range(2):
        run_sand(party)
        patients = [patient(seat, seat, {0: seat}) for seat in range(1, 8)]
        report(party, "report_cards", patients=patients)
    run_sand(party)
    phone = keeper_of(device, party)
    choose(phone, phone.words("keeper.sofa", name="Bao"), "6")
    phone.page.reload()
    expect(phone.find(".report [aria-pressed=true]")).to_have_text(["6"])

    phone.tap("keeper.entries")
    phone.tap(phone.find(".ledger button").last)
    sheet = phone.find("dialog")
    for legend, number in ((phone.words("keeper.sofa", name="Bao"), "2"), ("Ada", "3")):
        phone.tap(sheet.get_by_role("group", name=legend).get_by_role("button", name=number))
    phone.sees("keeper.exchange.sofa", name="Cyrus", number=1)
    phone.sees("keeper.exchange.guess", guesser="Ada", name="Dilek", number=3)
    phone.inspect("keeper-exchange")
    phone.tap("keeper.save")
    expect(phone.find(".ledger")).to_be_visible()
    first = party.host.all(f"{party.path}turns/")[0]["diagnoses"]
    cards = [(one["symptom"], one["guesses"][0]["number"]) for one in first]
    assert cards[:4] == [(2, 3), (1, 2), (3, 1), (4, 4)]
    assert party.view()["state"]["doctor_score"] == 3 * (4 + 7)


def test_two_scorekeepers_double_neither_a_turn_nor_a_count(device, live):
    party = moth(live, 2, deals=3)
    phone = keeper_of(device, party, person=party.invite("table"))
    phone.sees("keeper.which_card", name="Ada")
    phone.page.evaluate("performance.now = ((now) => () => now)(performance.now())")
    report(party, "report_turn", card=2)
    phone.sees("keeper.which_card", name="Bao")
    expect(phone.control("moth.card", value=2)).to_be_disabled()
    expect(phone.control("moth.card", value=3)).to_be_enabled()
    phone.page.evaluate("delete performance.now")

    phone.tap("totals.deal")
    type_scores(phone, [3, 4])
    report(party, "report_nectar", scores=[3, 4])
    phone.sees("keeper.overtaken")
    phone.tap("totals.deal")
    expect(phone.find("dialog input").first).to_be_empty()
    type_scores(phone, [5, 6])
    overtake(phone, lambda: report(party, "report_nectar", scores=[5, 6]))
    with phone.page.expect_response("**/actions/") as answer:
        phone.tap("keeper.save")
    expect(phone.find("dialog")).to_have_count(0)
    phone.forgive("status of 409")
    assert (answer.value.json()["code"], party.view()["state"]["banked"]) == ("stale", [8, 10])


@pytest.mark.parametrize(("game", "has_ended"), [("moth", False), ("banana", True)])
def test_the_organisers_totals_end_a_players_entry(device, live, game, has_ended):
    cup = Cup(live, phones=1, named=["Bao", "Cyrus", "Dilek"], game=game, cards="physical")
    [table] = cup.open_round()
    cup.come(table, "Ada")
    ok(cup.at(table, "Olga", "start"))
    phone = device(**SMALL).open(f"match/{table['match_id']}", cup["Ada"])
    if cup.match(table, "Ada")["you"]["role"] != "table":
        phone.tap("keeper.become")
    phone.tap("totals.enter")
    phone.page.keyboard.type("1\n2\n")
    phone.page.reload()
    phone.tap("totals.enter")
    expect(phone.find("dialog input").nth(1)).to_have_value("2")
    phone.inspect(f"keeper-totals-{game}")
    if has_ended:
        phone.page.keyboard.type("\n0\n1\n")
        expect(phone.find(".result")).to_be_visible()
        assert cup.match(table)["result"]["scores"] == [1, 2, 0, 1]
        phone.tap("totals.correct")
        overtake(phone, lambda: ok(cup.enter(table, [3, 3, 3, 3])))
        phone.tap("keeper.save")
    else:
        ok(cup.enter(table, [3, 3, 3, 3]))

    phone.sees("keeper.settled", within="main")
    expect(phone.find("dialog")).to_have_count(0)
    expect(phone.find(".score .points")).to_have_text(["3"] * 4)
    assert cup.match(table, "Ada")["legal_actions"] == []
    phone.inspect(f"keeper-settled-{game}")
    phone.tap("replay", role="link")
    phone.sees("told.totals")
    phone.forgive("status of 409")  # It can be logged after the sheet has closed.
