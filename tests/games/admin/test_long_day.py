"""Working through the queue: the kept list, the next dispute, waits and dates."""

import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
from django.contrib.auth.models import Group
from django.http import QueryDict

from games.admin.date_range import DateRange
from games.disputes.models import Dispute
from tests.games.disputes.cases import banana_case, moth_case
from tests.games.disputes.desk import QUEUE, Admin, link_in, text_of

pytestmark = pytest.mark.usefixtures("clock")

NONE_LEFT = "This list has no other dispute for you to decide."


def listed(page):
    return [row.reason for row in page.context["cl"].result_list]


def test_rulings_go_on_through_a_list_that_is_kept(world, clock):
    cases = {}
    for reason in ("skipped", "first", "own", "taken", "in play", "other game", "last"):
        if reason == "other game":
            case = banana_case(world, "wrong")
        else:
            case = moth_case(world, verdict="wrong", end_turn=reason != "in play")
        cases[reason] = case.open(1, reason=reason)
        clock.advance(1)
    admin = Admin(cases["own"].party[0])

    def follow(page, text):
        return admin.client.get(link_in(page, text), follow=True)

    def post(page, **fields):
        form = {"status": "stands", "remedy": "none", "reason": "So it was."}
        form["seen"] = page.context["form"]["seen"].value()
        return admin.client.post(page.wsgi_request.get_full_path(), form | fields, follow=True)

    page = follow(admin.get(QUEUE, game="moth", q="ÀDA", p=1), "skipped")
    page = follow(page, "Skip to the next dispute")
    assert page.context["dispute"].reason == "first"
    page = post(page, confirm="", next="on", seen="stale")
    assert "Nothing was decided" in text_of(page)
    page = post(page)
    assert "Then open the next dispute" in text_of(page)
    Admin().rule(cases["taken"], "stands", "none")

    page = post(page, confirm="", next="on")
    assert f"Bao's dispute in moth {cases['first'].party.code} is decided" in text_of(page)
    assert page.context["dispute"].reason == "last"
    page = post(page, confirm="", next="on")
    assert page.context["dispute"].reason == "skipped"
    assert NONE_LEFT in text_of(follow(page, "Skip to the next dispute"))

    Admin().rule(cases["skipped"], "stands", "none")
    page = post(page, confirm="", next="on")
    assert "Your ruling was not recorded" in text_of(page)
    for end in (follow(page, "Next dispute"), follow(page, "Disputes")):
        assert end.wsgi_request.GET.dict() == {"game": "moth", "q": "ÀDA"}

    page = admin.get(QUEUE, o="1")
    assert listed(page) == ["other game", "in play", "own"]
    assert len(listed(follow(page, "Show all"))) == 7
    cases["in play"].party.finish_moth()
    page = post(follow(page, "in play"), confirm="")
    assert listed(page) == ["other game", "own"]
    assert NONE_LEFT not in text_of(page)


def test_next_takes_a_damaged_list_and_a_reader_who_cannot_decide(world):
    first, second, admin = moth_case(world).open(), moth_case(world).open(), Admin()

    def after_first(kept):
        url = f"{QUEUE}{first.id}/next/"
        return admin.client.get(url, {"_changelist_filters": kept}, follow=True)

    assert str(after_first("p=99&o=77").context["dispute"].pk) == second.id
    for kept in ("match=nonsense", "since=soon", "status=%00"):
        assert NONE_LEFT in text_of(after_first(kept))
    assert after_first("accusation__guilty=1").status_code == 400
    rights = Group.objects.get(name="Dispute reviewers").permissions
    rights.remove(rights.get(codename="decide_dispute"))
    assert "Next dispute" not in text_of(admin.open(first))
    assert NONE_LEFT in text_of(after_first(""))


def test_a_wait_runs_until_the_ruling_and_a_range_has_both_its_ends(world, clock):
    admin = Admin()
    cases = [moth_case(world).open(reason=one) for one in ("before", "monday", "sunday", "after")]
    assert "has waited under a minute" in text_of(admin.open(cases[0]))
    cases[1].party.finish_moth()
    clock.advance(3 * 3600 + 300)
    admin.rule(cases[1], "stands", "none")
    clock.advance(3600)
    page = text_of(admin.get(QUEUE, status="all"))
    assert (page.count("4 hours, 5 minutes"), page.count("3 hours, 5 minutes")) == (3, 1)

    link = link_in(admin.get(QUEUE), "Last Monday to Sunday")
    since = QueryDict(link.partition("?")[2])["since"]
    monday, tick = datetime.fromisoformat(since).replace(tzinfo=UTC), timedelta(microseconds=1)
    end = monday + timedelta(days=7)
    for case, moment in zip(cases, (monday - tick, monday, end - tick, end), strict=True):
        Dispute.objects.filter(pk=case.id).update(opened_at=moment)
    assert listed(admin.client.get(link)) == ["monday", "sunday"]
    assert listed(admin.client.get(f"{link}&status=open")) == ["sunday"]
    assert listed(admin.get(QUEUE, since=f"{end:%d %b %Y}", until="")) == ["after"]
    assert listed(admin.get(QUEUE, until=f"{monday:%Y/%m/%d} 00:00")) == ["before", "monday"]
    for dates, error in (
        ({"since": "3/4/2026"}, "From: 3/4/2026 is ambiguous: write 2026-04-03 or 2026-03-04."),
        ({"until": "2026-02-30"}, "To: There is no such day"),
        ({"since": "2026-02-02", "until": "2026-02-01"}, "ends before it begins"),
    ):
        page = admin.get(QUEUE, game="moth", **dates)
        assert (error in text_of(page), listed(page)) == (True, [])
        form = re.search(r'(?s)<form class="date-range">.*?</form>', page.content.decode())[0]
        kept = re.findall(r'name="(\w+)" value="([^"]+)"', unescape(form))
        assert dict(kept) == {"game": "moth", **dates}


@pytest.mark.parametrize(
    ("today", "week", "month"),
    [
        ("2026-03-02", "2026-02-23 2026-03-01", "2026-02-01 2026-02-28"),
        ("2026-03-01", "2026-02-16 2026-02-22", "2026-02-01 2026-02-28"),
        ("2027-01-01", "2026-12-21 2026-12-27", "2026-12-01 2026-12-31"),
    ],
)
def test_last_week_and_last_month_are_whole_and_over(monkeypatch, today, week, month):
    monkeypatch.setattr("apikit.clock.now", lambda: datetime.fromisoformat(f"{today}T23:59Z"))
    links = {one["display"]: one["query_string"] for one in DateRange(QueryDict()).choices()}
    for title, ends in (("Last Monday to Sunday", week), ("Last month", month)):
        assert links[title] == "?since={}&until={}".format(*ends.split())
