"""What people chose in a lobby outlasts the changes of its seats."""

import random

from tests.games.rules.physical.tables import report, seat_path, seated
from tests.support.people import ok, refusal


def change(party, **options):
    return ok(party.host.post(f"{party.path}options/", {"options": options}))["options"]


def doctor(party):
    match = party.view()
    return match["seats"][match["options"]["doctor_seat"]]["name"]


def test_a_spectator_takes_a_seat_in_the_next_lobby(world):
    party = world.moth()
    watcher, seat = party.join(role="spectator"), {"code": party.code, "role": "player"}
    assert refusal(watcher.post("matches/join/", seat)) == (409, "already_started")
    party.finish_moth()
    rematch = ok(watcher.post(f"{party.path}rematch/"))
    match = ok(watcher.post("matches/join/", seat | {"code": rematch["code"]}))
    assert (rematch["you"]["role"], match["you"]["role"]) == ("spectator", "player")
    assert match["seats"][match["you"]["seat"]]["ready"]


def test_the_doctor_stays_when_earlier_players_go(world):
    party = world.lobby("banana", 7, options={"doctor_seat": 4})
    ok(party[1].post(f"{party.path}leave/"), 204)
    ok(party.host.post(f"{party.path}remove/", {"id": party[2].user["id"]}))
    ok(party[6].post(f"{party.path}leave/"), 204)
    told = [event["data"]["options"] for event in party.events(type="options_changed")]
    assert [options["doctor_seat"] for options in told] == [3, 2]
    assert party.start().view(4)["you"]["seat"] == party.view()["state"]["doctor"] == 2


def test_the_doctor_stays_through_any_moves(world):
    party, dice = seated(world, "banana", 6, doctor_seat=3), random.Random(0)
    for _ in range(12):
        ok(party.host.post(seat_path(party, dice.randrange(6)), {"seat": dice.randrange(8)}))
        assert doctor(party) == "Dilek"


def test_the_chair_passes_left_when_the_doctor_goes_and_waits_for_one_to_come(world):
    party = seated(world, "banana", 4, doctor_seat=2)
    for following in ("Dilek", "Ada"):
        ok(party.host.delete(seat_path(party, 2)), 204)
        assert doctor(party) == following
    change(party, doctor_seat=5)
    ok(party.host.delete(seat_path(party, 0)), 204)
    assert party.view()["options"]["doctor_seat"] == 5


def test_a_deal_each_is_counted_at_every_start(world):
    party = seated(world, "moth", 3, deal_each=True).start()
    assert party.view()["options"]["deals"] == 3
    report(party, "report_totals", scores=[1, 2, 3])
    path = f"matches/{ok(party.host.post(f'{party.path}rematch/'))['id']}/"
    ok(party.host.post(f"{path}seats/", {"name": "Dilek"}), 201)
    assert ok(party.host.post(f"{path}start/"))["options"]["deals"] == 4


def test_a_number_of_deals_overrules_a_deal_each(world):
    party = world.lobby("moth", 3)
    assert "deal_each" not in change(party, deals=2)
    assert change(party, deals=2, deal_each=True)["deal_each"] is True
    assert change(party, deals=1)["deal_each"] is False
    assert party.start().view()["options"]["deals"] == 1
