"""The page on which an admin redacts a text. Other pages of the admin link to it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.models import User
from accounts.suspension import Refused
from games.admin.base import ReadOnlyAdmin, admin_of, reason_field
from games.models import Match
from moderation import deciding
from parties.models import Party
from privacy.models import Redaction
from privacy.redaction import catalogue, redacting
from tournaments.models import Tournament

LONGEST_WORDS = 200

_SUBJECTS: dict[str, Any] = {"match": Match, "party": Party, "tournament": Tournament, "user": User}


class RedactionForm(forms.Form):
    key = forms.CharField(error_messages={"required": "Choose a text."})
    words = forms.CharField(
        required=False, max_length=LONGEST_WORDS, widget=forms.TextInput({"dir": "auto"})
    )
    reason = reason_field("")


@admin.register(Redaction)
class RedactionAdmin(ReadOnlyAdmin):
    """It has no list, as an unfinished redaction still holds its text."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.serve)
        return [path("<str:kind>/<uuid:pk>/", view, name="redact")]

    def serve(self, request: HttpRequest, kind: str, pk: UUID) -> HttpResponse:
        redactor = admin_of(request)
        subject = get_object_or_404(_readable_by(redactor, kind), pk=pk)
        form = RedactionForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                is_done = redacting.redact(redactor, subject, **form.cleaned_data)
            except Refused as refusal:
                messages.error(request, f"Nothing was redacted. {refusal}")
            else:
                rest = "" if is_done else " The worker is replacing the last copies."
                messages.success(request, f"Redacted.{rest}")
                return HttpResponseRedirect(request.path)
        obstacle = redacting.obstacle(redactor, subject)
        context = {
            **self.admin_site.each_context(request),
            "opts": subject._meta,
            "title": "Redact a text",
            "subject": subject,
            "obstacle": obstacle,
            "texts": [] if obstacle else catalogue.of(subject),
            "form": form,
        }
        return TemplateResponse(request, "admin/bananamoth/redact.html", context)


def _readable_by(redactor: User, kind: str) -> QuerySet[Any]:
    needed = [redacting.MAY_REDACT] + (["moderation.view_report"] if kind == "report" else [])
    if not redactor.has_perms(needed):
        raise PermissionDenied
    if kind == "report":
        return deciding.readable_by(redactor)
    if kind not in _SUBJECTS:
        raise Http404
    return QuerySet(_SUBJECTS[kind])
