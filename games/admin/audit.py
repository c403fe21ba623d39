"""The audit trail: who ruled, voided, suspended or changed rights, and why."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest
from django.utils.html import format_html

from games.admin.base import ReadOnlyAdmin, utc_column


@admin.register(LogEntry)
class AuditAdmin(ReadOnlyAdmin):
    list_display = fields = ("when", "user", "subject", "what")
    list_display_links = None
    list_select_related = ("user", "content_type")
    list_filter = ("action_time",)
    search_fields = ("user__username", "object_repr", "change_message")
    search_help_text = "An admin, a subject, its id, or words of a reason."
    id_search_fields = ("object_id", "user")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": "Audit trail"})

    when = utc_column("action_time", "when")

    def subject(self, entry: LogEntry) -> str:
        url = entry.get_admin_url()
        return format_html('<a href="{}">{}</a>', url, entry.object_repr) if url else str(entry)

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
