"""Six people and a TV play three matches from one code, through every mishap of an evening."""

import re

from playwright.sync_api import expect

from tests.support.people import DECK, Party, ok
from tests.system.browser.web.devices import TV, UNHURRIED_MOTH
from tests.system.browser.web.test_banana import UNHURRIED, run_out_the_sand
from tests.system.browser.web.test_party import take_host

# Moth, 5 seats, scores 25 25 13 7 5:  Ada 87.5, Bao 87.5, Cyrus 50, Dilek 25, Emeka 0.
# Banana, 6 seats, the patients win:   Ada, the doctor, 0. The others beat 1 and tie 4 of 5: 60.
# Real cards, scores 10 30 20 20 40:   Ada 0, Bao 75, Cyrus 37.5, Dilek 37.5, Farah 100.
AFTER_MOTH = {"Ada": 87.5, "Bao": 87.5, "Cyrus": 50, "Dilek": 25, "Emeka": 0}
TOTALS = {"Ada": 10, "Bao": 30, "Cyrus": 20, "Dilek": 20, "Farah": 40}
AT_THE_END = {"Bao": 222.5, "Farah": 160, "Cyrus": 147.5, "Dilek": 122.5, "Ada": 87.5, "Emeka": 60}


def expect_standings(screen, points):
    expect(screen.find(".standings-panel bdi")).to_have_text(list(points))
    expect(screen.find(".standings-panel .points")).to_have_text([str(n) for n in points.values()])


def type_code(screen, code):
    screen.type("join.code", code)
    screen.tap("join")


def follow(screens, person, party_path):
    """Waits until all are in the party's latest match, which it gives."""
    match_id = ok(person.get(party_path))["match_id"]
    for screen in screens:
        expect(screen.page).to_have_url(re.compile(match_id))
        expect(screen.find(".lobby")).to_be_visible()
    return Party(person.world, person, ok(person.get(f"matches/{match_id}/")))


def test_an_evening(own_service, device):
    world = own_service.start().world

    def arrive(name):
        phone = device(base_url=own_service.url).open()
        phone.type("name.yours", name)
        return phone

    ada = arrive("Ada")
    ada.tap("game.moth")
    code = ada.find(".ticket .code").inner_text()
    tv = device(base_url=own_service.url, **TV).open()
    tv.tap("mode.screen")
    type_code(tv, code)
    expect(tv.find("html.shared .lobby")).to_be_visible()
    taps_on_the_tv = tv.taps
    phones = {"Ada": ada}
    for name in ("Bao", "Cyrus", "Dilek", "Emeka"):
        phones[name] = arrive(name)
        type_code(phones[name], code)
        phones[name].sees("lobby.waiting")
    assert {phone.taps for phone in phones.values()} == {1}
    people = {name: phone.person(world) for name, phone in phones.items()}
    bao = phones["Bao"]
    party_path = f"parties/{people['Ada'].all('parties/')[0]['id']}/"

    # Moth. Farah comes late, and reads the code off the TV.
    moth = follow([tv], people["Ada"], party_path)
    ok(moth.host.post(f"{moth.path}options/", {"options": {"deck": DECK, **UNHURRIED_MOTH}}))
    ada.tap("moth.deal_once")
    ada.tap("lobby.start")
    expect(tv.find(".code-badge .code")).to_have_text(code)
    assert tv.find(".hand").count() == 0
    phones["Farah"] = farah = arrive("Farah")
    type_code(farah, code)
    farah.sees("moth.laying", name="Ada")
    people["Farah"] = farah.person(world)
    for phone, card in zip([*phones.values()][:5] * 2, (5, 4, 3, 2, 1, 4, 5, 1), strict=False):
        phone.tap("moth.card", value=card)
        phone.tap("moth.announce")
    expect(tv.find(".score .points")).to_have_text(["25", "25", "13", "7", "5"])
    for screen in (tv, farah):
        expect_standings(screen, AFTER_MOTH)
    tv.inspect("evening-tv-result")
    ada.inspect("evening-result")

    # Banana. The host's phone dies, and the server restarts.
    ada.tap("party.other_game")
    ada.inspect("evening-other-game")
    ada.tap("game.banana")
    ada.sees("game.banana", within="h1")
    banana = follow([tv, *phones.values()], people["Ada"], party_path)
    banana.players = list(people.values())
    expect(tv.find(".roster .person")).to_have_count(6)
    expect_standings(tv, AFTER_MOTH)
    tv.inspect("evening-tv-lobby")
    for phone in [*phones.values()][1:]:
        phone.tap("ready.say")
    ada.sees("rated")
    symptoms = [1, 2, 3, 4, 5]
    options = {**UNHURRIED, "rounds": 1, "sofas": [symptoms]}
    ok(banana.host.post(f"{banana.path}options/", {"options": options}))
    ada.tap("lobby.start")
    ada.tap("banana.flip")
    tv.sees("banana.running.onlooker")
    phones.pop("Ada").page.close()
    for target, number in enumerate(symptoms[1:], 2):
        banana.act(1, "place", target=target, number=number)
    own_service.kill()
    tv.sees("offline")
    own_service.start()
    run_out_the_sand(own_service, banana)
    for screen in (tv, *phones.values()):
        screen.sees("banana.patients_win")
        screen.forgive("net::ERR_")

    # Emeka goes home. Bao takes over, and keeps the score of a match with real cards.
    emeka = phones.pop("Emeka")
    emeka.tap("menu")
    emeka.tap("party.leave")
    emeka.tap("party.leave")
    emeka.sees("home.tagline")
    bao.tap("party.other_game")
    bao.sees("party.host_picks", name="Ada")
    take_host(bao)
    bao.tap("mode.cards")
    bao.tap("game.moth")
    bao.sees("game.moth", within="h1")
    cards = follow([tv, *phones.values()], people["Bao"], party_path)
    bao.inspect("evening-keeper-lobby")
    tv.inspect("evening-tv-cards-lobby")
    bao.tap("lobby.start")
    bao.tap("totals.enter")
    tv.inspect("evening-tv-cards")
    for field, seat in zip(bao.find("dialog input").all(), cards.view()["seats"], strict=True):
        field.fill(str(TOTALS[seat["name"]]))
    bao.tap("keeper.save")

    for screen in (tv, *phones.values()):
        expect_standings(screen, AT_THE_END)
    tv.inspect("evening-tv-end")
    assert tv.taps == taps_on_the_tv
    assert emeka.find(".resume").count() == 0
    emeka.forgive("status of 404")  # The notice of leaving may come before the answer.

    # Ada's phone is charged, and finds its way back.
    again = device(base_url=own_service.url).open(person=people["Ada"])
    again.sees("notice.match_ended")
    again.inspect("evening-home")
    again.tap("home.party", role="link")
    expect_standings(again, AT_THE_END)
