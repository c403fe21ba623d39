"""Matches. Their state and events are never shown; the seed and a fixed deck only after the end."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.admin.base import (
    ReadOnlyAdmin,
    admin_of,
    confirmed_action,
    game_filter,
    list_link,
    names,
    place_in_tournament,
    reason_field,
    table,
    utc,
    utc_column,
)
from games.admin.date_range import DateRangeFilter
from games.catalog import GAMES
from games.disputes import rulings
from games.models import Match, Score, Seat


class VoidForm(forms.Form):
    reason = reason_field("Everyone in the match can read this.")


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    list_display = ("code", "game", "status", "players", "cards", "judge", "rated", "created")
    list_filter = (
        game_filter("game"),
        "status",
        "cards",
        "judge",
        "rated",
        "ranked",
        ("created_at", DateRangeFilter),
    )
    search_fields = ("=code", "seats__name", "seats__user", "members__user")
    search_help_text = "A match's code or id, or the name, username or id of anyone in it."
    id_search_fields = ("pk", "seats__user", "members__user")
    ordering = ("-created_at",)
    actions: tuple[Any, ...] = ("void",)
    fields = (
        "id",
        "status",
        "cards",
        "judge",
        "rated",
        "ranked",
        "tournament",
        "times",
        "people",
        "result_revisions",
        "records",
        "chosen_options",
        "published_seed",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        seats = Prefetch("seats", Seat.objects.order_by("number"))
        return super().get_queryset(request).defer("state").prefetch_related(seats)

    def has_void_permission(self, request: HttpRequest) -> bool:
        return admin_of(request).has_perm(rulings.MAY_VOID)

    void = confirmed_action(
        rulings.void_match,
        VoidForm,
        description="Void the selected matches",
        permission="void",
        title="Void matches",
        warning="A void match has no result and counts for no rating. One that is in play "
        "ends at once. Earlier results stay on record, but this can't be undone.",
        done="Voided",
    )

    def players(self, match: Match) -> str:
        return names(seat.display_name for seat in match.seats.all())

    def tournament(self, match: Match) -> str:
        return place_in_tournament(match) or "None"

    created = utc_column("created_at", "created")

    @admin.display(description="times (UTC)")
    def times(self, match: Match) -> str:
        moments = (match.created_at, match.started_at, match.ended_at)
        return table(("Created", "Started", "Ended"), [[utc(one) or "-" for one in moments]])

    def people(self, match: Match) -> str:
        others = match.members.exclude(role__in=("player", "spectator")).select_related("user")
        rows: list[tuple[Any, ...]] = [
            (f"seat {seat.number}", names([seat.display_name]), seat.user or "no user")
            for seat in match.seats.select_related("user")
        ]
        rows += [(member.role, names([member.name]), member.user) for member in others]
        return table(("Place", "Name", "User"), rows)

    @admin.display(description="results")
    def result_revisions(self, match: Match) -> str:
        scores = Prefetch("scores", Score.objects.select_related("seat").order_by("seat__number"))
        rows = [
            (
                result.revision,
                utc(result.created_at),
                ", ".join(str(line.points) for line in result.scores.all()) or "void",
                names(line.seat.display_name for line in result.scores.all() if line.won),
                result.reason or "As played",
            )
            for result in match.results.order_by("revision").prefetch_related(scores)
        ]
        head = ("Revision", "When (UTC)", "Scores by seat", "Winners", "Reason")
        return table(head, rows) if rows else "None"

    def records(self, match: Match) -> str:
        return format_html(
            "{} · {} · {}",
            list_link("games_turn", "Turns", match=match.pk),
            list_link("games_accusation", "Accusations", match=match.pk),
            list_link("disputes_dispute", "Disputes", match=match.pk, status="all"),
        )

    @admin.display(description="options")
    def chosen_options(self, match: Match) -> str:
        options = GAMES[match.game].options.model_validate(match.options)
        shown = options if match.has_ended else options.without_secrets()
        return ", ".join(f"{name}: {value}" for name, value in shown.model_dump().items())

    @admin.display(description="seed")
    def published_seed(self, match: Match) -> str:
        return match.seed if match.has_ended else "Secret until the match ends"
