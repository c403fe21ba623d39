"""Every route outside the API against every kind of visitor."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group

from accounts.models import User
from games.models import Accusation, Match
from ops.middleware.security_headers import POLICY
from tests.config.access.routes import every_route
from tests.games.disputes.cases import moth_case
from tests.games.disputes.desk import Admin, new_client
from tests.moderation.support import report
from tests.parties.evening import Evening
from tests.support.people import ok
from tests.tournaments.cup import Cup

METRICS_TOKEN = "what the scraper sends"
# What a GET gives to anyone, logged in or not.
OPEN_TO_ALL = {
    "": 200,
    "join/<str:code>": 200,
    "join/<str:code>/": 200,
    "web/link/": 405,
    "web/session/": 405,
    ".well-known/apple-app-site-association": 404,  # No app is set.
    ".well-known/assetlinks.json": 404,
    "api/schema/": 200,
    "api/docs/": 200,
    "healthz": 200,
    "readyz": 503,  # No worker runs here.
    "metrics": 401,
}
ALL_STAFF = ("clerk", "reviewer", "moderator", "superuser")
# The admin's own pages: a real path, and what staff get there.
OF_THE_SITE = {
    "": ("", 200),
    "login/": ("login/", 302),
    "logout/": ("logout/", 405),
    "password_change/": ("password_change/", 200),
    "password_change/done/": ("password_change/done/", 200),
    "autocomplete/": ("autocomplete/?app_label=games&model_name=seat&field_name=user", None),
    "jsi18n/": ("jsi18n/", 200),
    "r/<path:content_type_id>/<path:object_id>/": ("r/1/1/", 404),
    "(?P<url>.*)$": ("nowhere/", 404),
}
READERS = {
    "disputes/dispute": ("reviewer", "superuser"),
    "moderation/report": ("moderator", "superuser"),
    "games/match": ("superuser",),
    "parties/party": ("superuser",),
    "tournaments/tournament": ("superuser",),
    "games/turn": ("superuser",),
    "games/accusation": ("superuser",),
    "accounts/user": ("superuser",),
    "admin/logentry": ("superuser",),
    "auth/group": ("superuser",),
}
WRITERS = {"auth/group": ("superuser",)}
OF_A_MODEL = {
    "": "read",
    "<path:object_id>/change/": "read",
    "<path:object_id>/history/": "read",
    "<path:object_id>/next/": "next",
    "judges/": "read",
    "judges/<uuid:user_id>/": "read",
    "<path:object_id>/": "redirect",
    "add/": "write",
    "<path:object_id>/delete/": "write",
}


@pytest.fixture
def visitors(world, settings):
    settings.METRICS_TOKEN = METRICS_TOKEN
    case = moth_case(world).open()
    Evening(world, 2).play("moth")
    Cup(world, 2).open_round()
    staff = {name: Admin(superuser=name == "superuser") for name in ALL_STAFF}
    staff["clerk"].user.groups.clear()
    staff["moderator"].user.groups.set(Group.objects.filter(name="Moderators"))
    ok(report(case.party[1], world.guest()), 201)
    Admin().rule(moth_case(world).open())
    player, suspended = Admin(case.party[0]), Admin(superuser=True)
    User.objects.filter(pk=player.user.pk).update(is_staff=False)
    User.objects.filter(pk=suspended.user.pk).update(is_active=False)
    by_token, superuser = new_client(), world.guest()
    Admin(superuser, superuser=True)
    by_token.defaults["HTTP_AUTHORIZATION"] = f"Bearer {superuser.token}"
    return {name: one.client for name, one in staff.items()} | {
        "nobody": new_client(),
        "player": player.client,
        "suspended superuser": suspended.client,
        "superuser's API token": by_token,
    }


def due_in_the_admin(pattern, staff):
    """A real path for the pattern, and its status for that member of staff."""
    if pattern in OF_THE_SITE:
        path, status = OF_THE_SITE[pattern]
        return path, status or (200 if staff in READERS["accounts/user"] else 403)
    if pattern.startswith("^(?P<app_label>"):
        return "disputes/", 200 if staff in READERS["disputes/dispute"] else 404
    if pattern.startswith("privacy/redaction/"):
        path = f"privacy/redaction/match/{Match.objects.first().pk}/"
        return path, 200 if staff == "superuser" else 403
    app, name, rest = pattern.split("/", 2)
    section, kind = f"{app}/{name}", OF_A_MODEL[rest]
    [model] = [m for m in admin.site._registry if m._meta.label_lower == f"{app}.{name}"]
    path = pattern.replace("<path:object_id>", str(model.objects.first().pk))
    path = path.replace("<uuid:user_id>", str(Accusation.objects.exclude(judge=None)[0].judge_id))
    allowed = WRITERS.get(section, ()) if kind == "write" else READERS[section]
    if kind == "next":
        return path, 302 if staff in allowed else 403
    return path, 302 if kind == "redirect" else 200 if staff in allowed else 403


def test_every_page_answers_every_visitor_as_decided(visitors):
    assert Group.objects.exists()
    pages = [pattern for pattern, _ in every_route() if not pattern.startswith("api/v1/")]
    assert {one for one in pages if not one.startswith("admin/")} == set(OPEN_TO_ALL)
    for pattern in pages:
        for name, client in visitors.items():
            if pattern in OPEN_TO_ALL:
                answer, due = client.get(f"/{pattern}"), OPEN_TO_ALL[pattern]
            else:
                path, due = due_in_the_admin(pattern.removeprefix("admin/"), name)
                answer = client.get(f"/admin/{path}")
                if name not in ALL_STAFF:
                    due = 200 if path == "login/" else 302
                    assert due == 200 or re.fullmatch(r"/admin/(login/.*)?", answer["Location"])
                    if path not in ("login/", "logout/"):
                        assert client.post(f"/admin/{path}")["Location"].startswith("/admin/login/")
            assert answer.status_code == due, (pattern, name)
            if answer.get("Content-Type", "").startswith("text/html"):
                assert answer["Content-Security-Policy"] == POLICY, pattern


def test_the_policy_allows_no_inline_or_foreign_code():
    assert POLICY.startswith("default-src 'self';")
    assert not re.search(r"unsafe|\*|http|script-src|style-src", POLICY)
