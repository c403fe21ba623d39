"""Who may open a stream, and what is said to the rest. In this process nothing holds a request,
so a stream ends after its first batch.
"""

import pytest

from accounts.models import User
from games.live import limits
from tests.support.people import Person, ok, refusal
from tests.system.live.streams import parse


def events_in(response):
    assert response.status_code == 200, response.text
    return [frame.data for frame in parse(response.text.split("\n"))]


def ticket_for(person, party):
    return ok(person.post(f"{party.path}stream/tickets/"), 201)


def test_strangers_and_the_tokenless_are_refused(world):
    party, stranger = world.moth(), world.guest()
    assert refusal(world.nobody.get(f"{party.path}stream/")) == (401, "not_authenticated")
    assert refusal(Person(world, "wrong").get(f"{party.path}stream/")) == (401, "bad_token")
    assert refusal(stranger.get(f"{party.path}stream/")) == (404, "not_found")
    assert refusal(stranger.post(f"{party.path}stream/tickets/")) == (404, "not_found")


def test_an_api_key_needs_the_scope_to_read(world):
    party = world.moth()
    key = ok(party[0].post("keys/", {"label": "bot", "scopes": ["matches:act"]}), 201)
    bot = Person(world, key["token"])
    assert refusal(bot.get(f"{party.path}stream/")) == (403, "missing_scope")
    assert refusal(bot.post(f"{party.path}stream/tickets/")) == (403, "missing_scope")


@pytest.mark.parametrize("last", ["x", "-1", "1.5", "9" * 5000, "999"], ids=lambda text: text[:4])
def test_a_bad_place_to_resume_from_is_named(world, last):
    party = world.moth()
    by_header = party[0].get(f"{party.path}stream/", headers={"Last-Event-ID": last})
    assert list(ok(by_header, 400)["errors"]) == ["Last-Event-ID"]
    assert list(ok(party[0].get(f"{party.path}stream/?after={last}"), 400)["errors"]) == ["after"]


def test_a_ticket_shows_what_its_owner_sees_and_holds_no_token(world):
    party = world.moth()
    party.act(0, "lay", card=3)
    ticket = ticket_for(party[1], party)
    assert events_in(world.nobody.get(ticket["url"])) == party.events(1) != party.events(0)
    assert party[1].token not in ticket["url"]
    assert refusal(Person(world, ticket["ticket"]).get("me/")) == (401, "bad_token")


def test_a_ticket_is_for_one_match_and_one_minute(world, clock):
    party, other = world.lobby("moth", 1), world.lobby("moth", 1)
    ok(party[0].post("matches/join/", {"code": other.code}))
    ticket = ticket_for(party[0], party)
    for path in (f"{other.path}stream/?ticket={ticket['ticket']}", f"{ticket['url']}x"):
        assert refusal(world.nobody.get(path)) == (401, "bad_ticket")
    assert ticket["expires_at"] == "2026-01-31T18:01:00.000Z"
    clock.advance(59)
    assert events_in(world.nobody.get(ticket["url"]))
    clock.advance(1)
    assert refusal(world.nobody.get(ticket["url"])) == (401, "bad_ticket")


@pytest.mark.parametrize("ticket", ["", ".", "a.b", "%00", "%F0%9F%8D%8C.%ff"])
def test_a_garbled_ticket_is_refused(world, ticket):
    party = world.lobby("moth", 1)
    assert world.nobody.get(f"{party.path}stream/?ticket={ticket}").status_code in (400, 401)


def test_a_ticket_falls_with_its_token_or_its_user(world):
    party = world.moth()
    urls = [ticket_for(person, party)["url"] for person in party.players]
    ok(party[0].delete("tokens/current/"), 204)
    User.objects.filter(pk=party[1].user["id"]).update(is_active=False)
    assert [refusal(world.nobody.get(url)) for url in urls] == [
        (401, "bad_token"),
        (403, "suspended"),
    ]


def test_the_match_comes_only_once_the_events_have_caught_up(world, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_PER_BATCH", 2)
    party = world.moth()
    path, events = f"{party.path}stream/?match=true", party.events()
    assert events_in(party[0].get(path)) == events[:2]
    *last, match = events_in(party[0].get(f"{path}&after={len(events) - 2}"))
    assert (last, match["seq"]) == (events[-2:], len(events))
