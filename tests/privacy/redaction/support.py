"""Rulings, the worker's minute, and the redaction page."""

from django.contrib.auth.models import Group

from apikit import clock
from games.disputes import rulings
from games.disputes.models import Dispute
from games.models import Match
from games.referee import snapshot
from games.webhooks.models import Webhook
from privacy import erasure
from privacy.redaction import copies, forgetting
from scoring.documents import checking
from scoring.documents.writing import document_of
from tests.games.disputes.desk import Admin, text_of
from tests.support.people import ok


def hears_everything(person):
    types = ["verdict_given", "dispute_decided", "result_revised"]
    Webhook.objects.create(
        owner_id=person.user["id"], url="https://a.invalid/", types=types, created_at=clock.now()
    )


def rule(admin, reason, remedy="none", **which):
    dispute = Dispute.objects.filter(status="open", **which).select_related("match").get()
    points = (5,) + (0,) * (dispute.match.seats.count() - 1)
    ruling = rulings.Ruling("overturned", reason, remedy, points)
    rulings.decide(dispute.pk, admin.user, ruling, rulings.basis(dispute.match, dispute))


def work():
    erasure.finish_all()
    forgetting.settle_all()
    copies.finish_all()


def assert_all_replay():
    ended = [match for match in Match.objects.all() if match.has_ended]
    assert ended
    for seen in snapshot.snapshots(ended):
        assert checking.check(document_of(seen)).differences == []


def delete(person):
    ok(person.delete("me/"), 204)


class Redactor(Admin):
    def __init__(self, person=None, *groups):
        super().__init__(person)
        self.user.groups.set(Group.objects.filter(name__in=("Redactors", *groups)))

    def page(self, kind, pk):
        return self.get(f"/admin/privacy/redaction/{kind}/{pk}/")

    def key_of(self, kind, pk, text):
        return next(one.key for one in self.page(kind, pk).context["texts"] if one.text == text)

    def submit(self, kind, pk, key, **fields):
        form = {"key": key, "reason": "Asked for by mail."} | fields
        return text_of(
            self.client.post(f"/admin/privacy/redaction/{kind}/{pk}/", form, follow=True)
        )

    def redact(self, kind, pk, text, **fields):
        page = self.submit(kind, pk, self.key_of(kind, pk, text), **fields)
        assert "Redacted." in page, page
