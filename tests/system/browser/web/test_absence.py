"""Someone has not agreed, has gone, or is sent away."""

from playwright.sync_api import expect

from tests.support.people import Party, ok, refusal, wait_until
from tests.system.browser.web.devices import MARKUP, UNHURRIED_MOTH


def at(device, party, who, language="en"):
    return device(language).open(f"match/{party.id}", who)


def test_the_host_is_warned_of_who_is_not_ready_and_a_removed_player_stays_out(device, live):
    party = live.lobby("moth", 2, options=UNHURRIED_MOTH)
    pest = live.guest(MARKUP)
    ok(pest.post("matches/join/", {"code": party.code}))
    party.players.append(pest)
    party.start().finish_moth()
    ada = at(device, party, party[0], "vi")
    ada.tap("rematch")
    ada.sees("unrated.not_ready")
    again = Party(live, party[0], ok(party[0].get(ada.match_path)))
    ada.tap("lobby.remove", name=MARKUP)
    ada.inspect("remove")
    ada.tap("lobby.remove", name=MARKUP)
    ada.sees("unrated.not_ready", names="Bao")
    assert refusal(pest.post("matches/join/", {"code": again.code})) == (403, "removed")
    ada.inspect("not-ready")
    ada.tap("lobby.start")
    expect(ada.control("unrated.start")).to_be_visible()
    ada.inspect("unrated-start")
    ada.tap("unrated.wait")

    bao = at(device, again, party[1], "fa")
    bao.tap("ready.say")
    ada.sees("rated")
    bao.inspect("ready")
    ada.tap("lobby.start")
    bao.sees("moth.lay")
    assert again.view()["rated"] is True


def test_a_player_takes_over_from_a_host_who_closed_the_tab(device, live):
    party = live.lobby("moth", 2, options=UNHURRIED_MOTH)
    bao = at(device, party, party[1])
    bao.sees("host.away", name="Ada")
    bao.inspect("host-away")
    bao.tap("host.take")
    bao.sees("refusal.host_present", ".notice")
    bao.forgive("409")
    # Reading the match as the host would make the host present again.
    wait_until(lambda: bao.page.wait_for_timeout(1000) or takes_host(bao, party), seconds=60)
    bao.forgive("409")
    bao.tap("lobby.start")
    wait_until(lambda: party.view(1)["status"] == "playing")


def takes_host(phone, party):
    if not (is_host := party.view(1)["you"]["is_host"]):
        phone.tap("host.take")
    return is_host


def test_the_host_resumes_and_replaces_a_referee_who_went_silent(device, live):
    party = live.lobby("moth", 2, judge="referee", options=UNHURRIED_MOTH)
    referee = party.invite("referee")
    party.start().act(referee, "pause")
    ada = at(device, party, party[0])
    ada.sees("paused")
    ada.inspect("paused")
    ada.tap("judge.resume")
    wait_until(lambda: party.view()["paused_at"] is None)
    party.act(referee, "pause")
    ada.tap("menu")
    ada.tap("lobby.remove", name="Referee")
    ada.sees("remove.warning", within="dialog")
    ada.tap("lobby.remove", name="Referee")
    expect(ada.find(".banner")).to_have_count(0)
    ada.tap("menu")
    ada.tap("invite.referee")
    code = ada.find("dialog .address a").get_attribute("href").rpartition("/")[2]
    assert ok(live.guest().post("matches/join/", {"code": code}))["you"]["role"] == "referee"


def test_a_match_against_bots_waits_and_goes_on(device, live):
    party = live.lobby("moth", 1, options={"turn_seconds": 1})
    ok(party.host.post(f"{party.path}bots/", {"count": 1}))
    ada = at(device, party.start(), party[0], "fa")
    wait_until(lambda: party.view()["waiting"])
    ada.sees("paused.waiting", within=".banners")
    ada.inspect("waiting")
    ada.tap("judge.resume")
    wait_until(lambda: party.events(type="clock_resumed"))


def test_banana_starts_with_the_grace_and_the_fair_number_watched(device, live):
    ada = device().open()
    ada.type("name.yours", "Ada")
    ada.tap("game.banana")
    path, host = ada.match_path, ada.person(live)
    ok(host.post(f"{path}bots/", {"count": 6}))
    ada.tap("lobby.start")
    for name in ("Bot Pip", "Bot Momo"):
        ada.tap("banana.watch", name=name)
    expect(ada.find(".patient.watched")).to_have_count(2)
    [fair] = [one["fair_options"]["7"] for one in host.all("games/") if one["id"] == "banana"]
    options = ok(host.get(path))["options"]
    assert (options["watched"], options["grace_ms"]) == (fair["watched"], 400)
