import pytest

from accounts.models import Token, User
from tests.support.people import Person, ok, refusal

LOGIN = {"username": "Ada", "password": "six moths in the garden"}


def register(person, **changes):
    return person.post("accounts/", LOGIN | changes)


def test_a_guest_gets_a_working_token_that_is_stored_hashed(world):
    guest = world.guest("Ada")
    assert ok(guest.get("me/")) == guest.user
    assert guest.user == {"id": guest.user["id"], "name": "Ada", "username": None, "is_guest": True}
    assert guest.token.removeprefix("bmt_") not in str(list(Token.objects.values()))


@pytest.mark.parametrize(
    "name", ["نرگس‌بانو", "Nguyễn  Thị", "Vie\u0323\u0302t", "👩‍👩‍👧", "=1+1", "<b>", "x" * 40]
)
def test_a_name_comes_back_as_typed_outer_spaces_aside(world, name):
    assert ok(world.guest(f" \u00a0{name}\n").get("me/"))["name"] == name


def test_logging_in_ignores_case_and_outer_spaces(world):
    account = ok(register(world.nobody), 201)
    again = ok(world.nobody.post("tokens/", LOGIN | {"username": " aDA "}), 201)
    assert again["user"] == account["user"]
    assert again["token"] != account["token"]
    assert LOGIN["password"] not in User.objects.get().password


@pytest.mark.parametrize("change", [{"username": "Bao"}, {"password": "seven moths"}])
def test_wrong_credentials_are_refused_alike(world, change):
    ok(register(world.nobody), 201)
    assert refusal(world.nobody.post("tokens/", LOGIN | change)) == (401, "bad_credentials")


def test_a_guest_becomes_the_account_and_keeps_its_history(world):
    party = world.moth()
    account = ok(register(party[1], username="moth-catcher"), 201)
    assert account["user"] == party[1].user | {"username": "moth-catcher", "is_guest": False}
    assert [match["id"] for match in Person(world, **account).all("matches/")] == [party.id]
    assert refusal(register(party[1], username="other")) == (409, "already_registered")


@pytest.mark.parametrize("username", ["Ada", "ADA", "Ａｄａ"])
def test_a_taken_username_leaves_the_guest_as_it_was(world, username):
    ok(register(world.nobody), 201)
    guest = world.guest("Bao")
    assert refusal(register(guest, username=username)) == (409, "username_taken")
    assert ok(guest.get("me/")) == guest.user


@pytest.mark.parametrize("password", ["short", "password123"])
def test_a_weak_password_is_refused_by_name(world, password):
    assert list(ok(register(world.nobody, password=password), 400)["errors"]) == ["password"]


def test_logging_out_revokes_only_that_token(world):
    first = Person(world, **ok(register(world.nobody), 201))
    second = Person(world, **ok(world.nobody.post("tokens/", LOGIN), 201))
    ok(first.delete("tokens/current/"), 204)
    assert refusal(first.get("me/")) == (401, "bad_token")
    ok(second.get("me/"))
    ok(first.post("tokens/", LOGIN), 201)  # A stale token in the header does not bar the way back.


def test_a_missing_token_is_told_how_to_send_one(world):
    answer = world.nobody.get("me/")
    assert refusal(answer) == (401, "not_authenticated")
    assert answer.headers["WWW-Authenticate"] == "Bearer"


def test_a_suspended_user_is_shut_out(world):
    account = Person(world, **ok(register(world.nobody), 201))
    User.objects.update(is_active=False)
    assert refusal(account.get("me/")) == (403, "suspended")
    assert refusal(world.nobody.post("tokens/", LOGIN)) == (403, "suspended")


def test_an_api_key_acts_within_its_scopes_until_revoked(world):
    party = world.moth()
    owner = party[0]
    issued = ok(owner.post("keys/", {"label": "Scoreboard", "scopes": ["matches:read"]}), 201)
    key = Person(world, issued.pop("token"))
    assert party.view(key)["you"]["seat"] == 0
    assert refusal(party.attempt(key, "lay", card=1)) == (403, "missing_scope")
    assert refusal(key.post("keys/", {"label": "More", "scopes": ["matches:act"]})) == (
        403,
        "missing_scope",
    )
    assert refusal(register(key)) == (403, "missing_scope")
    assert "`matches:act`" in party.attempt(key, "lay", card=1).json()["detail"]
    assert key.get("keys/").json()["detail"] == "An API key can't do this. Use a log-in token."
    assert owner.all("keys/") == [issued]
    assert party[1].all("keys/") == []
    assert refusal(party[1].delete(f"keys/{issued['id']}/")) == (404, "not_found")
    ok(owner.delete(f"keys/{issued['id']}/"), 204)
    assert refusal(key.get("me/")) == (401, "bad_token")
