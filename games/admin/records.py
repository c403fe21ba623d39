"""Turns and accusations. A column that is secret during play is neither sortable nor a filter."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.base import (
    MATCH_STATUS_FILTER,
    ReadOnlyAdmin,
    game_filter,
    utc_column,
)
from games.admin.date_range import DateRangeFilter
from games.catalog import GAMES
from games.models import Accusation, Turn

SECRET = "secret until the match ends"


@admin.register(Turn)
class TurnAdmin(ReadOnlyAdmin):
    list_display = fields = (
        "match",
        "number",
        "player",
        "card",
        "loudness",
        "caught",
        "theft",
        "earned",
        "team_points",
        "ended",
    )
    list_filter = (
        game_filter("match__game"),
        MATCH_STATUS_FILTER,
        "caught",
        ("ended_at", DateRangeFilter),
    )
    link_lookups = ("match",)
    search_fields = ("=match__code", "seat__name", "seat__user")
    search_help_text = "A match's code or id, or the name or id of the player or doctor."
    id_search_fields = ("match", "seat__user")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Turn]:
        turns = super().get_queryset(request).select_related("match", "seat")
        return turns.defer("public", "secrets", "match__state")

    @admin.display(description="player or doctor")
    def player(self, turn: Turn) -> str:
        return turn.seat.display_name

    def theft(self, turn: Turn) -> str | None:
        if turn.stolen_count is None:
            return None
        if not turn.match.has_ended:
            return SECRET
        return f"stole {turn.stolen_count}" if turn.stolen_count else turn.reach or "none"

    @admin.display(description="points")
    def earned(self, turn: Turn) -> int | str | None:
        is_open = GAMES[turn.match.game].has_public_points or turn.match.cards == "physical"
        return turn.points if is_open or turn.match.has_ended else SECRET

    ended = utc_column("ended_at", "ended")


@admin.register(Accusation)
class AccusationAdmin(ReadOnlyAdmin):
    list_display = (
        "match",
        "turn_number",
        "accuser",
        "accused",
        "verdict",
        "judged_by",
        "server_knows",
        "dispute_status",
        "raised",
    )
    fields = (*list_display, "judge", "note")
    list_filter = (
        game_filter("match__game"),
        "verdict",
        "judged_by",
        ("raised_at", DateRangeFilter),
    )
    link_lookups = ("match",)
    search_fields = (
        "=match__code",
        "accuser__name",
        "accused__name",
        "accuser__user",
        "accused__user",
        "judge",
        "note",
    )
    search_help_text = "A match's code, a party's or the judge's name, an id, or words of the note."
    id_search_fields = ("pk", "match", "accuser__user", "accused__user", "judge")
    ordering = ("-raised_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Accusation]:
        rows = super().get_queryset(request)
        return rows.select_related("match", "accuser", "accused", "dispute").defer("match__state")

    @admin.display(description="the server knows")
    def server_knows(self, accusation: Accusation) -> str:
        if accusation.guilty is None:
            return "can't know"
        if not accusation.match.has_ended:
            return SECRET
        return "guilty" if accusation.guilty else "not guilty"

    @admin.display(description="dispute")
    def dispute_status(self, accusation: Accusation) -> str | None:
        if not hasattr(accusation, "dispute"):
            return None
        return accusation.dispute.status if accusation.match.has_ended else "disputed"

    raised = utc_column("raised_at", "raised")
