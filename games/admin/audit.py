"""The audit trail: who ruled, voided, suspended or changed rights, and why."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts.models import User
from games.admin import audit_subjects
from games.admin.audit_subjects import About
from games.admin.base import ReadOnlyAdmin, admin_of, names, page_link, utc_column
from games.admin.date_range import DateRangeFilter
from games.disputes import rulings


@admin.register(LogEntry)
class AuditAdmin(ReadOnlyAdmin):
    list_display = fields = ("when", "by", "subject", "people", "match", "what")
    list_display_links = None
    list_select_related = ("user", "content_type")
    list_filter = (("action_time", DateRangeFilter),)
    search_fields = ("user", "object_repr", "change_message")
    search_help_text = "An admin, a person, a match's code, an id, or words of a reason."
    id_search_fields = ("object_id", "user")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": "Audit trail"})

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        withheld = [str(pk) for pk in rulings.withheld_from(admin_of(request))]
        return super().get_queryset(request).exclude(object_id__in=withheld)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        _introduce(list(changelist.result_list), admin_of(request))
        return changelist

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        if entry := super().get_object(request, object_id, from_field):
            _introduce([entry], admin_of(request))
        return entry

    def found_by(self, request: HttpRequest, typed: str) -> Q:
        return super().found_by(request, typed) | audit_subjects.naming(typed, admin_of(request))

    when = utc_column("action_time", "when")

    @admin.display(description="admin", ordering="user__username")
    def by(self, entry: Any) -> str:
        return _link(entry, "accounts_user", entry.user_id, entry.user)

    def subject(self, entry: Any) -> str:
        kind = entry.content_type
        if kind is None or entry.get_admin_url() is None or entry.object_id is None:
            return names([entry.object_repr])
        return _link(entry, f"{kind.app_label}_{kind.model}", entry.object_id, entry.object_repr)

    def people(self, entry: Any) -> str | None:
        links = (_link(entry, "accounts_user", pk, name) for name, pk in entry.about.people)
        return format_html_join(", ", "{}", ((link,) for link in links)) or None

    def match(self, entry: Any) -> str | None:
        match = entry.about.match
        return _link(entry, "games_match", match.pk, match) if match else None

    def what(self, entry: LogEntry) -> str:
        return names([entry.get_change_message() or entry.get_action_flag_display()])


def _introduce(entries: list[Any], reader: User) -> None:
    """Django gives a column only its row."""
    found = audit_subjects.read(entries, reader)
    for entry in entries:
        entry.about, entry.reader = found.get(entry.pk, About()), reader


def _link(entry: Any, model: str, pk: object, text: object) -> str:
    """Only the text, if the page would refuse the reader."""
    shown = names([str(text)])
    may_open = pk and entry.reader.has_perm(model.replace("_", ".view_", 1))
    return page_link(model, pk, shown) if may_open else shown
