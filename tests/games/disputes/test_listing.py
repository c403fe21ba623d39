"""A user's list of disputes holds exactly those that they may read, and comes from an index."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.disputes import listing, selectors
from games.disputes.models import Listing
from games.models import Match
from tests.games.disputes.cases import Case, moth_case
from tests.games.disputes.desk import Admin
from tests.games.rules.physical import tables
from tests.privacy.support import account, merge
from tests.support.people import ok


def listed(person, query=""):
    found = [one["id"] for one in person.all(f"disputes/?limit=1&{query}")]
    if not query:
        readable = selectors.readable_by(person.user["id"]).order_by("-opened_at", "id")
        assert found == [str(one.pk) for one in readable]
    return found


def at_a_table(world):
    party = tables.moth(world)
    accusation = tables.judged(party, "report_accusation", "wrong", 1, 0)
    return Case(party, None, accusation).open(party.host)


def test_the_list_follows_late_tables_claims_and_merges(world):
    case = at_a_table(world)
    party, ada, cyrus = case.party, world.guest(), world.guest()
    late = party.invite("table")
    assert listed(party.host) == listed(late) == [case.id]
    for seat, person in ((0, ada), (2, cyrus)):
        ok(tables.claim(person, tables.claim_code(party, seat)))
    assert (listed(ada), listed(cyrus), listed(late)) == ([case.id], [], [case.id])
    ok(tables.claim(world.guest(), tables.claim_code(party, 1)))
    assert listed(party.host) == listed(party.host, "your_verdicts=true") == [case.id]
    assert listed(late) == []

    tables.report(party, "report_totals", scores=[1, 2, 3])
    owner = account(world)
    ok(merge(ada, owner), 201)
    assert listed(owner) == [case.id]


def test_the_filters_follow_a_ruling(world, clock):
    case = moth_case(world).open()
    queries = ("status=open", "status=stands", f"match_id={case.party.id}", "your_verdicts=true")

    def counts(person):
        return [len(listed(person, query)) for query in queries]

    assert (counts(case.party[1]), counts(case.referee)) == ([1, 0, 1, 0], [1, 0, 1, 1])
    Admin().rule(case, "stands", "none")
    assert (counts(case.party[1]), counts(case.referee)) == ([0, 1, 1, 0], [0, 1, 1, 1])


def test_the_migration_lists_earlier_disputes_and_marks_a_waiting_void(world):
    at_a_table(world)
    case = moth_case(world).open()
    Admin().rule(case, remedy="void")

    def stored():
        rows = Listing.objects.values_list("dispute", "user", "opened_at", "status", "as_referee")
        return set(rows), list(Match.objects.filter(to_be_voided=True))

    written = stored()
    assert [len(part) for part in written] == [4, 1]
    Listing.objects.all().delete()
    Match.objects.update(to_be_voided=False)
    migration = import_module("games.disputes.migrations.0004_earlier_disputes")
    for step in migration.Migration.operations:
        step.code(apps, SimpleNamespace(connection=connection))
    assert stored() == written


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans tables this small")
def test_a_page_is_read_from_an_index_in_its_order(world):
    user_id = world.guest().user["id"]
    for status, as_referee, index in (
        (None, False, "listing_newest"),
        ("open", False, "listing_by_status"),
        (None, True, "listing_as_referee"),
    ):
        rows = listing.of(user_id, status, None, as_referee)
        plan = rows.order_by(*listing.NEWEST_FIRST)[:3].explain()
        assert index in plan
        assert "SCAN" not in plan
        assert "TEMP B-TREE" not in plan
