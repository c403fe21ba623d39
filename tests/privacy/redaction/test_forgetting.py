"""A deleted user's name leaves what others wrote in their matches."""

import contextlib
import random
import unicodedata
import uuid

import pytest
from django.db import transaction

from games.disputes import rulings
from games.disputes.models import Dispute
from games.models import Accusation, Match
from moderation import deciding
from moderation.models import Report
from privacy import erasure
from privacy.models import ErasedName, Redaction
from privacy.redaction import copies, forgetting, swapping
from tests.games.disputes.desk import QUEUE, Admin
from tests.privacy.redaction.support import assert_all_replay, delete, hears_everything, rule, work
from tests.privacy.support import argue, gather, guest, invite, judged, places_of
from tests.support.people import ok

DAY = 24 * 60 * 60


@pytest.fixture
def people(world):
    return guest(world, "Zyxwa"), guest(world, "Bao"), guest(world, "Cyrus")


@pytest.fixture
def admin(world):
    return Admin(superuser=True)


def void(admin, party, reason="Over."):
    rulings.void_match(admin.user, Match.objects.get(pk=party.id), reason)


def notes():
    return list(Accusation.objects.order_by("raised_at").values_list("note", flat=True))


def test_the_name_stays_until_the_ruling_and_then_leaves_every_copy(
    people, admin, clock, django_capture_on_commit_callbacks
):
    zyxwa, bao, cyrus = people
    hears_everything(bao)
    party, accusation = judged(zyxwa, bao, cyrus, "Zyxwa's hand moved.")
    path = argue(party, accusation, "I did not.", "I saw ZYXWA do it.")
    ok(cyrus.post(f"{path}statements/", {"text": "So did I, zyxwa!"}), 201)
    party.finish_moth()
    delete(zyxwa)
    work()
    assert ok(bao.get(path))["statement"] == "I saw ZYXWA do it."
    assert admin.get(QUEUE, q="Zyxwa").context["cl"].result_count == 1

    with django_capture_on_commit_callbacks() as after_commit:
        rule(admin, "Zyxwa took nothing.", "adjust")
    assert places_of("Zyxwa").keys() == {
        "apikit_storedanswer.body",
        "disputes_dispute.decision_reason",
        "disputes_dispute.referee_statement",
        "disputes_dispute.statement",
        "django_admin_log.change_message",
        "games_accusation.note",
        "games_event.public",
        "games_move.action",
        "games_result.reason",
        "notices_notice.data",
        "webhooks_delivery.body",
    }
    clock.advance(60)
    before = Match.objects.get().updated_at
    for callback in after_commit:
        callback()

    assert places_of("Zyxwa") == {}
    dispute = ok(bao.get(path))
    assert [dispute["accusation"]["note"], dispute["statement"], dispute["decision"]["reason"]] == [
        "[deleted]'s hand moved.",
        "I saw [deleted] do it.",
        "[deleted] took nothing.",
    ]
    assert Match.objects.get().updated_at > before
    for listed in (QUEUE, "/admin/admin/logentry/", "/admin/games/match/"):
        assert admin.get(listed, q="Zyxwa").context["cl"].result_count == 0
    assert_all_replay()
    clock.advance(DAY + 600)
    work()
    assert not ErasedName.objects.exists()


def test_a_dispute_that_is_opened_later_and_never_decided_holds_the_name_for_30_days(
    people, admin, clock
):
    zyxwa, bao, cyrus = people
    party, accusation = judged(zyxwa, bao, cyrus, "Zyxwa stole.")
    void(admin, party, "Zyxwa asked.")
    delete(zyxwa)
    assert places_of("Zyxwa") == {}
    clock.advance(DAY - 60)
    ok(bao.post(f"accusations/{accusation}/disputes/", {"reason": "Zyxwa did not."}), 201)
    clock.advance(29 * DAY)
    work()
    assert Dispute.objects.get().reason == "Zyxwa did not."
    clock.advance(120)
    work()
    assert (Dispute.objects.get().reason, places_of("Zyxwa")) == ("[deleted] did not.", {})
    assert not ErasedName.objects.exists()


def test_an_open_report_keeps_its_evidence_and_holds_up_nothing_else(people, admin, clock):
    zyxwa, bao, cyrus = people
    party, _ = judged(zyxwa, bao, cyrus, "Zyxwa is a fool.")
    about = {"user_id": cyrus.user["id"], "reason": "abuse", "match_id": party.id}
    ok(bao.post("reports/", about | {"text": "He insulted Zyxwa."}), 201)
    void(admin, party)
    clock.advance(2 * DAY)
    delete(zyxwa)
    assert places_of("Zyxwa").keys() == {"moderation_report.text", "moderation_report.writings"}
    report = Report.objects.get()
    decision = deciding.Decision("Rude to Zyxwa.", days=1)
    deciding.decide(admin.user, report.reported, [report.pk], decision)
    work()
    assert (places_of("Zyxwa"), ErasedName.objects.exists()) == ({}, False)


def test_a_seats_earlier_names_go_and_the_products_own_sentences_stay(world):
    table, going = guest(world, "Bao"), guest(world, "Qoqo")
    party = gather(table, options={}, cards="physical")
    for name in ("Zyxwa", "Dilek"):
        ok(table.post(f"{party.path}seats/", {"name": name}), 201)
    seat = f"{party.path}seats/{party.view()['seats'][0]['id']}/"
    ok(table.post(seat, {"name": "Report"}))
    match = party.start().act(table, "report_accusation", accuser=0, accused=1)
    verdict = {"accusation": match["state"]["accusation"]["id"], "verdict": "caught"}
    party.act(table, "verdict", **verdict, note="Zyxwa, Report or Qoqo")
    party.act(table, "correct_verdict", **verdict | {"verdict": "wrong"}, note="Zyxwa")
    ok(going.post("matches/claim/", {"code": ok(table.post(f"{seat}claims/"), 201)["code"]}))
    party.act(table, "report_totals", scores=[1, 2])
    party.act(table, "correct_totals", scores=[3, 2])
    delete(going)
    assert places_of("Zyxwa", "Qoqo") == {}
    told = [event["data"].get("note") or event["data"].get("reason") for event in party.events()]
    assert list(filter(None, told)) == [
        "[deleted], [deleted] or [deleted]",
        "[deleted]",
        "A report was corrected.",
    ]
    assert_all_replay()


def test_only_a_namesake_with_a_seat_takes_a_shared_name_along(world, people):
    zyxwa, _, cyrus = people
    seated, passing, watching = guest(world, "Zyxwa"), guest(world, "Zyxwa"), guest(world, "stole")
    party = gather(zyxwa, seated, passing, judge="referee")
    ok(passing.post(f"{party.path}leave/"), 204)
    ok(watching.post("matches/join/", {"code": party.code, "role": "spectator"}))
    invite(party, cyrus, "referee")
    party.start().act(0, "lay", card=4)
    party.act(0, "steal", count=1)
    accusation = party.act(1, "accuse", turn=1)["state"]["accusation"]["id"]
    note = "Zyxwa stole, says Zyxwa (2)."
    party.act(cyrus, "verdict", accusation=accusation, verdict="caught", note=note)
    delete(passing), delete(watching)
    assert notes() == [note]
    delete(zyxwa)
    assert notes() == ["[deleted] stole, says [deleted]."]


SPELLINGS = {
    "Zyxwa": ["Zyxwa", "zyxwa", "ZYXWA"],
    "Đức Thắng": ["Đức Thắng", "đức thắng", "Duc Thang", unicodedata.normalize("NFD", "Đức Thắng")],
    "کیانی": ["کیانی", "كياني"],
}


class Killed(BaseException):
    pass


@pytest.mark.parametrize("seed", range(6))
def test_after_any_history_and_any_kill_no_table_holds_the_name(
    world, admin, clock, monkeypatch, seed
):
    chance = random.Random(seed)
    name = list(SPELLINGS)[seed % len(SPELLINGS)]
    people = [guest(world, one) for one in (name, "Bao", "Cyrus")]
    going = people[0]
    hears_everything(people[1])
    people = people[seed // 2 :] + people[: seed // 2]
    thief, accuser, referee = people
    written = []

    def text():
        around = chance.choice(["{} did", "({})", "it was {}'s", '"{}"\n', "{}، {}", "100% {}\\"])
        written.append(f"kept{len(written)}")
        return around.replace("{}", chance.choice(SPELLINGS[name])) + f" {written[-1]}"

    def say(person, path, body):
        """What the one who goes has written goes whole."""
        answer = person.post(path, body)
        if person is going or not answer.is_success:
            written.pop()

    def answer(person):
        for dispute in Dispute.objects.all():
            say(person, f"disputes/{dispute.pk}/statements/", {"text": text()})

    def decide():
        if Dispute.objects.filter(status="open").exists():
            rule(admin, text(), chance.choice(rulings.possible_remedies(Match.objects.get())))

    def end():
        if not Match.objects.get().has_ended:
            void(admin, party, text())

    def delete_and_be_killed():
        module, step = chance.choice(
            [(swapping, "in_match"), (copies, "_mend_sent"), (copies, "_mend_answers")]
        )
        done = getattr(module, step)

        def kill(*arguments):
            done(*arguments)
            raise Killed

        with monkeypatch.context() as patch, contextlib.suppress(Killed):
            patch.setattr(module, step, kill)
            erasure.delete(uuid.UUID(going.user["id"]))
            forgetting.settle_all()
        transaction.set_rollback(False)  # Only the step is undone, not the test's transaction.

    party, accusation = judged(thief, accuser, referee, text())
    if referee is going:
        written.pop()
    opener, other = (accuser, thief) if thief is going else (thief, accuser)
    history = [
        lambda: say(opener, f"accusations/{accusation}/disputes/", {"reason": text()}),
        lambda: answer(other),
        lambda: answer(referee),
        decide,
    ]
    for step in (end, delete_and_be_killed, work, lambda: clock.advance(200)):
        history.insert(chance.randint(0, len(history)), step)
    for step in history:
        step()
    work()

    assert places_of(*SPELLINGS[name]) == {}
    assert [word for word in written if not places_of(word)] == []
    assert not Redaction.objects.exists()
    assert_all_replay()


def test_notes_that_are_written_after_the_deletion_lose_the_name_too(world, settings):
    table, going = guest(world, "Bao"), [guest(world, name) for name in ("Zyxwa", "Qoqo")]
    party = gather(table, options={}, cards="physical")
    for person in going:
        ok(person.post("matches/join/", {"code": party.code, "role": "player"}))
    party.start()
    for person in going:
        delete(person)
    settings.SECRET_KEY = "as after a restore on another server"
    for _ in range(2):
        match = party.act(table, "report_accusation", accuser=0, accused=1)
        verdict = {"accusation": match["state"]["accusations"][-1]["id"], "verdict": "wrong"}
        party.act(table, "verdict", **verdict, note="Zyxwa accused Qoqo.")
        work()
        assert places_of("Zyxwa", "Qoqo") == {}
    assert notes() == ["[deleted] accused [deleted]."] * 2
