"""Coming, sitting out, going, hosting and closing."""

from datetime import timedelta

from accounts.models import User
from apikit import clock as time
from games.live.models import Lease
from parties import closing, limits
from tests.parties.evening import Evening, host_of, seated, unready
from tests.support.people import NAMES, ok, refusal

DAY = 24 * 60 * 60


def sitting_out(evening):
    return [one["name"] for one in evening.view()["members"] if one["sits_out"]]


def test_a_new_party_and_joining_it_twice(world):
    evening = Evening(world, 1, name="Friday")
    typed = f" {evening.code[:3]}-{evening.code[3:]} ".lower()
    namesake = world.guest("Ada")
    party = ok(namesake.post("parties/join/", {"code": typed}))
    assert ok(namesake.post("parties/join/", {"code": typed})) == party == evening.view()
    assert (party["name"], party["match_id"], party["standings"]) == ("Friday", None, [])
    assert len({one["display_name"] for one in party["members"]}) == 2
    assert namesake.all("parties/") == [party]
    assert evening.changes_told("Ada") == ["joined"]


def test_a_latecomer_is_seated_if_there_is_room_and_otherwise_watches(world):
    evening = Evening(world, 5)
    lobby = evening.open("moth")
    evening.join("Farah"), evening.join("Giang")
    assert (seated(evening.match())[-1], unready(evening.match())[-1]) == ("Farah", "Emeka")
    evening.start(lobby)
    evening.join("Hana")
    assert {evening.match(name)["you"]["role"] for name in NAMES[6:]} == {"spectator"}
    evening.finish(lobby)
    assert {"Giang", "Hana"} < set(seated(evening.open("moth")))


def test_a_seat_that_becomes_free_goes_to_a_player_who_waits(world):
    evening = Evening(world, 8)
    lobby = evening.open("moth")
    ok(evening.post("Bao", "me", {"sits_out": True}))
    ok(evening.at(lobby, "Cyrus", "leave"), 204)
    assert seated(evening.match()) == ["Ada", *NAMES[3:]]
    assert unready(evening.match()) == list(NAMES[3:])


def test_sitting_out_and_changing_ones_role(world):
    evening = Evening(world, 3)
    evening.open("moth")
    ok(evening.post("Bao", "me", {"sits_out": True}))
    evening.join("Bao")  # As after a reload.
    ok(evening.post("Ada", "me", {"role": "table"}))
    assert (seated(evening.match()), host_of(evening.match())) == (["Cyrus"], ["Ada"])
    assert seated(evening.open("moth")) == ["Cyrus"]
    assert list(ok(evening.post("Ada", "me", {"sits_out": True}), 400)["errors"]) == ["sits_out"]

    ok(evening.post("Bao", "me", {"sits_out": False}))
    ok(evening.post("Ada", "me", {"role": "player"}))
    match = evening.start(evening.match())
    assert (seated(match), match["officials"]) == (["Cyrus", "Bao", "Ada"], [])
    ok(evening.post("Bao", "me", {"role": "spectator"}))
    assert evening.match("Bao")["you"] == {"role": "player", "seat": 1, "is_host": False}
    evening.finish(match)
    assert sorted(seated(evening.open("moth"))) == ["Ada", "Cyrus"]


def test_whoever_comes_by_the_matchs_own_code_becomes_a_member(world):
    evening = Evening(world, 1)
    evening.join("Sam", role="spectator")
    lobby = evening.open("moth")
    invitation = ok(evening.at(lobby, "Ada", "invitations", {"role": "table"}), 201)
    for name, body in {
        "Bao": {"code": lobby["code"]},
        "Sam": {"code": lobby["code"], "role": "player"},
        "Wen": {"code": lobby["code"], "role": "spectator"},
        "TV": {"code": invitation["code"]},
    }.items():
        ok(evening[name].post("matches/join/", body))
    evening.open("moth")
    ok(evening["Old"].post("matches/join/", {"code": lobby["code"], "role": "spectator"}))
    players = dict.fromkeys(("Ada", "Bao", "Sam"), "player")
    assert evening.roles() == players | {"Wen": "spectator", "TV": "table"}


def test_leaving_the_party_leaves_its_match_and_coming_back_takes_the_seat_again(world):
    evening = Evening(world, 4)
    lobby = evening.open("moth")
    ok(evening.post("Dilek", "leave"), 204)
    assert seated(evening.start(lobby)) == ["Ada", "Bao", "Cyrus"]
    assert evening.changes_told("Dilek")[-1] == "left"
    ok(evening.post("Ada", "leave"), 204)
    assert refusal(evening["Ada"].get(evening.path)) == (404, "not_found")
    match = evening.match("Bao")
    assert (match["seats"][0]["bot"], host_of(match), evening.host("Bao")) == (True, ["Bao"], "Bao")
    evening.join("Ada")
    assert (evening.match()["seats"][0]["bot"], evening.host()) == (False, "Bao")


def test_the_removed_stay_out_by_every_code(world):
    evening = Evening(world, 5)
    lobby = evening.open("moth")
    ok(evening.post("Ada", "remove", {"id": lobby["seats"][1]["id"]}))
    ok(evening.at(lobby, "Ada", "remove", {"id": evening.id_of("Cyrus")}))
    ok(evening.post("Ada", "remove", {"id": evening.id_of("Dilek"), "block": False}))
    ok(evening.at(lobby, "Ada", "remove", {"id": evening.id_of("Emeka"), "block": False}))
    assert (list(evening.roles()), seated(evening.match())) == (["Ada", "Emeka"], ["Ada"])
    later = evening.open("moth")
    for name in ("Bao", "Cyrus"):
        assert evening.changes_told(name)[-1] == "removed"
        for path, code in (("parties/join/", evening.code), ("matches/join/", later["code"])):
            assert refusal(evening[name].post(path, {"code": code})) == (403, "removed")
    evening.join("Dilek")
    assert evening.post("Ada", "remove", {"id": evening.id_of("Ada")}).status_code == 400
    assert evening.post("Ada", "remove", {"id": evening.id_of("Bao")}).status_code == 404


def test_removing_an_opponent_does_not_take_their_seat_in_play(world):
    evening = Evening(world, 3)
    match = evening.start(evening.open("moth"))
    ok(evening.post("Ada", "remove", {"id": evening.id_of("Bao")}))
    assert evening.match()["seats"] == match["seats"]
    evening.finish(match)
    assert sorted(seated(evening.open("moth"))) == ["Ada", "Cyrus"]


def test_who_misses_two_matches_running_sits_out_until_they_are_back(world):
    evening = Evening(world, 3)

    def play(is_left):
        match = evening.open("moth")
        assert "Cyrus" in seated(match)
        if is_left == "in the lobby":
            ok(evening.at(match, "Cyrus", "leave"), 204)
        evening.start(match)
        if is_left == "in play":
            ok(evening.at(match, "Cyrus", "leave"), 204)
        evening.finish(match)

    for is_left in ("in play", None, "in the lobby", "in play"):
        play(is_left)
    assert ("Cyrus" in seated(evening.open("moth")), sitting_out(evening)) == (False, ["Cyrus"])
    evening.join("Cyrus")
    assert ("Cyrus" in seated(evening.match()), sitting_out(evening)) == (True, [])


def test_a_patient_whose_phone_is_dead_sits_out(world, clock):
    evening = Evening(world, 5)
    for _ in range(2):
        evening.play("banana", options={"rounds": 1})
        assert sitting_out(evening) == []
        for name in NAMES[:4]:
            evening.match(name)
        clock.advance(301)
    assert "Emeka" not in seated(evening.open("banana"))
    assert sitting_out(evening) == ["Emeka"]


def test_a_player_takes_over_from_a_screen_only_once_it_is_gone(world, clock):
    evening = Evening(world, 3, role="table")
    match = f"matches/{evening.open('moth')['id']}/"
    tv = User.objects.get(name="Ada")

    def listen():
        until = time.now() + timedelta(seconds=1)
        Lease.objects.create(user_id=tv.pk, token_id=tv.pk, expires_at=until)

    for sign_of_life in (evening.view, lambda: evening["Ada"].get(match), listen):
        sign_of_life()
        clock.advance(19)
        assert refusal(evening.post("Bao", "host")) == (409, "host_present")
    clock.advance(2)
    assert ok(evening.post("Bao", "host"))["host_id"] == evening.id_of("Bao")
    assert host_of(evening.match("Bao")) == ["Bao"]
    assert refusal(evening.post("Cyrus", "host")) == (409, "host_present")


def test_a_new_host_of_the_match_hosts_the_party_and_one_who_had_left_it_is_put_back(world, clock):
    evening = Evening(world, 3)
    lobby = evening.open("moth")
    ok(evening.at(lobby, "Cyrus", "leave"), 204)
    clock.advance(21)
    ok(evening.at(lobby, "Bao", "host"))
    assert evening.host("Cyrus") == "Bao"
    clock.advance(21)
    ok(evening.post("Cyrus", "host"))
    assert evening.start(lobby, "Cyrus")["you"]["is_host"]


def test_the_last_to_leave_closes_the_party_and_its_code_says_so(world):
    evening = Evening(world, 1)
    evening.join("Sam", role="spectator")
    lobby = evening.open("moth")
    ok(evening.post("Ada", "leave"), 204)
    assert (evening.host("Sam"), evening.match("Sam")["status"]) == ("Sam", "lobby")
    ok(evening.post("Sam", "leave"), 204)
    answer = evening["Bao"].post("parties/join/", {"code": evening.code})
    assert refusal(answer) == (409, "party_closed")
    answer = evening["Bao"].post("matches/join/", {"code": lobby["code"]})
    assert refusal(answer) == (409, "already_started")


def test_a_forgotten_party_closes_and_can_still_be_read(world, clock):
    evening, unused = Evening(world, 2), Evening(world, 1)
    lobby = evening.open("moth")
    clock.advance(DAY - 1)
    evening.finish(evening.start(lobby))
    clock.advance(1)
    closing.close_forgotten()
    assert (bool(unused.view()["closed_at"]), evening.view()["closed_at"]) == (True, None)
    clock.advance(DAY)
    closing.close_forgotten()
    assert (len(evening.standings()), evening.changes_told("Bao")[-1]) == (2, "closed")
    ada = evening["Ada"]
    assert (ada.all("parties/"), ada.all("parties/?closed=true")) == ([], [evening.view()])
    for answer in (
        evening.post("Ada", "matches", {"game": "moth"}),
        evening.post("Bao", "host"),
        evening.post("Bao", "me", {"sits_out": True}),
        evening.at(lobby, "Bao", "rematch"),
    ):
        assert refusal(answer) == (409, "party_closed")
    ok(evening.post("Ada", "leave"), 204)


def test_wrong_codes_count_together_with_those_for_matches(world, settings):
    settings.RATES = settings.RATES | {"wrong_codes": (2, 600)}
    evening = Evening(world, 1)
    for path in ("parties/join/", "matches/join/"):
        assert refusal(evening["Bao"].post(path, {"code": "222222"})) == (404, "not_found")
    answer = evening["Bao"].post("parties/join/", {"code": evening.code})
    assert refusal(answer) == (429, "too_many_codes")


def test_members_parties_and_joins_are_limited(world, settings, monkeypatch):
    monkeypatch.setitem(limits.MOST_MEMBERS, "spectator", 1)
    monkeypatch.setattr(limits, "MOST_PARTIES_PER_USER", 1)
    settings.RATES = settings.RATES | {"joins": (2, 600)}
    evening, other = Evening(world, 1), Evening(world, 1)
    evening.join("Sam", role="spectator")
    watching = {"code": evening.code, "role": "spectator"}
    assert refusal(evening["Bao"].post("parties/join/", watching)) == (409, "party_full")
    evening.join("Bao")
    assert refusal(evening.post("Bao", "me", {"role": "spectator"})) == (409, "party_full")
    for path, body in (("parties/", {}), ("parties/join/", {"code": other.code})):
        assert refusal(evening["Bao"].post(path, body)) == (429, "too_many_parties")
    ok(evening.post("Bao", "me", {"sits_out": True}))
    assert refusal(evening.post("Bao", "me", {"sits_out": False})) == (429, "too_many_joins")
    ok(evening.post("Bao", "leave"), 204)


def test_the_host_hands_over_to_a_player(world):
    evening = Evening(world, 3)
    evening.join("Sam", role="spectator")
    evening.open("moth")

    def hand(by, to):
        return evening.post(by, "host", {"user_id": evening.id_of(to)})

    assert refusal(hand("Bao", "Cyrus")) == refusal(hand("Ada", "Sam")) == (403, "forbidden")
    assert (
        refusal(hand("Ada", "Stranger")) == refusal(hand("Stranger", "Ada")) == (404, "not_found")
    )
    assert refusal(hand("Bao", "Bao")) == (409, "host_present")
    for _ in range(2):
        assert ok(hand("Ada", "Bao"))["host_id"] == evening.id_of("Bao")
    assert (host_of(evening.match()), evening.changes_told("Sam")[1:]) == (["Bao"], ["host"])
    assert refusal(evening.post("Ada", "host")) == (409, "host_present")


def test_whoever_is_not_in_the_match_learns_of_its_start_and_its_end(world):
    evening = Evening(world, 3)
    assert evening.view()["match_status"] is None
    lobby = evening.open("moth")
    ok(evening.at(lobby, "Cyrus", "leave"), 204)
    seen = [(evening.view("Cyrus")["match_status"], evening.changes_told("Cyrus").count("match"))]
    for step in (evening.start, evening.finish):
        step(lobby)
        told = evening.changes_told("Cyrus").count("match")
        seen.append((evening.view("Cyrus")["match_status"], told))
    assert seen == [("lobby", 0), ("playing", 1), ("finished", 2)]
    assert "match" not in evening.changes_told("Bao")


def test_a_tv_that_was_left_as_the_host_gives_way_to_the_next_player(world):
    evening = Evening(world, 1)
    evening.join("TV", role="spectator")
    evening.open("moth")
    ok(evening.post("Ada", "leave"), 204)
    evening.join("Sam", role="spectator")
    assert evening.host("TV") == "TV"
    evening.join("Bao")
    assert (evening.host("TV"), host_of(evening.match("Bao"))) == ("Bao", ["Bao"])

    watched = Evening(world, 2, role="spectator")
    assert watched.host() == "Ada"
