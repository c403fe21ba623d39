from games.models import Seat, SeatClaim
from tests.games.rules.physical.tables import claim, claim_code, moth, report, seat_path, seated
from tests.support.people import ok, refusal


def names(match):
    return [seat["name"] for seat in match["seats"]]


def test_the_creator_is_the_table_and_seats_people_by_name(world):
    party = seated(world, "moth", 6, ages=(30, None, 7, 7, 50, 8))
    match = party.view()
    assert (match["you"]["role"], match["judge"]) == ("table", "table")
    assert {seat["user_id"] for seat in match["seats"]} == {None}
    add = f"{party.path}seats/"
    assert refusal(party.host.post(add, {"name": "Giang"})) == (409, "match_full")
    assert refusal(party.host.post(add, {"name": " "})) == (400, "invalid")
    assert party.start().view()["state"]["active"] == 2
    assert not Seat.objects.filter(age__isnull=False).exists()
    assert refusal(party.host.post(add, {"name": "Giang"})) == (409, "already_started")


def test_seats_can_be_moved_renamed_and_removed(world):
    party = seated(world, "moth", 4)
    table = party.host
    moved = ok(table.post(seat_path(party, 3), {"seat": 0}))
    assert names(moved) == names(party.view()) == ["Dilek", "Ada", "Bao", "Cyrus"]
    ok(table.post(seat_path(party, 1), {"seat": 99, "age": 5}))
    ok(table.delete(seat_path(party, 0)), 204)
    assert party.start().view()["state"]["active"] == 2
    renamed = ok(table.post(seat_path(party, 0), {"name": " Bảo "}))
    assert names(renamed) == ["Bảo", "Cyrus", "Ada"]
    assert party.events(type="roster_changed")[-1]["data"]["seats"] == renamed["seats"]
    assert refusal(table.post(seat_path(party, 0), {"seat": 1})) == (409, "already_started")
    assert refusal(table.delete(seat_path(party, 0))) == (409, "already_started")


def test_only_the_table_or_host_of_a_physical_match_keeps_the_seats(world):
    party = seated(world, "moth", 2)
    player, add, body = party.join(), f"{party.path}seats/", {"name": "Hana"}
    assert refusal(player.post(add, body)) == (403, "forbidden")
    assert refusal(player.post(f"{seat_path(party, 0)}claims/")) == (403, "forbidden")
    assert refusal(world.guest().post(add, body)) == (404, "not_found")
    assert refusal(party.host.post(seat_path(party, 2), body)) == (409, "seat_taken")
    assert refusal(party.host.post(f"{seat_path(party, 2)}claims/")) == (409, "seat_taken")
    ok(party.invite("table").post(add, body), 201)
    virtual = world.lobby("moth", 1)
    assert refusal(virtual.host.post(f"{virtual.path}seats/", body)) == (409, "not_physical")


def test_a_seat_claimed_after_the_end_joins_its_owners_history(world):
    party = moth(world, 2)
    report(party, "report_nectar", nectar_by_seat=[[1], [2]])
    replaced, code = claim_code(party, 1), claim_code(party, 1)
    assert code not in str(list(SeatClaim.objects.values())) + str(party.events())
    bao = world.guest("Someone")
    assert refusal(claim(bao, replaced)) == (404, "not_found")
    for _ in range(2):
        match = ok(claim(bao, f" {code[:8]}-{code[8:]} ".lower()))
        assert (match["you"]["role"], match["you"]["seat"]) == ("player", 1)
    assert (names(match), match["legal_actions"]) == (["Ada", "Bao"], [])
    assert [one["id"] for one in bao.all("matches/")] == [party.id]
    assert refusal(claim(world.guest(), code)) == (404, "not_found")

    other = claim_code(party, 0)
    assert refusal(claim(bao, other)) == (409, "already_joined")
    assert ok(claim(party.join(role="spectator"), other))["you"]["seat"] == 0


def test_a_rematch_keeps_the_named_seats(world):
    party = moth(world)
    bao = world.guest()
    ok(claim(bao, claim_code(party, 1)))
    report(party, "report_nectar", nectar_by_seat=[[1], [2], []])
    match = ok(party.host.post(f"{party.path}rematch/"))
    assert names(match) == ["Bao", "Cyrus", "Ada"]
    assert [seat["user_id"] for seat in match["seats"]] == [bao.user["id"], None, None]
    assert ok(party.host.post(f"matches/{match['id']}/start/"))["state"]["type"] == "physical_moth"
