"""The pages of referees and tables."""

import re
import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Accusation
from tests.games.disputes.cases import Case, moth_case
from tests.games.disputes.desk import QUEUE, Admin, link_in, text_of
from tests.games.rules.physical import tables

pytestmark = pytest.mark.usefixtures("clock")

JUDGES = f"{QUEUE}judges/"


def test_verdicts_are_counted_for_each_judge_once_their_match_has_ended(world):
    admin = Admin()
    framed, missed = moth_case(world).open(), moth_case(world, steals=1, verdict="wrong")
    right = moth_case(world, steals=1).open()
    rui = framed.referee.user["id"]
    Accusation.objects.update(judge=rui)
    own_page = link_in(admin.open(framed), "All verdicts of Rui")
    before = [text_of(admin.get(path)) for path in (JUDGES, own_page)]
    assert all("No verdicts." in page for page in before)
    admin.rule(framed)
    admin.rule(right, "stands", "none")
    assert [text_of(admin.get(path)) for path in (JUDGES, own_page)] == before

    for case in (framed, missed, right):
        case.party.finish_moth()
    with CaptureQueriesContext(connection) as few:
        assert f"Rui {rui[:8]} referee 3 3 2 66.7% 2 1 33.3%" in text_of(admin.get(JUDGES))
    page = admin.get(own_page)
    assert "referee Cheating Moth 3 3 2 66.7% 2 1 33.3%" in text_of(page)
    assert f"{framed.party.code} Bao Ada guilty not guilty overturned" in text_of(page)
    assert f"{missed.party.code} Bao Ada not guilty guilty none" in text_of(page)
    assert right.party.code not in text_of(page)
    assert link_in(page, "overturned") == f"{QUEUE}{framed.id}/change/"

    party = tables.moth(world)
    accusation = tables.judged(party, "report_accusation", "caught", 1, 0)
    admin.rule(Case(party, None, accusation).open(party.host))
    tables.report(party, "report_nectar", nectar_by_seat=[[5], [3], [1]], skipped_turns=True)
    with CaptureQueriesContext(connection) as more:
        listed = text_of(admin.get(JUDGES))
    assert (
        f"{party.host.user['id'][:8]} table 1 0 0 – 1 1 100.0% All 4 3 2 66.7% 3 2 50.0%" in listed
    )
    assert len(more) == len(few)
    assert admin.client.get(link_in(page, "All disputes")).context["cl"].result_count == 2

    def parts(**query):
        return re.findall(r"(referee|table) \d", text_of(admin.get(JUDGES, **query)))

    assert parts() == parts(order="guilty", p="x") == ["referee", "table"]
    assert parts(order="overturned_share") == ["table", "referee"]
    assert parts(q="RÙI") == parts(q=rui) == parts(q="rui", since="2020-01-01") == ["referee"]
    assert parts(until="2020-01-01") == parts(since="soon") == parts(q="\0") == []
    assert "No verdicts." in text_of(admin.get(own_page, until="2020-01-01"))
    for stranger in (uuid.uuid4(), admin.user.pk):
        assert admin.get(f"{JUDGES}{stranger}/").status_code == 404
