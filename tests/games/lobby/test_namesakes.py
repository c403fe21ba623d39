"""Players of one name can be told apart wherever a seat is named."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from apikit.models import StoredAnswer
from games.models import Event, Seat
from privacy import erasure
from tests.games.disputes.desk import QUEUE, Admin, text_of
from tests.privacy.support import argue, gather, guest, judged, places_of
from tests.support.people import ok


def shown(holder):
    return [seat["display_name"] for seat in holder["seats"]]


def changes(party, who=None):
    return [event["data"] for event in party.events(who, "roster_changed")]


def people(world, *names):
    return [guest(world, name) for name in names]


def test_a_number_stays_while_others_come_and_go(world):
    party = gather(*people(world, "Bao", "Sara", "sara", "S\u0430ra"))
    assert [seat["name"] for seat in party.view()["seats"]] == ["Bao", "Sara", "sara", "S\u0430ra"]
    assert shown(party.view()) == ["Bao", "Sara", "sara (2)", "S\u0430ra (3)"]
    for leaver in (party[2], party[1]):
        ok(leaver.post(f"{party.path}leave/"), 204)
    assert shown(party.view()) == ["Bao", "S\u0430ra (3)"]
    ok(party[1].post("matches/join/", {"code": party.code}))
    assert shown(party.view()) == shown(changes(party)[-1]) == ["Bao", "S\u0430ra (3)", "Sara"]
    assert [(one["change"], one["display_name"]) for one in changes(party)[2:]] == [
        ("joined", "sara (2)"),
        ("joined", "S\u0430ra (3)"),
        ("left", "sara (2)"),
        ("left", "Sara"),
        ("joined", "Sara"),
    ]


def test_a_rematch_turns_the_seats_and_not_the_numbers(world):
    party = gather(*people(world, "Sara", "Sara")).start()
    before = {seat["user_id"]: seat["display_name"] for seat in party.finish_moth()["seats"]}
    again = party[1].post(f"{party.path}rematch/").json()
    assert shown(again) == ["Sara (2)", "Sara"]
    assert {seat["user_id"]: seat["display_name"] for seat in again["seats"]} == before


def test_named_seats_keep_their_numbers_when_moved_and_get_new_ones_when_renamed(world):
    party = world.lobby("moth", 0, cards="physical")
    for name in ("Sara", "Sara", "Bao"):
        seats = ok(party.host.post(f"{party.path}seats/", {"name": name}), 201)["seats"]

    def change(seat, /, **body):
        return shown(ok(party.host.post(f"{party.path}seats/{seats[seat]['id']}/", body)))

    assert change(1, seat=0) == ["Sara (2)", "Sara", "Bao"]
    assert change(2, name="SARA") == ["Sara (2)", "Sara", "SARA (3)"]
    assert change(1, name="Sara K") == ["Sara K", "Sara", "SARA (3)"]
    assert change(2, name="Sara") == ["Sara K", "Sara", "Sara (3)"]


def test_a_dispute_and_the_admin_tell_its_parties_apart(world):
    party, accusation = judged(*people(world, "Sara", "Sara", "Rui"), note="")
    dispute = ok(party[0].get(argue(party, accusation, "No.", "Yes.")))
    assert dispute["opener"] == {"seat": 0, "name": "Sara", "display_name": "Sara"}
    assert dispute["respondent"] == {"seat": 1, "name": "Sara", "display_name": "Sara (2)"}
    admin = Admin(superuser=True)
    desk = text_of(admin.get(f"{QUEUE}{dispute['id']}/change/"))
    for words in ("Sara (2) accused Sara of", "Sara (2) accused Sara.", "Sara (2) answers"):
        assert words in desk
    assert "Sara against Sara (2)" in text_of(admin.get(QUEUE))
    for path in ("match/", f"match/{party.id}/change/", "accusation/"):
        assert "Sara (2)" in text_of(admin.get(f"/admin/games/{path}")), path


def test_what_an_earlier_release_stored_is_numbered_by_seat(world):
    party = gather(*people(world, "Sara", "Bao", "SARA", "Sara"))
    other = gather(*people(world, "Sara"))
    Seat.objects.update(name_number=1)
    for event in Event.objects.filter(type="roster_changed"):
        for holder in (event.public, *event.public["seats"]):
            del holder["display_name"]
        event.save()
    migration = import_module("games.migrations.0007_name_numbers")
    migration.number_namesakes(apps, SimpleNamespace(connection=connection))
    due = ["Sara", "Bao", "SARA (2)", "Sara (3)"]
    assert shown(party.view()) == shown(changes(party)[-1]) == due
    assert shown(other.view()) == ["Sara"]

    erasure.delete(party.start()[2].user["id"])
    due = ["Sara", "Bao", "Deleted user", "Sara (2)"]
    assert shown(party.view()) == shown(changes(party)[-1]) == due


def test_no_number_gives_an_erased_name_away(world):
    party, accusation = judged(*people(world, "Zyxwa", "Zyxwa", "Rui"), note="")
    path = argue(party, accusation, "No.", "Yes.")
    erasure.delete(party[0].user["id"])
    assert shown(party.view(1)) == shown(changes(party, 1)[-1]) == ["Deleted user", "Zyxwa"]
    assert [one["display_name"] for one in changes(party, 1)[:2]] == ["Deleted user", "Zyxwa"]
    assert ok(party[1].get(path))["respondent"]["display_name"] == "Zyxwa"
    assert StoredAnswer.objects.filter(body__contains='"respondent"').exists()
    assert places_of("Zyxwa (2)") == {}


def test_deleted_users_are_told_apart_too(world):
    party = gather(*people(world, "Ada", "Zyxwa", "Zyxwa", "Zyxwa")).start()
    party.finish_moth()
    for seat in (3, 1, 2):
        erasure.delete(party[seat].user["id"])
    due = ["Ada", "Deleted user (2)", "Deleted user (3)", "Deleted user"]
    assert shown(party.view()) == shown(changes(party)[-1]) == due
    assert places_of("Zyxwa") == {}
