"""The desk's page for one dispute, and the step that confirms a ruling."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from accounts.suspension import Refused
from games.admin.base import admin_of, names, place_in_tournament, reason_field
from games.admin.queues import QueueAdmin, waited
from games.disputes import case_file, rulings, timeline
from games.disputes.case_file import CaseFile
from games.disputes.models import Dispute
from games.disputes.rulings import LARGEST_ADJUSTMENT, Ruling
from games.engine.records import Outcome

_REMEDIES = {"none": "None", "adjust": "Adjust the scores", "void": "Void the match"}


class RulingForm(forms.Form):
    status = forms.ChoiceField(widget=forms.RadioSelect)
    remedy = forms.ChoiceField(widget=forms.RadioSelect)
    reason = reason_field("")
    seen = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, case: CaseFile, data: Any = None) -> None:
        super().__init__(data, initial={"seen": case.basis})
        assert case.proposal
        proposed = case.proposal.points
        accusation, seats = case.dispute.accusation, case.snapshot.seats
        first, other = "guilty", "not guilty"
        if accusation.verdict == "wrong":
            first, other = other, first
        fields: Any = self.fields
        fields["status"].choices = [
            ("stands", f"The verdict stands: {first}"),
            ("overturned", f"Overturn it: {other}"),
        ]
        remedies = rulings.possible_remedies(case.snapshot.match)
        fields["remedy"].choices = [(remedy, _REMEDIES[remedy]) for remedy in remedies]
        self.can_adjust = "adjust" in remedies
        self.proposed_remedy = "adjust" if self.can_adjust and any(proposed.values()) else "none"
        for seat in seats:
            fields[f"points_{seat.number}"] = forms.IntegerField(
                label=seat.display_name,
                initial=proposed.get(seat.number, 0),
                required=False,
                min_value=-LARGEST_ADJUSTMENT,
                max_value=LARGEST_ADJUSTMENT,
            )

    @property
    def points(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("points_")]

    def ruling(self) -> Ruling:
        data = self.cleaned_data
        points = tuple(data[field.name] or 0 for field in self.points)
        return Ruling(
            data["status"],
            data["reason"].replace("\r\n", "\n"),
            data["remedy"],
            points if data["remedy"] == "adjust" else (),
        )


def serve(site: QueueAdmin, request: HttpRequest, dispute: Dispute) -> HttpResponse:
    """A POST previews its ruling, unless it says `confirm` or `edit`."""
    reviewer = admin_of(request)
    case = case_file.assemble(dispute, reviewer)
    posted = request.POST if request.method == "POST" else None
    if case.obstacle:
        if posted is None:
            return _page(site, request, "desk", case)
        messages.error(request, f"Your ruling was not recorded. {case.obstacle}")
        return HttpResponseRedirect(request.get_full_path())
    form = RulingForm(case, posted)
    if posted and form.has_error("remedy", "invalid_choice") and posted.get("seen") != case.basis:
        return _refuse(site, request, dispute, rulings.CHANGED)
    if posted and form.is_valid() and "edit" not in posted:
        ruling, seen = form.ruling(), form.cleaned_data["seen"]
        try:
            if "confirm" not in posted:
                rulings.check(case.snapshot, dispute, reviewer, ruling, seen)
                return _page(site, request, "confirm", case, form=form, **_effect(case, ruling))
            rulings.decide(dispute.pk, reviewer, ruling, seen)
        except Refused as refusal:
            return _refuse(site, request, dispute, str(refusal))
        outcome = "stands" if ruling.status == "stands" else "is overturned"
        whose = f"{timeline.isolated(dispute.opener.display_name)}'s dispute in {dispute.match}"
        messages.success(request, f"{whose} is decided: the verdict {outcome}.")
        return site.after_deciding(request, dispute)
    return _page(site, request, "desk", case, form=form)


def _refuse(site: QueueAdmin, request: HttpRequest, dispute: Dispute, why: str) -> HttpResponse:
    """Shows the case as it is now, and keeps what the admin typed."""
    messages.error(request, why)
    case = case_file.assemble(site.get_queryset(request).get(pk=dispute.pk), admin_of(request))
    kept = request.POST.copy()
    kept["seen"] = case.basis
    if kept["remedy"] not in rulings.possible_remedies(case.snapshot.match):
        kept["remedy"] = "none"
    return _page(site, request, "desk", case, form=case.proposal and RulingForm(case, kept))


def _effect(case: CaseFile, ruling: Ruling) -> dict[str, Any]:
    seats = case.snapshot.seats
    before, after = rulings.effect(case.snapshot, ruling)

    def winners(outcome: Outcome | None) -> str:
        return names(seats[seat].display_name for seat in outcome.winners) if outcome else ""

    rows = [
        {
            "name": seat.display_name,
            "before": before and before.scores[seat.number],
            "change": f"{ruling.points[seat.number]:+}" if ruling.points else "+0",
            "after": after and after.scores[seat.number],
        }
        for seat in seats
    ]
    overturns, kind = ruling.status == "overturned", case.finding.kind
    return {
        "ruling": ruling,
        "rows": rows,
        "before": before,
        "after": after,
        "winners_before": winners(before),
        "winners_after": winners(after),
        "against_server": kind == ("agrees" if overturns else "contradicts"),
    }


def _page(
    site: QueueAdmin, request: HttpRequest, name: str, case: CaseFile, **more: Any
) -> HttpResponse:
    context = {
        **site.desk_context(request, case.dispute),
        "title": str(case.dispute) if name == "desk" else "Confirm your ruling",
        "case": case,
        "wording": case.snapshot.game.desk,
        "dispute": case.dispute,
        "waited": waited(case.dispute.opened_at, case.dispute.decided_at),
        "accusation": case.dispute.accusation,
        "match": case.snapshot.match,
        "tournament": place_in_tournament(
            case.snapshot.match, linked=admin_of(request).has_perm("tournaments.view_tournament")
        ),
        **more,
    }
    return TemplateResponse(request, f"admin/bananamoth/{name}.html", context)
