"""What the organiser's page says when an evening does not go to plan."""

from playwright.sync_api import expect

from tests.support.people import ok
from tests.system.browser.web.cafe import Cafe
from tests.system.browser.web.devices import texts


def test_the_organiser_hears_of_a_short_table_while_the_others_can_take_its_people(device, live):
    cafe = Cafe(live, named=[f"Guest {letter}" for letter in "ABCDEFGH"], game="banana")
    short, _ = cafe.open_round()
    ok(cafe.change(cafe.names_at(short)[0], by="Olga", withdrawn=True))
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    olga.sees("tournament.table.short", table=1)
    expect(olga.control("tournament.totals")).to_have_count(1)
    olga.tap("tournament.start")
    olga.sees("tournament.table.short", within="dialog", table=1)
    assert [table["status"] for table in cafe.tables()] == ["lobby", "lobby"]
    olga.tap("unrated.start")
    expect(olga.find(".table-card.is-playing")).to_have_count(1)


def test_starting_one_table_asks_about_those_who_are_not_ready(device, live):
    cafe = Cafe(live, 4, table_size=2)
    table, _ = cafe.open_round()
    present, absent = cafe.names_at(table)
    cafe.come(table, present)
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    olga.tap(olga.find(".table-card header button").first)
    olga.tap("tournament.table.start")
    olga.sees("unrated.not_ready", within="dialog", names=absent)
    olga.tap("unrated.start")
    expect(olga.find("dialog")).to_have_count(0)
    assert [table["status"] for table in cafe.tables()] == ["playing", "lobby"]


def test_the_organiser_hears_that_tables_in_play_have_lost_their_referee(device, live):
    cafe = Cafe(live, 2, cards="physical")
    cafe.add_referee()
    cafe.open_round()
    ok(cafe.post("rounds/1/start"))
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    expect(olga.find(".table-card.is-playing")).to_be_visible()
    expect(olga.find(".no-referee")).to_have_count(0)
    ok(cafe.post("leave", by="Rita"), 204)
    expect(olga.find(".no-referee")).to_be_visible()
    olga.tap("tournament.tab.more")
    olga.tap("tournament.referee.me")
    expect(olga.find(".no-referee")).to_have_count(0)


def test_the_form_for_bananas_totals_says_what_to_do_with_a_teams_sum(device, live):
    cafe = Cafe(live, named=[f"Guest {letter}" for letter in "ABCD"], game="banana")
    cafe.open_round()
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    olga.tap("tournament.totals")
    expect(olga.find("dialog")).to_contain_text(olga.words("totals.team.hint"))


def test_someone_removed_by_mistake_is_invited_back(device, live):
    cafe = Cafe(live, 1, named=["Bao"])
    ok(cafe.enter(cafe.open_round()[0], [1, 2]))
    ok(cafe.post("remove", {"id": cafe.entry("Ada")}))
    olga = device().open(f"tournament/{cafe.id}", cafe["Olga"])
    olga.tap("tournament.tab.people")
    olga.tap(olga.find("main li", has_text="Ada").locator("button"))
    olga.tap(olga.find("dialog button", has_text="Invite"))
    olga.sees("party.invited")
    [invitation] = cafe["Ada"].all("me/invitations/")
    ok(cafe["Ada"].post(f"me/invitations/{invitation['id']}/accept/"))
    assert not cafe.entrants()["Ada"]["withdrawn"]


def test_a_redacted_name_is_in_the_readers_language(device, live):
    cafe = Cafe(live, name="[redacted] Cup")
    shown = f"{texts('fa')['dispute.redacted']} Cup"
    olga = device("fa").open(f"tournament/{cafe.id}", cafe["Olga"])
    expect(olga.find("main h2").first).to_contain_text(shown)
    for route in ("tournaments", "", f"board/{cafe.id}"):
        expect(olga.open(route).find("#app")).to_contain_text(shown)
