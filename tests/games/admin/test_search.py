"""Finding people in each list, and in the audit trail."""

import re
import unicodedata

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from accounts.models import User
from games.models import Seat
from tests.games.disputes.cases import moth_case
from tests.games.disputes.desk import Admin, link_in, text_of
from tests.moderation.support import Moderator, filed
from tests.parties.evening import Evening
from tests.support.people import ok
from tests.tournaments.cup import Cup

pytestmark = pytest.mark.usefixtures("clock")

TRAIL = "/admin/admin/logentry/"
LISTS = (
    *("disputes/dispute", "games/match", "games/turn", "games/accusation", "accounts/user"),
    *("parties/party", "tournaments/tournament", "moderation/report", "admin/logentry"),
)


def count(admin, path, typed):
    return admin.get(path, q=typed).context["cl"].result_count


def test_every_list_finds_a_name_however_it_is_typed(world):
    case, admin = moth_case(world).open(), Admin(superuser=True)
    Evening(world, 2).play("moth")
    Cup(world, 2)
    admin.rule(case)
    filed(case.party[1], case.party[0])
    name = "Đức Thắng Thảo علی"
    for model in (User, Seat):
        model.objects.filter(name="Ada").update(name=name)
    spellings = ("duc THANG", f"{unicodedata.normalize('NFD', 'thảo')} علي", f"{name} (2)")
    for path in (f"/admin/{one}/" for one in LISTS):
        found = count(admin, path, name)
        assert found, path
        assert [count(admin, path, typed) for typed in spellings] == [found] * 3, path
        assert count(admin, path, "duc nobody") == count(admin, path, "\u0301") == 0, path
    matches = "/admin/games/match/"
    assert count(admin, matches, "rui ducthang bao") == 1
    assert count(admin, matches, '"thang duc"') == count(admin, matches, "thang " * 500) == 0


def test_the_trail_names_people_and_the_match_until_they_are_deleted(world):
    case, root, auditor = moth_case(world).open(), Admin(superuser=True), Admin()
    ada, code = case.party[0], case.party.code
    root.rule(case)
    root.act("/admin/games/match/", "void", [case.party.id], confirm="", reason="Rigged.")
    page = root.get(TRAIL)
    assert f"Dispute {case.id[:8]} Bao , Ada moth {code} Ruled: overturned" in text_of(page)
    assert f"moth {code} Ada , Bao moth {code} Voided" in text_of(page)
    assert link_in(page, "Ada") == f"/admin/accounts/user/{ada.user['id']}/change/"
    assert link_in(page, code) == f"/admin/games/match/{case.party.id}/change/"
    for typed in ("ada", code.lower(), ada.user["id"], case.party.id):
        assert count(root, TRAIL, typed) == 2, typed

    auditor.user.user_permissions.add(view_trail())
    page = auditor.get(TRAIL)
    assert f"Bao, Ada moth {code}" in text_of(page)
    assert not re.search("/admin/(accounts|games)/", page.content.decode())

    ok(ada.delete("me/"), 204)
    assert "Bao , Deleted user" in text_of(root.get(TRAIL))
    assert "Ada" not in text_of(root.get(TRAIL)) + str(list(LogEntry.objects.values()))
    assert count(root, TRAIL, "ada") == count(root, TRAIL, ada.user["id"]) == 0


def test_the_trail_tells_only_moderators_who_was_reported_and_nobody_who_reported(world):
    reporter, reported = world.guest("Rosa"), world.guest("Quang")
    moderator, auditor = Moderator(), Admin()
    moderator.decide(filed(reporter, reported))
    for admin in (moderator, auditor):
        admin.user.user_permissions.add(view_trail())
    for admin, told in ((moderator, 1), (auditor, 0), (Admin(reported, superuser=True), 0)):
        rows = text_of(admin.get(TRAIL)).partition("Audit trail")[2].partition("Report ")[2]
        assert ("Dismissed" in rows, rows.count("Quang"), "Rosa" in rows) == (True, told, False)
        assert count(admin, TRAIL, "quang") == count(admin, TRAIL, reported.user["id"]) == told
        assert count(admin, TRAIL, "rosa") == count(admin, TRAIL, reporter.user["id"]) == 0


def view_trail():
    return Permission.objects.get(codename="view_logentry")
