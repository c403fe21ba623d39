"""An admin redacts what people have typed."""

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import User
from accounts.public_names import neutral_name
from games.disputes import rulings
from games.disputes.models import Dispute
from games.models import Match
from moderation import deciding
from moderation.models import Report
from privacy.models import Redaction
from privacy.redaction import copies, names, redacting
from tests.games.disputes.desk import QUEUE, Admin, text_of
from tests.privacy.life import row_of
from tests.privacy.redaction.support import (
    Redactor,
    assert_all_replay,
    hears_everything,
    rule,
    work,
)
from tests.privacy.support import account, argue, gather, guest, judged, merge, places_of
from tests.support.people import ok
from tests.tournaments.cup import Cup


@pytest.fixture
def people(world):
    return guest(world, "Ada"), guest(world, "Bao"), guest(world, "Cyrus")


@pytest.fixture
def redactor(world):
    return Redactor(None, "Moderators")


def report(by, whom, party, text=""):
    about = {"user_id": whom.user["id"], "reason": "abuse", "match_id": party.id, "text": text}
    return ok(by.post("reports/", about), 201)["id"]


def test_each_text_of_a_match_goes_with_all_its_copies(people, redactor, clock):
    ada, bao, cyrus = people
    hears_everything(bao)
    party, accusation = judged(ada, bao, cyrus, 'Zyxwa "note"\nمن')
    path = argue(party, accusation, "Zyxwa reason", "abuse")
    ok(cyrus.post(f"{path}statements/", {"text": "Ring Zyxwa on 555-0100, or 555."}), 201)
    party.finish_moth()
    rule(admin := Admin(superuser=True), "Zyxwa ruling", "adjust")
    rulings.void_match(admin.user, Match.objects.get(), "Zyxwa voiding")
    report(bao, cyrus, party)
    link = f"/admin/privacy/redaction/match/{party.id}/"
    for page in (f"/admin/games/match/{party.id}/", f"{QUEUE}{Dispute.objects.get().pk}/"):
        assert link in admin.get(f"{page}change/").text
    before = Match.objects.get().updated_at
    clock.advance(60)

    for text in ('Zyxwa "note"\nمن', "Zyxwa reason", "abuse", "Zyxwa ruling", "Zyxwa voiding"):
        redactor.redact("match", party.id, text)
    redactor.redact("match", party.id, "Ring Zyxwa on 555-0100, or 555.", words="zyxwa")
    redactor.redact("match", party.id, "Ring [redacted] on 555-0100, or 555.", words="555 0100")

    assert places_of("Zyxwa", "555-0100") == {}
    assert places_of('"reason":"abuse"') == {"apikit_storedanswer.body": 1}  # The report's code.
    dispute = ok(bao.get(path))
    assert dispute["referee_statement"] == "Ring [redacted] on [redacted], or 555."
    assert (
        dispute["reason"] == dispute["statement"] == dispute["decision"]["reason"] == "[redacted]"
    )
    assert Match.objects.get().updated_at > before
    entries = LogEntry.objects.filter(user=redactor.user, object_id=party.id).order_by("pk")
    assert len(entries) == 7
    assert entries[0].change_message == "Redacted: A note on a verdict. Reason: Asked for by mail."
    assert_all_replay()


@pytest.mark.parametrize("note", ["null", "7", "caught"])
def test_a_note_that_looks_like_other_data_is_only_a_note(people, redactor, note):
    party, _ = judged(*people, note)
    redactor.redact("match", party.id, note)
    [told] = party.events(type="verdict_given")
    assert (told["data"]["note"], told["data"]["verdict"]) == ("[redacted]", "caught")


def test_who_may_read_and_redact_and_what_is_refused(people, redactor):
    party, accusation = judged(*people, "Zyxwa took a five.")
    argue(party, accusation, "Zyxwa holds two fours.", "No.")
    about, page = ("match", party.id), redactor.page("match", party.id)
    assert "Zyxwa" not in page.text
    assert "Hidden until the match ends" in page.text
    note = redactor.key_of(*about, "Zyxwa took a five.")
    assert Admin().get(page.request["PATH_INFO"]).status_code == 403
    assert redactor.page("seat", party.id).status_code == 404
    assert redacting.WHOLE_ONLY in redactor.submit(*about, note, words="five")

    party.finish_moth()
    player = Redactor(people[1])
    assert "Zyxwa" not in (refused := player.submit(*about, note))
    assert rulings.TOOK_PART in refused
    assert "This is you" in text_of(player.page("user", player.user.pk))
    assert "Ask a superuser" in redactor.submit(*about, redactor.key_of(*about, "Bao"))
    for fields, why in (
        ({"reason": " "}, "required"),
        ({"words": "Zyx"}, redacting.NOT_FOUND),
        ({"words": "Zyxwa", "reason": "ZYXWA asked."}, redacting.REPEATS_IT),
        ({"reason": 'It says "Zyxwa took a five".'}, redacting.REPEATS_IT),
    ):
        assert why in redactor.submit(*about, note, **fields)
    assert not LogEntry.objects.exists()
    assert "Redacted." in redactor.submit(*about, note)
    assert redacting.CHANGED in redactor.submit(*about, note)
    assert LogEntry.objects.count() == 1


def test_a_users_name_goes_wherever_they_bear_it(world, people, redactor, monkeypatch):
    _, bao, cyrus = people
    earlier, zyxwa = guest(world, "Zyxwa"), account(world, "Qoqo")
    gather(earlier, bao, options={"deals": 1}).start().finish_moth()
    ok(merge(earlier, zyxwa), 201)
    ok(zyxwa.patch("me/", {"name": "Zyxwa"}))
    playing, accusation = judged(zyxwa, bao, cyrus, "")
    argue(playing, accusation, "No.", "Yes.")
    judged(bao, cyrus, zyxwa, "")
    ok(zyxwa.post(f"{gather(bao, zyxwa).path}leave/"), 204)
    party = ok(zyxwa.post("parties/", {}), 201)
    ok(bao.post("parties/join/", {"code": party["code"]}))
    cup = Cup(world, 0, ["Gran"], {"Olga": bao, "Zyxwa": zyxwa}, cards="physical")
    ok(cup.join("Zyxwa"))
    cup.open_round()
    ok(bao.post("me/blocks/", {"user_id": zyxwa.user["id"]}), 201)
    report(bao, zyxwa, playing)
    monkeypatch.setattr(names, "EVENTS_AT_ONCE", 1)
    monkeypatch.setattr(copies, "MATCHES_AT_ONCE", 2)
    monkeypatch.setattr(copies, "STEPS_AT_ONCE", 1)

    key = redactor.key_of("match", playing.id, "Zyxwa")
    assert "The worker is replacing" in redactor.submit("match", playing.id, key)
    work()

    assert (places_of("Zyxwa"), Redaction.objects.exists()) == ({}, False)
    neutral = neutral_name(row_of(zyxwa).pk)
    assert ok(zyxwa.get("me/"))["name"] == neutral
    told = playing.events(bao, "roster_changed")[-1]["data"]
    assert (told["name"], told["seats"]) == (neutral, playing.view(bao)["seats"])
    assert_all_replay()


def test_a_namesake_keeps_the_name(world, redactor):
    staying, losing = guest(world, "Ada"), guest(world, "Ada")
    party = gather(staying, losing)
    redactor.redact("user", losing.user["id"], "Ada")
    shown = f"{neutral_name(row_of(losing).pk)} (2)"
    assert [seat["display_name"] for seat in party.view()["seats"]] == ["Ada", shown]
    told = [event["data"]["display_name"] for event in party.events(type="roster_changed")]
    assert told == ["Ada", shown, shown]
    assert "Ada" not in LogEntry.objects.get().object_repr


def test_a_name_without_a_user_goes_from_every_match_that_it_reached(world, people, redactor):
    ada, bao, _ = people
    first = gather(ada, options={}, cards="physical")
    for name in ("Zyxwa of old", "Dilek"):
        ok(ada.post(f"{first.path}seats/", {"name": name}), 201)
    ok(ada.post(f"{first.path}seats/{first.view()['seats'][0]['id']}/", {"name": "Zyxwa"}))
    first.start().act(ada, "report_totals", scores=[1, 2])
    ok(ada.post(f"{first.path}rematch/"))
    for name in ("Zyxwa", "Zyxwa of old"):
        redactor.redact("match", first.id, name)

    party = ok(bao.post("parties/", {"name": "Zyxwa's party", "role": "table"}), 201)
    opening = f"parties/{party['id']}/matches/", {"game": "moth", "cards": "physical"}
    match = f"matches/{ok(bao.post(*opening), 201)['id']}/"
    for name in ("Zyxwa", "Dilek"):
        ok(bao.post(f"{match}seats/", {"name": name}), 201)
    ok(bao.post(f"{match}start/"))
    ok(bao.post(f"{match}actions/", {"type": "report_totals", "scores": [1, 2]}))
    ok(bao.post(*opening), 201)
    for text in ("Zyxwa", "Zyxwa's party"):
        redactor.redact("party", party["id"], text)

    cup = Cup(world, 0, ["Zyxwa", "Gran"], {"Olga": ada}, name="Zyxwa's cup", cards="physical")
    [table] = cup.open_round()
    ok(cup.enter(table, [1, 2]))
    redactor.redact("match", table["match_id"], "Zyxwa")
    redactor.redact("tournament", cup.id, "Zyxwa's cup", words="Zyxwa")

    assert places_of("Zyxwa") == {}
    assert cup.view()["name"] == "[redacted]'s cup"
    assert [row["matches"] for row in ok(bao.get(f"parties/{party['id']}/"))["standings"]] == [1, 1]
    assert "took part" in text_of(Redactor(bao).page("party", party["id"]))
    assert "took part" in text_of(Redactor(ada).page("tournament", cup.id))
    assert_all_replay()


def test_a_reports_texts_and_a_users_labels_go(world, people, redactor):
    ada, bao, _ = people
    judge = account(world, "Cyrus")
    party, _ = judged(ada, bao, judge, "Zyxwa note")
    report_id = report(bao, judge, party, "Zyxwa complaint")
    ok(judge.post("keys/", {"label": "Zyxwa key", "scopes": ["matches:read"]}), 201)
    ok(judge.post("me/referee-codes/", {"label": "Zyxwa code"}), 201)
    assert "Zyxwa" not in redactor.page("report", report_id).text
    party.finish_moth()
    decision = deciding.Decision("Zyxwa decision", days=1)
    deciding.decide(redactor.user, Report.objects.get().reported, [report_id], decision)
    assert "redaction/report" in redactor.get(f"/admin/moderation/report/{report_id}/change/").text
    assert Redactor().page("report", report_id).status_code == 403

    for text in ("Zyxwa complaint", "Zyxwa note", "Zyxwa decision"):
        redactor.redact("report", report_id, text)
    for text in ("Zyxwa key", "Zyxwa code"):
        redactor.redact("user", judge.user["id"], text)

    assert places_of("Zyxwa") == {}
    User.objects.update(is_active=True)
    assert Redactor(judge, "Moderators").page("report", report_id).status_code == 404
