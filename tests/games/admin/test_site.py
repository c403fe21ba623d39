"""What holds for every page of the admin."""

import re

import pytest
from django.contrib import admin as django_admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Token, User
from games.disputes.models import Dispute
from games.models import Accusation, Match, Seat, Turn
from tests.games.disputes.cases import banana_case, moth_case
from tests.games.disputes.desk import QUEUE, Admin, new_client, text_of
from tests.support.people import ok

pytestmark = pytest.mark.usefixtures("clock")

MODELS = (Dispute, Match, Turn, Accusation, User, LogEntry)


def list_path(model):
    return f"/admin/{model._meta.app_label}/{model._meta.model_name}/"


def every_page(admin):
    for model in MODELS:
        yield admin.get(list_path(model), **({"status": "all"} if model is Dispute else {}))
        for pk in model.objects.values_list("pk", flat=True):
            yield admin.get(f"{list_path(model)}{pk}/change/")
            yield admin.get(f"{list_path(model)}{pk}/history/")


def test_lists_make_a_constant_number_of_queries(world):
    admin = Admin(superuser=True)

    def grow():
        case = moth_case(world, players=3).open()
        Admin().rule(case)
        moth_case(world).open().party.finish_moth()

    def count(model):
        with CaptureQueriesContext(connection) as queries:
            rows = admin.get(list_path(model)).context["cl"].result_list
        return len(queries), len(rows)

    grow()
    few = {model: count(model) for model in MODELS}
    grow(), grow()
    for model, (queries, rows) in few.items():
        more_queries, more_rows = count(model)
        assert (more_queries, more_rows > rows) == (queries, True), model


def test_no_page_shows_a_secret(world):
    case = moth_case(world, steals=2, verdict="wrong").open(1)
    banana_case(world, "wrong").open()
    admin = Admin(superuser=True)
    User.objects.create_user("zed", "a long password")
    secrets = [*Match.objects.values_list("seed", flat=True), "[1, 2, 3", "[[1", "&#x27;hands"]
    secrets += Token.objects.values_list("digest", flat=True)
    secrets.append(User.objects.get(username="zed").password.rpartition("$")[2])
    for page in every_page(admin):
        assert page.status_code == 200
        assert [secret for secret in secrets if secret in page.content.decode()] == []

    def shown():
        return " ".join(text_of(admin.get(list_path(model))) for model in (Turn, Accusation))

    assert not re.search(r"stole 2| 13 | guilty ", shown())
    case.party.finish_moth()
    assert "stole 2 13" in shown()
    assert " guilty " in shown()
    ended = text_of(admin.get(f"{list_path(Match)}{case.party.id}/change/"))
    assert case.party.view()["seed"] in ended
    assert "deck: [1, 2, 3" in ended


@pytest.mark.parametrize(
    ("model", "lookup"),
    [
        (Match, "seed__startswith"),
        (Match, "state__garden__0"),
        (Match, "options__deck__0"),
        (Match, "turns__stolen_count"),
        (Turn, "stolen_count"),
        (Turn, "points__gte"),
        (Turn, "secrets__icontains"),
        (Turn, "match__seed__gt"),
        (Accusation, "guilty"),
        (Dispute, "accusation__guilty"),
        (Dispute, "adjustments__points"),
        (Dispute, "match__seed__gt"),
        (User, "password__startswith"),
        (User, "tokens__digest__startswith"),
        (LogEntry, "user__password__startswith"),
    ],
)
def test_a_url_cannot_filter_by_a_secret(db, model, lookup):
    assert Admin(superuser=True).get(list_path(model), **{lookup: "1"}).status_code == 400


def test_sorting_and_searching_touch_no_secret(world):
    moth_case(world).open()
    admin = Admin(superuser=True)
    secret = r"seed|state|options|secrets|points|stolen_count|reach|guilty|password|digest"
    for model in MODELS:
        model_admin = django_admin.site.get_model_admin(model)
        assert not re.search(rf"(\b|__)({secret})\b", " ".join(model_admin.search_fields))
        for column in range(len(model_admin.list_display) + 1):
            order = admin.get(list_path(model), o=column).context["cl"].queryset.query.order_by
            assert not re.search(rf"(\b|__)({secret}|server_check)\b", " ".join(map(str, order)))


def test_every_offered_filter_works(world):
    moth_case(world).open()
    admin = Admin(superuser=True)
    for model in MODELS:
        changelist = admin.get(list_path(model), q="a").context["cl"]
        for spec in changelist.filter_specs:
            link = list(spec.choices(changelist))[-1]["query_string"]
            assert admin.client.get(list_path(model) + link).status_code == 200, link
    match_page = admin.get(f"{list_path(Match)}{Match.objects.get().pk}/change/").content.decode()
    links = re.findall(r'href="([^"]*\?match=[^"]*)"', match_page)
    assert [
        admin.client.get(one.replace("&amp;", "&")).context["cl"].result_count for one in links
    ] == [1, 1, 1]


def test_rows_cannot_be_added_edited_or_deleted(world):
    Admin().rule(moth_case(world).open())
    admin = Admin(superuser=True)
    for model in MODELS:
        row = f"{list_path(model)}{model.objects.first().pk}/"
        paths = [f"{list_path(model)}add/", f"{row}delete/"]
        for path in paths if model is Dispute else [*paths, f"{row}change/"]:
            assert admin.client.post(path, {"post": "yes"}).status_code == 403, path


def test_reviewers_have_the_desk_and_nothing_else(world):
    rights = Group.objects.get(name="Dispute reviewers").permissions
    assert {right.codename for right in rights.all()} == {"view_dispute", "decide_dispute"}
    case, reviewer = moth_case(world).open(), Admin()
    for model in (*MODELS, Group):
        assert reviewer.get(list_path(model)).status_code == (200 if model is Dispute else 403)

    form = reviewer.fill(case)
    rights.remove(rights.get(codename="decide_dispute"))
    assert "not decide them" in text_of(reviewer.send(case, form, "confirm"))
    reviewer.user.groups.clear()
    assert reviewer.open(case).status_code == 403
    assert "/admin/login/" in new_client().get(f"{QUEUE}{case.id}/change/").url
    assert case.read()["status"] == "open"


def test_peoples_text_stays_text(world):
    name = "=<img src=x>&'\"سلام🍌"
    words = '=1+1, "quoted"\n<script>alert(1)</script> {0} {{ user }} سلام 🍌'
    case = moth_case(world, note=words).open(reason=words)
    ok(case.party[1].post(f"{case.path}statements/", {"text": words}), 201)
    case.party.finish_moth()
    Seat.objects.update(name=name), User.objects.update(name=name)
    admin = Admin(superuser=True)
    form = admin.fill(case, reason=words.replace("\n", "\r\n"))
    pages = [admin.open(case), admin.send(case, form), admin.send(case, form, "confirm")]
    pages.append(admin.act(list_path(User), "suspend", [case.party[0].user["id"]]))
    pages += every_page(admin)
    for page in pages:
        assert not re.search("<img src=x|<script>alert", page.content.decode()), page.request
    desk = text_of(admin.open(case))
    assert (desk.count(" ".join(words.split())), name in desk) == (4, True)
    assert case.read()["decision"]["reason"] == words
