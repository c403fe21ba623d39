import pytest

from games.models import Match, Seat
from tests.support.people import DECK, ok, refusal


def names(match):
    return [(seat["seat"], seat["name"]) for seat in match["seats"]]


def join(person, party, **body):
    return person.post("matches/join/", {"code": party.code, **body})


def test_the_games_are_listed_with_their_ranges_and_options(world):
    games = {game["id"]: game for game in world.nobody.all("games/")}
    assert [(game["min_players"], game["max_players"]) for game in games.values()] == [
        (2, 6),
        (4, 8),
    ]
    assert games["banana"]["options"]["rounds"] == {
        "type": "integer",
        "default": 3,
        "minimum": 1,
        "maximum": 20,
    }


def test_the_creator_hosts_a_rated_lobby_from_seat_0(world):
    match = world.lobby("moth", 1).view()
    assert (match["status"], match["rated"], match["state"], match["legal_actions"]) == (
        "lobby",
        True,
        {"type": "lobby"},
        [],
    )
    assert match["you"] == {"role": "player", "seat": 0, "is_host": True}
    assert match["options"]["turn_seconds"] == 30


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        lambda code: f" {code[:3]} – {code[3:]} ",
        lambda code: code.translate(str.maketrans("23456789", "۲۳۴۵۶۷۸۹")),
    ],
)
def test_a_code_is_read_as_people_type_it(world, spell):
    party = world.lobby("moth", 1)
    Match.objects.update(code="KQ7M2X")
    assert ok(world.guest().post("matches/join/", {"code": spell("KQ7M2X")}))["id"] == party.id


def test_joining_again_gives_the_same_seat_even_after_the_start(world):
    party = world.lobby("moth", 3)
    assert ok(join(party[1], party))["you"]["seat"] == 1
    party.start()
    again = ok(join(party[1], party))
    assert (again["you"]["seat"], len(again["seats"])) == (1, 3)
    assert refusal(join(party[1], party, role="spectator")) == (409, "already_joined")


def test_latecomers_are_refused_a_seat_but_may_watch(world):
    party, late = world.lobby("moth", 6), world.guest()
    assert refusal(join(late, party)) == (409, "match_full")
    party.start()
    assert refusal(join(late, party)) == (409, "already_started")
    assert refusal(late.get(party.path)) == (404, "not_found")
    assert ok(join(late, party, role="spectator"))["you"] == {
        "role": "spectator",
        "seat": None,
        "is_host": False,
    }
    assert refusal(party.attempt(late, "accuse", turn=1)) == (403, "forbidden")
    assert refusal(late.post("matches/join/", {"code": "AAAAAA"})) == (404, "not_found")


def test_a_spectator_may_take_a_free_seat(world):
    party = world.lobby("moth", 1)
    assert ok(join(party.join(role="spectator"), party, role="player"))["you"]["seat"] == 1


def test_starting_needs_the_host_enough_players_and_fitting_options(world):
    party = world.lobby("banana", 3, options={"doctor_seat": 4})
    start = f"{party.path}start/"
    assert refusal(party.attempt(0, "flip")) == (409, "wrong_phase")
    assert refusal(party[1].post(start)) == (403, "forbidden")
    assert refusal(party[0].post(start)) == (409, "too_few_players")
    party.join(age=9)
    assert refusal(party[0].post(start)) == (409, "options_mismatch")
    assert Seat.objects.filter(age=9).exists()
    party.join()
    assert ok(party[0].post(start))["state"]["doctor"] == 4
    assert refusal(party[0].post(start)) == (409, "already_started")


@pytest.mark.parametrize(
    ("ages", "first"), [((None, None), 0), ((None, 80), 2), ((37, 37), 1), ((37, 0), 2)]
)
def test_the_youngest_starts_and_the_ages_are_dropped(world, ages, first):
    party = world.lobby("moth", 1)
    for age in ages:
        party.join(age=age)
    assert '"age"' not in party[1].get(party.path).text + party[1].get(f"{party.path}events/").text
    assert party.start().view()["state"]["active"] == first
    assert not Seat.objects.filter(age__isnull=False).exists()


def test_seats_close_up_and_the_host_passes_on_when_someone_leaves(world):
    party = world.lobby("moth", 3)
    ok(party[0].post(f"{party.path}leave/"), 204)
    assert refusal(party[0].get(party.path)) == (404, "not_found")
    assert party.view(1)["you"] == {"role": "player", "seat": 0, "is_host": True}
    assert names(ok(join(party[0], party))) == [(0, "Bao"), (1, "Cyrus"), (2, "Ada")]
    assert party.events(1)[-1]["data"]["seats"] == party.view(1)["seats"]


def test_a_lobby_that_everyone_left_is_abandoned(world):
    party = world.lobby("moth", 1)
    watcher = party.join(role="spectator")
    ok(party[0].post(f"{party.path}leave/"), 204)
    assert party.view(watcher)["status"] == "abandoned"
    assert refusal(join(party[0], party)) == (409, "already_started")


def test_a_player_who_leaves_a_match_in_play_keeps_the_seat(world):
    party = world.moth()
    ok(party[1].post(f"{party.path}leave/"), 204)
    assert party.view(0)["seats"][1]["left"]
    back = ok(join(party[1], party))
    assert (back["seats"][1]["left"], back["state"]["hand"]) == (False, [1, 2, 3, 4, 5])


@pytest.mark.parametrize(("block", "coming_back"), [(True, 403), (False, 200)])
def test_the_host_removes_a_player(world, block, coming_back):
    party = world.lobby("moth", 3)
    remove, seats = f"{party.path}remove/", party.view()["seats"]
    assert refusal(party[2].post(remove, {"id": seats[1]["id"]})) == (403, "forbidden")
    assert refusal(party[0].post(remove, {"id": seats[0]["id"]})) == (400, "invalid")
    assert names(ok(party[0].post(remove, {"id": seats[1]["id"], "block": block}))) == [
        (0, "Ada"),
        (1, "Cyrus"),
    ]
    assert refusal(party[0].post(remove, {"id": seats[1]["id"]})) == (404, "not_found")
    assert join(party[1], party).status_code == coming_back
    party.start()
    assert refusal(party[0].post(remove, {"id": seats[2]["id"]})) == (409, "already_started")
    assert party.view(2)["you"]["role"] == "player"


def test_the_one_rematch_has_the_same_people_moved_round_and_no_fixed_deck(world):
    party = world.moth(3, turn_seconds=77)
    watcher, again = party.join(role="spectator"), f"{party.path}rematch/"
    assert refusal(party[0].post(again)) == (409, "wrong_phase")
    assert party.finish_moth()["options"]["deck"] == DECK
    rematch = ok(party[2].post(again))
    assert names(rematch) == [(0, "Bao"), (1, "Cyrus"), (2, "Ada")]
    assert (rematch["status"], rematch["options"]["turn_seconds"]) == ("lobby", 77)
    assert rematch["unrated_because"] == ["short_timers", "not_ready"]
    assert ok(party[0].post(again))["you"] == {"role": "player", "seat": 2, "is_host": True}
    assert (
        ok(watcher.post(again))["id"]
        == ok(party.join(role="spectator").post(again))["id"]
        == rematch["id"]
    )
    ok(party[1].post(f"matches/{rematch['id']}/leave/"), 204)
    assert ok(party[1].post(again))["you"]["seat"] == 2
    assert party.view()["rematch_id"] == rematch["id"]
    assert Match.objects.get(pk=rematch["id"]).options.get("deck") is None


def test_my_matches_come_newest_first_in_pages_of_constant_cost(
    world, clock, django_assert_max_num_queries
):
    ada, made = world.guest(), []
    world.moth()
    for number in range(7):
        clock.advance(number % 2)  # Some are made in the same millisecond.
        made.append(ok(ada.post("matches/", {"game": ("moth", "banana")[number % 2]}), 201))
    listed = ada.all("matches/?limit=2")
    assert sorted(match["id"] for match in listed) == sorted(match["id"] for match in made)
    assert [match["created_at"] for match in listed] == [
        match["created_at"] for match in reversed(made)
    ]
    assert (len(ada.all("matches/?game=banana")), ada.all("matches/?status=finished")) == (3, [])
    with django_assert_max_num_queries(5):
        ada.get("matches/", headers={"Accept-Encoding": "identity"})


def test_the_host_changes_options_until_the_start(world):
    party = world.lobby("moth", 2, options={"turn_seconds": 77})

    def change(person, **options):
        return person.post(f"{party.path}options/", {"options": options})

    assert refusal(change(party[1], deals=2)) == (403, "forbidden")
    assert list(ok(change(party[0], deals=13), 400)["errors"]) == ["options.deals"]
    ok(change(party[0], deals=2, deck=DECK))
    match = party.view(1)
    assert (match["options"]["deals"], match["options"]["turn_seconds"]) == (2, 77)
    assert party.events(1)[-1]["data"] == {
        "options": match["options"],
        "rated": False,
        "unrated_because": ["fixed_chance"],
    }
    assert ok(change(party[0], deck=None))["rated"]
    party.start()
    assert refusal(change(party[0], deals=1)) == (409, "already_started")
