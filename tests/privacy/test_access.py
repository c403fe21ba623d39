"""Passwords, the e-mail address and the list of tokens."""

import pytest

from apikit.models import StoredAnswer
from tests.privacy.support import PASSWORD, account, guest, log_in, places_of
from tests.support.people import Person, ok, refusal

NEW = "seven ripe bananas"


def change(person, old=PASSWORD, new=NEW):
    return person.post("me/password/", {"old_password": old, "password": new})


def test_a_new_password_logs_the_other_devices_out(world):
    ada = account(world)
    phone = Person(world, **ok(log_in(ada), 201))
    key = ok(ada.post("keys/", {"label": "Bot", "scopes": ["matches:read"]}), 201)
    assert refusal(change(ada, old="not this one")) == (403, "wrong_password")
    assert "password" in ok(change(ada, new="password"), 400)["errors"]
    ok(phone.get("me/"))
    ok(change(ada), 204)
    callers = (ada, phone, Person(world, key["token"]))
    assert [person.get("me/").status_code for person in callers] == [200, 401, 200]
    assert [log_in(ada, password).status_code for password in (PASSWORD, NEW)] == [401, 201]
    assert not StoredAnswer.objects.exists()
    assert refusal(change(guest(world, "Bao"))) == (409, "not_registered")


def test_a_token_is_no_way_round_the_limit_on_wrong_passwords(world, settings):
    settings.RATES = settings.RATES | {"wrong_passwords": (2, 900)}
    ada = account(world)
    assert change(ada, old="one").status_code == 403
    assert ada.post("me/email/", {"email": "a@example.org", "password": "two"}).status_code == 403
    assert refusal(change(ada)) == refusal(log_in(ada)) == (429, "too_many_logins")


def test_an_address_is_given_changed_and_removed(world):
    ada = account(world)
    assert ok(ada.get("me/email/")) == {"email": ada.email}
    given = {"email": " o'Neil+moth@example.org ", "password": PASSWORD}
    assert ok(ada.post("me/email/", given)) == {"email": "o'Neil+moth@example.org"}
    assert "o'Neil" not in ada.get("me/").text
    ok(ada.delete("me/email/"), 204)
    assert ok(ada.get("me/email/")) == {"email": None}
    assert places_of("@example.org") == {}


@pytest.mark.parametrize(
    "email",
    ["", "ada", "a@b.org\nBcc: c@d.org", "a@b.org, c@d.org", '"a,b"@c.org', "=?utf-8?q?a?=@b.org"],
)
def test_what_is_not_one_plain_address_is_refused(world, email):
    body = {"username": "ada", "password": PASSWORD, "email": email}
    assert list(ok(world.nobody.post("accounts/", body), 400)["errors"]) == ["email"]


def test_tokens_are_listed_with_their_use_and_revoked_only_by_their_owner(world, clock):
    ada = account(world)
    clock.advance(60)
    phone = Person(world, **ok(log_in(ada), 201))
    key = ok(ada.post("keys/", {"label": "Bot", "scopes": ["matches:read"]}), 201)
    clock.advance(2 * 3600)
    listed = ada.all("tokens/")
    assert [(one["current"], one["last_used_at"]) for one in listed] == [
        (False, "2026-01-31T18:01:00.000Z"),
        (True, "2026-01-31T20:01:00.000Z"),
    ]
    assert account(world).delete(f"tokens/{listed[0]['id']}/").status_code == 404
    assert ada.delete(f"tokens/{key['id']}/").status_code == 404
    ok(ada.delete(f"tokens/{listed[0]['id']}/"), 204)
    assert refusal(phone.get("me/")) == (401, "bad_token")
    assert ada.all("tokens/") == listed[1:]
