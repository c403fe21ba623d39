"""The page of a report, on which all the open reports of its user can be decided together."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from accounts.models import User
from accounts.public_names import public_name
from accounts.suspension import MOST_DAYS, Refused
from games.admin.base import admin_of, names, reason_field
from games.admin.queues import QueueAdmin
from games.disputes.rulings import took_part
from moderation import deciding, records
from moderation.deciding import Decision
from moderation.models import Report

MOST_SHOWN = 50


@dataclass(frozen=True)
class Card:
    """One report, as this moderator may read it."""

    report: Report
    obstacle: str | None
    reporter: str
    match_lines: list[str]
    is_in_play: bool
    """The reported user's texts can name cards, so they wait for the end."""
    hides_text: bool
    """So can the reporter's, which is kept from a moderator who is in the match."""


class DecisionForm(forms.Form):
    reports = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": "Tick at least one report."}
    )
    status = forms.ChoiceField(choices=[("upheld", ""), ("dismissed", "")])
    names = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "invalid_choice": "A name that you ticked is no longer the user's, and no open report "
            "has it. Look at the names again."
        },
    )
    days = forms.IntegerField(required=False, min_value=1, max_value=MOST_DAYS)
    reason = reason_field("")

    def __init__(self, user: User, reports: list[Report], data: Any = None) -> None:
        super().__init__(data, initial={"reports": [str(one.pk) for one in reports]})
        reported = [name for one in reports for name in (one.name_in_match, one.name) if name]
        fields: Any = self.fields
        fields["names"].choices = [
            (name, names([name])) for name in dict.fromkeys([*reported, user.name])
        ]

    def clean_reports(self) -> list[UUID]:
        try:
            return [UUID(one) for one in self.cleaned_data["reports"]]
        except ValueError:
            raise forms.ValidationError("This form is damaged. Open the report again.") from None

    def clean(self) -> None:
        if not self.errors and self.decision().status != self.cleaned_data["status"]:
            raise forms.ValidationError(
                "To uphold, tick a name to reset or give days of suspension."
                if self.cleaned_data["status"] == "upheld"
                else "To dismiss, clear the names and the days."
            )

    def decision(self) -> Decision:
        data = self.cleaned_data
        return Decision(data["reason"].replace("\r\n", "\n"), data["names"], data["days"])


def serve(site: QueueAdmin, request: HttpRequest, report: Report) -> HttpResponse:
    moderator, user = admin_of(request), report.reported
    others = site.get_queryset(request).filter(reported=user, status="open").exclude(pk=report.pk)
    shown = [report, *others[: MOST_SHOWN - 1]] if report.status == "open" else [report]
    cards = [_card(one, moderator) for one in shown]
    decidable = [card.report for card in cards if not card.obstacle]
    posted = request.POST if request.method == "POST" else None
    if posted is not None and not decidable:
        messages.error(request, f"Your decision was not recorded. {cards[0].obstacle}")
        return HttpResponseRedirect(request.get_full_path())
    form = DecisionForm(user, decidable, posted)
    if form.is_valid():
        report_ids, decision = form.cleaned_data["reports"], form.decision()
        try:
            deciding.decide(moderator, user, report_ids, decision)
        except Refused as refusal:
            messages.error(request, f"Your decision was not recorded. {refusal}")
        else:
            messages.success(request, f"{len(report_ids)} report(s) of {user} {decision.status}.")
            return site.after_deciding(request, report)
    context = {
        **site.desk_context(request, report),
        "stays": posted is not None and "next" not in posted,
        "title": str(report),
        "subject": user,
        "public_name": public_name(user),
        "cards": cards,
        "form": form if decidable else None,
        "record": records.of_user(user),
        "measures": records.measures_against(user),
    }
    return TemplateResponse(request, "admin/bananamoth/report.html", context)


def _card(report: Report, moderator: User) -> Card:
    match = report.match
    is_in_play = bool(match and not match.has_ended)
    is_own = report.reporter_id == moderator.pk
    return Card(
        report,
        deciding.obstacle(moderator, report),
        records.of_reporter(report),
        records.in_match(match, report.reported) if match else [],
        is_in_play,
        hides_text=bool(match and is_in_play and not is_own and took_part(moderator, match)),
    )
