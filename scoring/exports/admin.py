"""Adds the action "Export" to the admin's list of matches, which `games` has registered."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse

from apikit import installation
from apikit.problems import Problem
from games.admin.matches import MatchAdmin
from games.disputes.reviewers import MAY_EXPORT
from games.models import Match
from scoring.exports import download
from scoring.exports.files import FORMATS, ExportFile
from scoring.exports.selection import Selection
from scoring.exports.tables import TABLES


class ExportForm(forms.Form):
    table = forms.ChoiceField(choices=[(name, name) for name in TABLES])
    format = forms.ChoiceField(choices=[(name, name.upper()) for name in FORMATS], initial="xlsx")

    def clean_format(self) -> str:
        format = FORMATS[self.cleaned_data["format"]]
        if not format.is_installed:
            raise forms.ValidationError(installation.lacking(format.name, "This format"))
        return format.name


@admin.action(description="Export the selected matches", permissions=["export"])
def export_matches(
    model_admin: "admin.ModelAdmin[Match]", request: HttpRequest, matches: QuerySet[Match]
) -> Any:
    form = ExportForm(request.POST if "table" in request.POST else None)
    if form.is_valid():
        table, format = TABLES[form.cleaned_data["table"]], FORMATS[form.cleaned_data["format"]]
        selection = Selection(request.user.pk, everything=True, among=matches)
        try:
            return download.respond(request, ExportFile(table, format, selection))
        except Problem as problem:
            model_admin.message_user(request, problem.detail(), messages.ERROR)
    context = {
        **model_admin.admin_site.each_context(request),
        "title": "Export matches",
        "form": form,
        "count": matches.count(),
        "selected": request.POST.getlist(ACTION_CHECKBOX_NAME),
        "select_across": request.POST.get("select_across", "0"),
    }
    return TemplateResponse(request, "exports/choose.html", context)


admin.site.unregister(Match)


@admin.register(Match)
class ExportingMatchAdmin(MatchAdmin):
    actions = (*MatchAdmin.actions, export_matches)

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(MAY_EXPORT)
