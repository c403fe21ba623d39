"""The queue of disputes. A row opens the desk."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Value, When
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.text import Truncator

from accounts.models import User
from games.admin import desk, judges
from games.admin.base import (
    MATCH_STATUS_FILTER,
    admin_of,
    choice_filter,
    game_filter,
    names,
)
from games.admin.date_range import DateRangeFilter
from games.admin.queues import QueueAdmin, status_filter, wait_column
from games.disputes import rulings, selectors
from games.disputes.models import Dispute
from games.disputes.reviewers import MAY_DECIDE
from games.disputes.track_records import contradicts_server
from games.engine.records import Judge
from games.lobby.venues import VENUES
from games.models import Member
from games.models.match import OPEN, choices_of
from games.referee.snapshot import read

_CHECKS = {
    "contradicts": "⚠\N{NO-BREAK SPACE}Contradicts the verdict",
    "agrees": "Agrees with the verdict",
    "unknown": "Can't know",
}


class HoldsUpFilter(admin.SimpleListFilter):
    title = parameter_name = "tournament"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("held_up", "Holds one up")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(status="open", holds_up__isnull=False) if self.value() else queryset


@admin.register(Dispute)
class DisputeAdmin(QueueAdmin):
    right_to_decide = MAY_DECIDE
    change_list_template = "admin/bananamoth/disputes.html"
    list_display = (
        "case",
        "waiting",
        "tournament",
        "match",
        "verdict",
        "server",
        "answered",
        "status",
    )
    list_filter = (
        status_filter("stands", "overturned"),
        HoldsUpFilter,
        ("opened_at", DateRangeFilter),
        choice_filter("server_check", "server check", _CHECKS),
        game_filter("match__game"),
        choice_filter("accusation__judged_by", "judge", dict(choices_of(Judge))),
        MATCH_STATUS_FILTER,
    )
    link_lookups = ("match", "accusation__judge")
    search_fields = (
        "=match__code",
        "accusation__accuser__name",
        "accusation__accused__name",
        "accusation__accuser__user",
        "accusation__accused__user",
        "accusation__judge",
        "reason",
        "statement",
        "referee_statement",
        "decision_reason",
    )
    search_help_text = "A name, a match's code, an id, or words of a statement."
    id_search_fields = (
        "pk",
        "match",
        "accusation",
        "accusation__accuser__user",
        "accusation__accused__user",
        "accusation__judge",
    )
    ordering = ("opened_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Dispute]:
        is_in_it = Member.objects.filter(match=OuterRef("match"), user=admin_of(request))
        has_a_stake = Q(match__tournament_id__in=rulings.tournaments_of(admin_of(request)))
        server_check = Case(
            When(accusation__guilty=None, then=Value("unknown")),
            When(Q(Exists(is_in_it) | has_a_stake, match__status__in=OPEN), then=Value("sealed")),
            When(contradicts_server("accusation__"), then=Value("contradicts")),
            default=Value("agrees"),
        )
        # A tournament's standings are provisional while a dispute at one of its tables is open.
        tournament = VENUES["tournament"].name_if_it_counts(OuterRef("match"))
        holds_up = Case(When(status="open", then=tournament))
        rows = selectors.with_parties().annotate(server_check=server_check, holds_up=holds_up)
        return rows.exclude(pk__in=rulings.withheld_from(admin_of(request))).order_by("opened_at")

    def get_urls(self) -> list[URLPattern]:
        every, one = (
            self.admin_site.admin_view(partial(view, self))
            for view in (judges.serve_list, judges.serve_one)
        )
        return [
            path("judges/", every, name="disputes_judges"),
            path("judges/<uuid:user_id>/", one, name="disputes_judge"),
            *super().get_urls(),
        ]

    def obstacle(self, decider: User, row: Dispute) -> str | None:
        return rulings.obstacle(read(row.match_id), row, decider)

    def candidates(self, decider: User, after: Dispute) -> Q:
        return ~Q(match__tournament_id__in=rulings.tournaments_of(decider))

    def serve(self, request: HttpRequest, row: Dispute) -> HttpResponse:
        return desk.serve(self, request, row)

    @admin.display(description="dispute")
    def case(self, dispute: Dispute) -> str:
        return format_html(
            "{} against {}: “<bdi>{}</bdi>”",
            names([dispute.opener.display_name]),
            names([dispute.respondent.display_name]),
            Truncator(dispute.reason).chars(60),
        )

    waiting = wait_column("opened_at")

    @admin.display(description="holds up")
    def tournament(self, dispute: Any) -> str | None:
        if dispute.holds_up is None:
            return None
        name = names([dispute.holds_up or "A tournament"])
        return format_html(
            "<strong>{}</strong> round&nbsp;{}", name, dispute.match.tournament_round
        )

    def verdict(self, dispute: Dispute) -> str:
        found = "guilty" if dispute.accusation.verdict == "caught" else "not guilty"
        return f"{found}, by the {dispute.accusation.judged_by}"

    @admin.display(description="server check")
    def server(self, dispute: Any) -> str:
        text = _CHECKS.get(dispute.server_check, "Hidden: you are in this match or its tournament")
        if dispute.server_check == "contradicts":
            return format_html("<strong>{}</strong>", text)
        return text

    def answered(self, dispute: Dispute) -> str:
        return "yes" if dispute.statement else "no"
