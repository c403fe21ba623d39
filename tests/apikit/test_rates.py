"""Each limit, in one process and with the clock stopped."""

import random

import pytest

from accounts import limits as account_limits
from accounts.models import User
from apikit import rates
from apikit.addresses import network_of
from apikit.models import Allowance
from apikit.problems import Problem
from games.lobby import limits
from tests.games.disputes.desk import new_client
from tests.games.rules.physical.tables import seated
from tests.support.people import ok, refusal

pytestmark = pytest.mark.usefixtures("clock")

LOGIN = {"username": "Ada", "password": "six moths in the garden"}


@pytest.fixture
def limit(settings):
    def set_rates(**named):
        settings.RATES = settings.RATES | named

    return set_rates


def waits(response, code):
    assert refusal(response) == (429, code)
    return int(response.headers["Retry-After"])


def passes(rate, subject):
    try:
        rate.spend(subject)
    except Problem:
        return False
    return True


@pytest.mark.parametrize("seed", range(5))
def test_a_rate_is_a_bucket_that_refills_evenly(db, clock, limit, seed):
    dice = random.Random(seed)
    most, each = dice.randint(1, 6), dice.randint(1, 9)
    limit(guests=(most, most * each))
    left = dict.fromkeys("ab", most * each)  # In seconds of refilling.
    for _ in range(80):
        seconds, subject = dice.choice([0, 0, 0, 1, 2, each, 100]), dice.choice("ab")
        clock.advance(seconds)
        left = {one: min(most * each, held + seconds) for one, held in left.items()}
        if dice.random() < 0.2:
            rates.delete_refilled()
        assert passes(account_limits.GUESTS, subject) == (left[subject] >= each)
        left[subject] -= each * (left[subject] >= each)
    clock.advance(most * each)
    rates.delete_refilled()
    assert not Allowance.objects.exists()


def test_a_clock_that_is_put_back_neither_takes_nor_gives(db, clock, limit):
    limit(guests=(2, 60))
    assert passes(account_limits.GUESTS, "a")
    clock.advance(-86400)
    assert [passes(account_limits.GUESTS, "a") for _ in range(2)] == [True, False]
    clock.advance(30)
    assert passes(account_limits.GUESTS, "a")


def test_an_ipv6_subscriber_is_one_address():
    assert network_of("2001:db8:0:1::5") == network_of("2001:db8:0:1:ffff::9")
    assert network_of("2001:db8:0:1::5") != network_of("2001:db8:0:2::5")
    assert network_of("::ffff:192.0.2.7") == network_of("192.0.2.7")


def test_guests_are_refused_for_exactly_as_long_as_retry_after_says(world, clock, limit):
    limit(guests=(3, 60))
    for _ in range(3):
        world.guest()
    seconds = waits(world.nobody.post("guests/", {"name": "Ada"}), "too_many_guests")
    assert (seconds, User.objects.count()) == (20, 3)
    clock.advance(19)
    assert waits(world.nobody.post("guests/", {"name": "Ada"}), "too_many_guests") == 1
    clock.advance(1)
    world.guest()


def test_wrong_passwords_lock_one_username_in_the_api_and_the_admin(world, clock):
    session = ok(world.nobody.post("accounts/", LOGIN), 201)
    ok(world.nobody.post("accounts/", {**LOGIN, "username": "Bao"}), 201)
    User.objects.update(is_staff=True)
    for _ in range(12):
        ok(world.nobody.post("tokens/", LOGIN), 201)  # Right ones do not count.
    for spelling in ("ada", "ADA", " Ada ", "Ａｄａ", "aDa"):
        wrong = {"username": spelling, "password": "a guess"}
        assert refusal(world.nobody.post("tokens/", wrong)) == (401, "bad_credentials")
        assert new_client().post("/admin/login/", wrong).status_code == 200
    assert waits(world.nobody.post("tokens/", LOGIN), "too_many_logins") == 90
    page = new_client().post("/admin/login/", LOGIN)
    assert (page.status_code, page["Retry-After"]) == (429, "90")
    assert b"Too many wrong passwords" in page.content

    ok(world.nobody.get("me/", headers={"Authorization": f"Bearer {session['token']}"}))
    ok(world.nobody.post("tokens/", {**LOGIN, "username": "Bao"}), 201)
    clock.advance(90)
    assert new_client().post("/admin/login/", LOGIN).status_code == 302


def test_an_unknown_username_locks_like_a_known_one_and_an_address_has_its_own_limit(world, limit):
    limit(passwords=(13, 60))
    answers = [refusal(world.nobody.post("tokens/", LOGIN))[0] for _ in range(12)]
    assert answers == [401] * 10 + [429] * 2
    for number in range(3):
        ok(world.nobody.post("accounts/", {**LOGIN, "username": f"user {number}"}), 201)
    for path in ("accounts/", "tokens/"):
        waits(world.nobody.post(path, {**LOGIN, "username": "Bao"}), "too_many_logins")


def test_one_who_guesses_codes_is_stopped_and_the_others_at_that_address_are_not(world, limit):
    limit(wrong_codes_per_address=(25, 600))
    party, guesser, second = world.lobby("moth", 1), world.guest(), world.guest()
    for number in range(20):  # With a key, the count must outlast the refusal's transaction.
        answer = guesser.post("matches/join/", {"code": "000000"}, key=str(number))
        assert refusal(answer) == (404, "not_found")
    assert waits(guesser.post("matches/join/", {"code": party.code}), "too_many_codes") == 30
    party.join()

    answers = [refusal(second.post("matches/join/", {"code": "000000"}))[0] for _ in range(6)]
    assert answers == [404] * 5 + [429]
    waits(world.guest().post("matches/join/", {"code": party.code}), "too_many_codes")


def test_new_matches_are_limited_but_a_repeat_gets_its_answer_and_costs_nothing(world, limit):
    limit(matches=(2, 60))
    host, new = world.guest(), {"game": "moth"}
    first = ok(host.post("matches/", new, key="1"), 201)
    assert ok(host.post("matches/", new, key="1"), 201) == first
    ok(host.post("matches/", new, key="2"), 201)
    assert waits(world.guest().post("matches/", new), "too_many_matches") == 30
    assert ok(host.post("matches/", new, key="1"), 201) == first


def test_every_way_into_an_open_match_counts_and_every_way_out_makes_room(world, settings):
    settings.OPEN_MATCHES_PER_USER = 2
    ended, playing, other = world.moth(), world.lobby("moth", 2), world.lobby("moth", 1)
    ended.finish_moth()
    ada, table = ended[0], seated(world, "moth", 2)
    ok(ada.post("matches/join/", {"code": playing.code}))
    playing.start()
    own = ok(ada.post("matches/", {"game": "moth"}), 201)
    seat = table.view()["seats"][0]["id"]
    claim = ok(table.host.post(f"{table.path}seats/{seat}/claims/"), 201)["code"]
    invitation = ok(other.host.post(f"{other.path}invitations/", {"role": "table"}), 201)["code"]
    for path, body in (
        ("matches/", {"game": "moth"}),
        ("matches/join/", {"code": other.code}),
        ("matches/join/", {"code": other.code, "role": "spectator"}),
        ("matches/join/", {"code": invitation}),
        ("matches/claim/", {"code": claim}),
        (f"{ended.path}rematch/", None),
    ):
        waits(ada.post(path, body), "too_many_matches")
    assert len(ada.all("matches/")) == 3
    ok(ada.post("matches/join/", {"code": own["code"]}))

    ok(ada.post(f"{playing.path}leave/"), 204)
    ok(ada.post("matches/join/", {"code": invitation}))
    assert len(ok(ended[1].post(f"{ended.path}rematch/"))["seats"]) == 2


def test_a_flood_of_actions_is_refused_but_a_repeat_is_answered(world, limit):
    limit(actions=(3, 3000))
    party = world.banana()
    party.act(0, "flip")
    placed = [party.attempt(1, "place", target=2, number=n, key=str(n)) for n in range(1, 6)]
    assert [answer.status_code for answer in placed] == [200] * 3 + [429] * 2
    assert waits(placed[-1], "too_many_actions") == 1000
    assert party.attempt(1, "place", target=2, number=1, key="1").content == placed[0].content
    party.act(2, "place", target=1, number=1)
    assert [card["number"] for card in party.view(1)["state"]["placed"] if card["seat"] == 1] == [3]


def test_ordinary_play_costs_the_meter_no_query(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert not any(limits.ACTIONS.count("a player") for _ in range(24))
    assert not limits.ACTIONS.count("a player")
    assert Allowance.objects.count() == 1
