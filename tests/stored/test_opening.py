"""What a release stored opens in every later one. See docs/releasing.md."""

import unicodedata
from types import SimpleNamespace

import httpx
import pytest
import time_machine
from django.conf import global_settings
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from apikit import installation
from games.disputes.models import Dispute
from games.models import Match
from games.models.match import OPEN
from games.referee.formats import STATE_FORMAT
from ops.backup.backup_file import Reader
from scoring.ratings import updater
from scoring.ratings.models import Entry
from tests.scoring.documents.support import replay
from tests.stored import contents, gatherings, playing_on
from tests.support.databases import scratch_database
from tests.support.people import DjangoTransport, Person, World, ok, refusal


def header_of(number):
    with contents.backup_of(number).open("rb") as file:
        return Reader(file).header


@pytest.fixture(params=contents.numbers())
def opened(request, tmp_path, django_db_blocker, settings):
    """Restored and migrated, with the clock at the moment of its storing."""
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    number, header = request.param, header_of(request.param)
    settings.SECRET_KEY = header.secret_key
    with (
        time_machine.travel(header.made_at, tick=False) as traveller,
        django_db_blocker.unblock(),
        scratch_database(tmp_path) as database,
    ):
        database.manage("restore", contents.backup_of(number))
        with database.in_use() as connection:
            executor = MigrationExecutor(connection)
            assert executor.migration_plan(executor.loader.graph.leaf_nodes()) == []
            yield SimpleNamespace(
                number=number,
                world=World(
                    httpx.Client(transport=DjangoTransport(), base_url="http://testserver")
                ),
                clients=contents.clients_of(number),
                made_at=header.made_at,
                traveller=traveller,
            )


def test_it_reads_as_it_did_and_every_match_plays_to_its_end(opened, tmp_path):
    world, clients = opened.world, opened.clients
    if opened.number == contents.numbers()[-1]:
        assert contents.lacking() == set(), "extend scenes.py, and run scripts/store-database"
    for token, path, earlier in clients["readings"]:
        now = contents.as_far_as(earlier, contents.read(world, token, path))
        assert now == (by_todays_rulings(earlier) if opened.number <= 2 else earlier), path
    check_credentials(world, clients)

    if between_matches := clients.get("gatherings"):
        newcomer = gatherings.while_it_waits(world, between_matches)
        clients["tokens"][newcomer.user["id"]] = newcomer.token
    in_play = list(Match.objects.filter(status__in=OPEN).order_by("id"))
    for match in in_play:
        opened.traveller.move_to(opened.made_at)
        playing_on.to_the_end(world, clients["tokens"], match.pk, opened.traveller)
        match.refresh_from_db()
        assert match.status == "finished"
    for match in Match.objects.all():
        member = Person(world, clients["tokens"][str(match.members.earliest("pk").user_id)])
        replayed = replay(tmp_path, ok(member.get(f"matches/{match.pk}/document/")))
        assert replayed.status == 0, replayed.text
    updater.catch_up()
    rated = Match.objects.filter(rated=True, status="finished")
    assert {entry.match_id for entry in Entry.objects.all()} == {match.pk for match in rated}
    check_disputes()
    if between_matches:
        gatherings.go_on(world, between_matches)


def by_todays_rulings(answer):
    """The answers that have changed on purpose since 0.1.0: the host may resume a paused match, a
    table that may report anything may report the totals, and it may clear a turn that has a card.
    """
    if not (isinstance(answer, dict) and "legal_actions" in answer):
        return answer
    legal = [one for action in answer["legal_actions"] for one in with_clearing(action, answer)]
    if answer["paused_at"] and answer["you"]["is_host"]:
        return answer | {"legal_actions": legal or [{"type": "resume"}]}
    types = [one["type"] for one in legal]
    may_report = any(type.startswith(("report_", "flip_hourglass")) for type in types)
    is_judging = any(one["verdict"] == "pending" for one in answer["state"].get("accusations", ()))
    if may_report and not is_judging and "report_totals" not in types:
        return answer | {"legal_actions": [*legal, {"type": "report_totals"}]}
    return answer | {"legal_actions": legal}


def with_clearing(action, match):
    yield action
    if action["type"] == "correct_turn":
        blank = {turn["number"] for turn in match["state"]["turns"] if not turn["card"]}
        if numbers := [number for number in action["numbers"] if number not in blank]:
            yield action | {"type": "clear_turn", "numbers": numbers}


def check_credentials(world, clients):
    account, keyed = clients["account"], clients["keyed_request"]
    typed = {"username": account["username"].upper(), "password": account["password"]}
    assert ok(world.nobody.post("tokens/", typed), 201)["user"]["id"] == account["id"]
    decomposed = {name: unicodedata.normalize("NFD", text) for name, text in typed.items()}
    assert ok(world.nobody.post("tokens/", decomposed), 201)["user"]["id"] == account["id"]
    for user in User.objects.exclude(username=None):
        assert User.objects.with_username(user.username) == user
    assert refusal(Person(world, clients["revoked_token"]).get("me/")) == (401, "bad_token")
    # A repeat gets the earlier release's answer, which lacks the fields of today's schema.
    headers = {"Authorization": f"Bearer {keyed['token']}", "Idempotency-Key": keyed["key"]}
    again = world.http.post(f"/api/v1/{keyed['path']}", json=keyed["body"], headers=headers)
    assert (ok(again), again.headers["Idempotent-Replayed"]) == (keyed["answer"], "true")


def check_disputes():
    for dispute in Dispute.objects.filter(status="open"):
        playing_on.rule(dispute.pk, "adjust", (5, 0))
    assert set(Dispute.objects.values_list("remedy_status", flat=True)) == {"applied"}


def test_the_newest_is_of_this_version_and_state_format():
    newest = header_of(contents.numbers()[-1])
    assert (newest.release, newest.state_format) == (installation.version(), STATE_FORMAT), (
        "run scripts/store-database"
    )


def test_only_added_fields_are_passed_over():
    earlier = {"seats": [{"name": "Ada"}], "seq": 1}
    assert contents.as_far_as(earlier, {"seats": [{"name": "Ada", "new": 1}], "seq": 1}) == earlier
    for now in ({"seats": [{"name": "Ada"}]}, {"seats": [{"name": "Ada"}, {}], "seq": 1}):
        assert contents.as_far_as(earlier, now) != earlier
