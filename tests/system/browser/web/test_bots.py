from playwright.sync_api import expect

from tests.support.people import ok, wait_until
from tests.system.browser.web.devices import UNHURRIED_MOTH


def start_alone(phone, game):
    phone.open()
    phone.tap(phone.find("#name"))
    phone.page.keyboard.type("Ada")
    phone.tap(f"game.{game}")
    phone.tap("lobby.start_bots")


def test_four_taps_and_a_name_lead_to_a_first_move_in_moth(device, live):
    phone = device()
    start_alone(phone, "moth")
    phone.tap(phone.find(".hand .card").first)
    phone.sees("moth.reach")
    assert phone.taps == 4
    match = ok(phone.person(live).get(phone.match_path))
    assert [seat["bot"] for seat in match["seats"]] == [False, True, True]
    assert match["options"]["deals"] == 3
    expect(phone.find(".moths").get_by_role("img", name="bot")).to_have_count(2)


def test_four_taps_and_a_name_lead_to_a_first_move_in_banana(device):
    phone = device()
    start_alone(phone, "banana")
    phone.tap("banana.flip")
    phone.sees("banana.watch.hint")
    assert phone.taps == 4
    phone.tap("banana.watch")
    expect(phone.find(".watched .signs [role=img]").first).to_be_visible()


def test_a_player_who_left_takes_the_seat_back_from_a_bot(device, live):
    party = live.moth(3, **UNHURRIED_MOTH)
    phone = device("fa").open(f"match/{party.id}", party[1])
    phone.sees("moth.laying", name="Ada")
    phone.tap("menu")
    phone.tap("leave")
    phone.sees("leave.warning")
    phone.tap("leave")
    phone.sees("home.resume")
    assert party.view()["seats"][1]["bot"]
    phone.inspect("home")
    phone.tap("home.resume", role="link")
    phone.sees("stand_in")
    phone.inspect("stand-in")
    phone.tap("stand_in.back")
    wait_until(lambda: not party.view()["seats"][1]["bot"])
    expect(phone.find(".banner")).to_have_count(0)
