"""The queue of reports. A row opens the moderators' desk."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse

from accounts.models import User
from games.admin.audit_subjects import SUBJECTS, About, Subject
from games.admin.base import admin_of, choice_filter, names
from games.admin.date_range import DateRangeFilter
from games.admin.queues import QueueAdmin, status_filter, wait_column
from games.models.match import choices_of
from moderation import deciding, desk
from moderation.models import Report, ReportReason


def _told_in_audit_trail(reader: User) -> QuerySet[Report]:
    rows = deciding.readable_by(reader).select_related("reported", "match").defer("match__state")
    return rows if reader.has_perm("moderation.view_report") else rows.none()


SUBJECTS[Report] = Subject(
    _told_in_audit_trail,
    lambda report: About([(report.reported.name, report.reported_id)], report.match),
    ("reported", "=match__code"),
    ("reported", "match"),
)


@admin.register(Report)
class ReportAdmin(QueueAdmin):
    right_to_decide = deciding.MAY_DECIDE
    list_display = ("who", "reason", "by", "waiting", "open_reports", "status")
    list_filter = (
        status_filter("upheld", "dismissed"),
        choice_filter("reason", "reason", dict(choices_of(ReportReason))),
        ("created_at", DateRangeFilter),
    )
    # Not the texts: a search would spell out those that the desk withholds.
    search_fields = ("name", "name_in_match", "reported", "reporter", "=match__code")
    search_help_text = "A name, a username, a match's code, or a report's, user's or match's id."
    id_search_fields = ("pk", "reported", "reporter", "match")
    ordering = ("created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        of_same_user = Report.objects.filter(reported=OuterRef("reported"), status="open")
        count = of_same_user.values("reported").annotate(count=Count("pk")).values("count")
        readable = deciding.readable_by(admin_of(request)).order_by("created_at")
        rows = readable.select_related("reported", "reporter", "match", "decided_by")
        return rows.annotate(open_count=Subquery(count))

    def serve(self, request: HttpRequest, row: Report) -> HttpResponse:
        return desk.serve(self, request, row)

    def obstacle(self, decider: User, row: Report) -> str | None:
        return deciding.obstacle(decider, row)

    def candidates(self, decider: User, after: Report) -> Q:
        """An open report's page has all those of its user, so skipping it skips them too."""
        return ~Q(reported=after.reported_id) if after.status == "open" else Q()

    @admin.display(description="reported user")
    def who(self, report: Report) -> str:
        return names(dict.fromkeys([report.name_in_match or report.name, report.name]))

    def by(self, report: Report) -> str:
        return names([report.reporter.name if report.reporter else "A deleted user"])

    waiting = wait_column("created_at")

    @admin.display(description="open reports of this user", ordering="open_count")
    def open_reports(self, report: Any) -> int:
        return int(report.open_count or 0)
