"""Moderators decide reports."""

from functools import partial

import pytest
from django.db import connection

from accounts.public_names import public_name
from accounts.suspension import Refused
from games import referee
from games.models import Match
from moderation import deciding
from moderation.models import Report
from tests.games.admin.test_actions import USERS, staff_with, trail
from tests.games.disputes.desk import Admin, link_in, text_of
from tests.matchmaking.support import join, seated
from tests.moderation.support import QUEUE, Moderator, filed, told
from tests.privacy.life import row_of
from tests.privacy.support import account, argue, gather, judged
from tests.support.people import at_once, ok, refusal


def test_a_dismissal_tells_the_reporter_alone(world):
    ada, bao, moderator = world.guest(), world.guest("Bao"), Moderator()
    id = filed(ada, bao)
    assert "Bao" in text_of(moderator.get(QUEUE))
    assert "1 report(s) of Bao (guest) dismissed" in moderator.decide(id)
    assert told(ada, "report_decided") == [{"report_id": id, "status": "dismissed"}]
    assert bao.all("me/notices/") == ok(bao.get("me/data/"))["admin_acts_on_you"] == []
    assert trail() == ["Dismissed. Reason: Because."]
    assert "not recorded. This report has been decided" in Moderator().decide(id, days=1)
    assert row_of(bao).is_active
    assert moderator.get(USERS).status_code == Admin().get(QUEUE).status_code == 403


def test_a_neutral_name_is_not_offered_for_a_reset(world):
    ada, bao = people = world.guest(), world.guest("Admin")
    for person in people:
        join(person, players=2)
    id = filed(ada, bao, reason="name", match_id=seated(world, people).id)
    assert public_name(row_of(bao)) not in Moderator().read(id).partition("Names to reset")[2]


def test_the_reported_name_is_reset_even_after_a_rename(world):
    ada, bao, moderator = world.guest(), world.guest("Buy my coins"), Moderator()
    party = gather(ada, bao).start()
    ok(bao.patch("me/", {"name": "Buy more coins"}))
    id = filed(ada, bao, reason="name", match_id=party.id)
    ok(bao.patch("me/", {"name": "Bao"}))
    assert "Buy more coins and in the match Buy my coins" in moderator.read(id)
    moderator.decide(id, names=["Buy my coins"])
    assert public_name(row_of(bao)) == "Bao"
    ok(bao.patch("me/", {"name": "Buy my coins"}))
    assert public_name(row_of(bao)).startswith("Player ")
    assert told(bao, "name_reset") == [{"is_present_name": False}]
    assert trail() == ["Name reset. Reason: Because.", "Upheld: name reset. Reason: Because."]
    [upheld] = ok(bao.get("me/data/"))["reports_upheld_against_you"]
    assert (upheld["reason"], upheld["measures"]) == ("name", "name reset")


def test_a_ticked_name_that_was_changed_meanwhile_is_refused_with_the_cause(world):
    ada, bao, moderator = world.guest(), world.guest("Bao"), Moderator()
    id = filed(ada, bao)
    ok(bao.patch("me/", {"name": "Buy my coins"}))
    assert "Buy my coins" in moderator.read(id).partition("Names to reset")[2]
    ok(bao.patch("me/", {"name": "Buy more coins"}))
    page = moderator.decide(id, names=["Buy my coins"])
    assert "is no longer the user's" in page
    assert "Buy more coins" in page.partition("Names to reset")[2]
    assert trail() == []


def test_one_decision_settles_the_ticked_reports_and_no_later_one(world, clock):
    bao, *reporters = (world.guest(name) for name in ("Bao", "Ada", "Cyrus", "Dilek"))
    moderator, seen = Moderator(), [filed(one, bao) for one in reporters[:2]]
    assert "The open reports come from 2 user(s)" in moderator.read(seen[0])
    late = filed(reporters[2], bao)
    moderator.decide(*seen, names=["Bao"], days=7)
    assert [len(told(one, "report_decided")) for one in reporters] == [1, 1, 0]
    assert ok(bao.get("me/"), 403)["until"] == "2026-02-07T18:00:00.000Z"
    assert "just decided one of these" in moderator.decide(late, seen[0])
    assert "Suspended until 2026-02-07 18:00 UTC. Reason: Because." in moderator.read(late)
    moderator.decide(late, names=["Bao"], days=1)
    assert Report.objects.get(pk=late).measures == "name reset, suspended already"
    clock.advance(7 * 86400 - 1)
    assert refusal(bao.get("me/")) == (403, "suspended")
    clock.advance(1)
    assert told(bao, "name_reset") == [{"is_present_name": True}]


def test_a_contradictory_or_foreign_form_decides_nothing(world):
    ada, bao, moderator = world.guest(), world.guest("Bao"), Moderator()
    id, of_another = filed(ada, bao), filed(bao, ada)
    for fields, complaint in (
        ({"status": "upheld"}, "To uphold, tick a name"),
        ({"status": "dismissed", "days": 3}, "To dismiss, clear"),
        ({"days": 366}, "less than or equal to 365"),
        ({"names": ["Another"]}, "is no longer the user's"),
        ({"days": 1, "reason": " "}, "required"),
        ({"days": 1, "reports": []}, "Tick at least one"),
        ({"days": 1, "reports": ["1"]}, "damaged"),
        ({"days": 1, "reports": [of_another]}, "not recorded"),
    ):
        assert complaint in moderator.decide(id, **fields)
    assert trail() == []


def test_nobody_judges_their_own_case_or_a_colleague(world):
    ada, bao, cyrus = (account(world, name) for name in ("Ada", "Bao", "Cyrus"))
    reporter, accused = Moderator(ada, superuser=True), Moderator(bao, superuser=True)
    id = filed(ada, bao, match_id=gather(ada, bao, cyrus).id, text="I hold a seven.")
    assert accused.get(f"{QUEUE}{id}/change/").status_code == 404
    assert "0 reports" in text_of(accused.get(QUEUE, q=ada.user["id"]))
    assert "your own report" in reporter.decide(id)
    page = Moderator(cyrus, superuser=True).decide(id)
    assert "You took part" in page
    assert "seven" not in page
    assert "Ask a superuser" in Moderator().decide(id)
    page = text_of(staff_with("view_report").client.post(f"{QUEUE}{id}/change/", follow=True))
    assert "but not decide" in page
    assert trail() == []
    Moderator(superuser=True).decide(id, days=1)
    assert accused.get(QUEUE).status_code == 302


def test_the_evidence_is_kept_and_what_could_be_secret_waits_for_the_end(world):
    ada, bao, rui = map(world.guest, ("Ada", "Bao", "Rui"))
    party, accusation = judged(ada, bao, rui, "<b>Note</b>")
    argue(party, accusation, "Ada's side", "Bao's side")
    ids = [filed(*pair, match_id=party.id) for pair in ((bao, ada), (ada, bao), (ada, rui))]
    moderator, secrets = Moderator(), ["Ada's side", "Bao's side", "<b>Note</b>", "contradicts"]
    pages = " ".join(map(moderator.read, ids))
    assert "Accused 1 time(s), found guilty 1" in pages
    assert not any(one in pages for one in (*secrets, party.code, Match.objects.get().seed))
    with referee.locked(party.id) as sitting:
        sitting.abandon("idle")
    shown = [[one for one in secrets if one in moderator.read(id)] for id in ids]
    assert shown == [secrets[:1], secrets[1:2], secrets[2:]]


def test_the_name_of_a_party_is_evidence_against_its_creator_alone(world):
    ada, bao = world.guest(), world.guest()
    party = ok(bao.post("parties/", {"name": "Rude words"}), 201)
    ok(ada.post("parties/join/", {"code": party["code"]}))
    match = ok(bao.post(f"parties/{party['id']}/matches/", {"game": "moth"}), 201)
    ids = [filed(*pair, match_id=match["id"]) for pair in ((ada, bao), (bao, ada))]
    kept = [Report.objects.get(pk=id).writings for id in ids]
    assert kept == [[["Their party's name", "Rude words"]], []]


@pytest.mark.django_db(transaction=True)
def test_of_two_moderators_at_once_one_decides(world):
    ada, bao = world.guest(), world.guest()
    id, moderators = filed(ada, bao), [Moderator(superuser=True).user for _ in range(2)]

    def decide(moderator, days):
        try:
            deciding.decide(moderator, subject, [id], deciding.Decision("So.", days=days))
        except Refused:
            return False
        finally:
            connection.close()
        return True

    subject = row_of(bao)
    suspended, dismissed = at_once(map(partial, [decide] * 2, moderators, (3, None)))
    assert suspended != dismissed
    assert row_of(bao).is_active == dismissed
    assert len(told(ada, "report_decided")) == 1


def test_decisions_go_on_through_a_list_that_is_kept(world, clock):
    sender, moderator = world.guest(), Moderator(person := world.guest())
    twice, own, other, last = (world.guest(name) for name in ("Twice", "Own", "Other", "Last"))
    for reporter, reported, reason in (
        (sender, twice, "abuse"),
        (world.guest(), twice, "abuse"),
        (person, own, "abuse"),
        (sender, other, "name"),
        (sender, last, "abuse"),
    ):
        filed(reporter, reported, reason)
        clock.advance(1)

    def dismiss(page, **fields):
        form = {"status": "dismissed", "reason": "No.", "next": "on", **fields}
        form["reports"] = [card.report.pk for card in page.context["cards"]]
        return moderator.client.post(page.wsgi_request.get_full_path(), form, follow=True)

    page = moderator.client.get(link_in(moderator.get(QUEUE, reason="abuse"), "Twice"))
    page = moderator.client.get(link_in(page, "Skip to the next report"), follow=True)
    page = dismiss(page, days=3)
    assert (page.context["subject"].name, "To dismiss, clear" in text_of(page)) == ("Last", True)
    page = dismiss(page)
    assert page.context["subject"].name == "Twice"
    page = dismiss(page)
    assert "This list has no other report for you to decide." in text_of(page)
    assert [one.name for one in page.context["cl"].result_list] == ["Own"]
    assert moderator.client.get(link_in(page, "Show all")).context["cl"].result_count == 5
