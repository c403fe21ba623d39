"""Going from match to match, and what reaches someone who is in none."""

import re

from playwright.sync_api import expect

from tests.support.people import DECK, Party, ok, wait_until
from tests.system.browser.web.devices import MARKUP, TV, UNHURRIED_MOTH
from tests.system.browser.web.measuring import LONG_NAMES, TV_SIZES, misfits
from tests.system.browser.web.test_banana import UNHURRIED

MOTH = {"deck": DECK, "catch_seconds": 0, **UNHURRIED_MOTH}


class Evening:
    """A party, by the API. The first of `people` is its host."""

    def __init__(self, live, *names):
        self.people = [live.guest(name) for name in names]
        party = ok(self.people[0].post("parties/"), 201)
        self.id, self.code, self.path = party["id"], party["code"], f"parties/{party['id']}/"
        for person in self.people[1:]:
            ok(person.post("parties/join/", {"code": self.code}))

    def open(self, game="moth", **body):
        host = self.people[0]
        match = ok(host.post(f"{self.path}matches/", {"game": game, **body}), 201)
        by_id = {one.user["id"]: one for one in self.people}
        party = Party(host.world, host, match)
        party.players = [by_id[seat["user_id"]] for seat in match["seats"]]
        return party

    def play(self):
        party = self.open(options=MOTH).start()
        party.finish_moth()
        return party


def expect_in(screen, match_id):
    expect(screen.page).to_have_url(re.compile(match_id))


def take_host(phone):
    """Asks until the host has been away for long enough."""

    def is_granted():
        with phone.page.expect_response("**/host/") as answer:
            phone.tap("host.take")
        return answer.value.ok or phone.page.wait_for_timeout(1000)

    wait_until(is_granted, seconds=90)
    phone.forgive("status of 409")


def test_all_follow_a_rematch_without_polling_but_not_out_of_a_form(device, live):
    party = live.lobby("moth", 3, options=MOTH)
    tv = device(**TV).open()
    tv.tap("mode.screen")
    tv.type("join.code", party.code)
    tv.tap("join")
    expect(tv.find("html.shared .roster .person")).to_have_count(3)
    idle, writer = (device().open(f"match/{party.id}", party[seat]) for seat in (1, 2))
    party.start()
    expect(tv.find(".garden")).to_be_visible()
    assert tv.find(".hand").count() == 0
    party.act(0, "lay", card=1)
    party.act(0, "feint")
    party.act(2, "accuse", turn=1)
    party.act(2, "pay", cards=[1, 2])
    party.finish_moth()
    writer.tap("verdicts")
    writer.tap("dispute")
    writer.type("dispute.reason", "Half a sen")

    expect(tv.find(".result")).to_be_visible()
    tv.page.wait_for_timeout(1500)
    requests = []
    tv.page.on("request", lambda request: requests.append(request.url))
    tv.page.wait_for_timeout(3500)
    assert requests == []

    again = ok(party[0].post(f"{party.path}rematch/"))["id"]
    for screen in (tv, idle):
        expect_in(screen, again)
    expect(tv.find("html.shared .lobby")).to_be_visible()
    writer.sees("party.next_is_open")
    expect(writer.find("dialog textarea")).to_have_value("Half a sen")
    writer.tap("close")
    expect_in(writer, again)

    idle.page.go_back()
    idle.sees("rematch.join")
    idle.page.wait_for_timeout(500)
    expect_in(idle, party.id)


def test_an_invitation_reaches_an_open_home_screen_and_its_answer_the_host(device, live):
    earlier = Evening(live, "Ada", MARKUP, "Cyrus")
    earlier.play()
    for person in earlier.people:
        ok(person.post(f"{earlier.path}leave/"), 204)
    ada, eve, cyrus = (
        device(language).open(person=person)
        for language, person in zip(("en", "fa", "vi"), earlier.people, strict=True)
    )
    ada.tap("game.moth")
    ada.tap("party.invite")
    for name in (MARKUP, "Cyrus"):
        ada.tap("party.invite.one", name=name)
    expect(ada.find("dialog .icon-check")).to_have_count(2)
    ada.inspect("invite-friends")
    ada.tap("close")
    eve.sees("home.invited.party", name="Ada")
    eve.inspect("home-invited")
    eve.tap("home.accept")
    eve.sees("lobby.waiting")
    cyrus.tap("home.decline")
    expect(cyrus.find(".invited")).to_have_count(0)

    ada.tap("lobby.start")
    ada.tap("home", role="link")
    ada.sees("home.your_turn")
    ada.sees("notice.invitation_declined")
    ada.inspect("home-waiting")
    ada.tap("home.mark_read")
    expect(ada.find(".inbox .entry")).to_have_count(0)
    assert ok(earlier.people[0].get("me/notices/"))["unread"] == 0
    ada.tap("home.resume", role="link")
    ada.sees("moth.lay")


def test_someone_comes_between_matches_sits_out_and_is_removed(device, live):
    evening = Evening(live, "Ada", "Bao")
    ended = evening.play()
    late = device().open(f"join/{evening.code}", live.guest("Cyrus"))
    late.sees("party.host_picks", name="Ada")
    expect(late.find(".standings-panel .entry")).to_have_count(2)
    late.inspect("between")
    late.tap("party.deal_me_in", role="switch")
    late.sees("party.sits_out")

    ada = device().open(f"match/{ended.id}", evening.people[0])
    ada.tap("rematch")
    late.tap("lobby.take_seat")
    expect(ada.find(".roster .person")).to_have_count(3)
    ada.page.go_back()
    ada.sees("rematch.join")
    ada.page.wait_for_timeout(500)
    expect_in(ada, ended.id)
    ada.page.go_forward()
    expect(ada.find(".roster .person")).to_have_count(3)
    late.tap("menu")
    late.tap("leave")
    late.tap("home.party", role="link")
    late.tap("party.come_back")
    late.sees("lobby.waiting")

    # The host's second thoughts replace the lobby.
    ada.tap("party.other_game")
    ada.tap("game.banana")
    late.sees("game.banana", within="h1")

    ada.tap("menu")
    ada.tap("party")
    ada.inspect("party-sheet")
    ada.tap("party.about", name="Cyrus")
    ada.tap("lobby.remove", name="Cyrus")
    late.sees("party.not_yours")
    late.open(f"join/{evening.code}")
    expect(late.find(".warning")).to_be_visible()
    late.forgive("status of 40[34]")

    ada.tap("menu")
    ada.tap("party")
    ada.tap("party.about", name="Bao")
    ada.tap("party.make_host", name="Bao")
    bao = evening.people[1]
    wait_until(lambda: ok(bao.get(evening.path))["host_id"] == bao.user["id"])
    ada.sees("lobby.waiting")


def test_a_player_takes_over_from_the_tv_that_started_the_party(device, live):
    tv = device(**TV).open()
    tv.tap("mode.screen")
    tv.tap("game.moth")
    code = tv.find(".ticket .code").inner_text()
    tv.page.goto(f"/join/{code}")
    expect(tv.find("html.shared .lobby")).to_be_visible()
    phone = device().open(f"join/{code}", live.guest("Ada"))
    phone.sees("lobby.waiting")
    assert phone.control("host.take").count() == 0
    tv.page.close()
    phone.sees("host.away", name="TV")
    take_host(phone)
    phone.tap("lobby.start_bots")
    expect(phone.find(".hand")).to_be_visible()


def test_playing_alone_again_and_again_leaves_one_party(device, live):
    ada = live.guest()
    phone = device().open(person=ada)
    for _ in range(3):
        phone.tap("game.moth")
        expect(phone.find(".ticket")).to_be_visible()
        phone.tap("menu")
        phone.tap("leave")
        phone.sees("home.party")
    assert len(ada.all("parties/")) == 1
    phone.forgive("status of 404")


def test_the_code_of_a_closed_party_says_so(device, live):
    evening = Evening(live, "Ada")
    ok(evening.people[0].post(f"{evening.path}leave/"), 204)
    phone = device().open(f"join/{evening.code}", live.guest("Bao"))
    phone.sees("refusal.party_closed")
    phone.forgive("status of 409")


def test_a_tv_that_typed_the_code_fits_eight_players_of_banana(device, live):
    evening = Evening(live, *LONG_NAMES)
    party = evening.open("banana", options={**UNHURRIED, "gestures": True}).start()
    party.act(0, "flip")
    tv = device(**TV).open(f"screen/{evening.code}")
    expect(tv.find(".sofa .patient")).to_have_count(7)
    assert misfits(tv, "party-tv-banana", TV_SIZES, languages=["en"]) == []
    assert tv.find(".sofa.stacked").count() == 0


def test_a_tv_fits_the_standings_of_a_large_party(device, live):
    evening = Evening(live, *LONG_NAMES, *LONG_NAMES[:4])
    evening.play()
    evening.play()
    tv = device(**TV).open(f"screen/{evening.code}")
    expect(tv.find(".standings-panel .entry")).to_have_count(10)
    found = misfits(tv, "party-tv-between", TV_SIZES)

    party = evening.open(options={**MOTH, "deals": 6})
    expect(tv.find(".lobby .standings-panel .entry")).to_have_count(10)
    found += misfits(tv, "party-tv-lobby", TV_SIZES)
    party.start()
    expect(tv.find(".code-badge")).to_be_visible()
    found += misfits(tv, "party-tv-play", TV_SIZES)
    party.finish_moth()
    expect(tv.find(".score .pile")).to_have_count(6)
    expect(tv.find(".standings-panel .entry")).to_have_count(10)
    found += misfits(tv, "party-tv-result", TV_SIZES)

    party = evening.open("banana", cards="physical").start()
    [keeper] = party.view()["officials"]
    keeper = next(one for one in evening.people if one.user["id"] == keeper["user_id"])
    party.act(keeper, "report_totals", scores=[0, *[1] * 7])
    tv.sees("banana.patients_win")
    found += misfits(tv, "party-tv-banana-result", TV_SIZES)

    # A TV that is the host has the most on it.
    ok(party.host.post(f"{evening.path}me/", {"role": "table"}))
    party = evening.open(options={**MOTH, "deals": 6})
    tv = device(**TV).open(f"match/{party.id}", party.host)
    expect(tv.control("party.other_game")).to_be_visible()
    found += misfits(tv, "party-tv-host-lobby", TV_SIZES)
    party.start().finish_moth()
    expect(tv.find(".score .pile")).to_have_count(6)
    expect(tv.find(".standings-panel .entry")).to_have_count(10)
    found += misfits(tv, "party-tv-host-result", TV_SIZES)
    assert not found, "\n".join(found)
