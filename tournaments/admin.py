"""Tournaments in the admin, to read only. The seed of the pairing is never shown."""

from django.contrib import admin
from django.utils.html import format_html

from games.admin.base import (
    ReadOnlyAdmin,
    game_filter,
    list_link,
    names,
    page_link,
    table,
    utc,
    utc_column,
)
from games.admin.date_range import DateRangeFilter
from tournaments import progress, standings
from tournaments.models import Tournament
from tournaments.presentation import show_entrants, show_standings
from tournaments.standings import PlayedTable


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    list_display = ("code", "title", "game", "pairing", "planned_rounds", "created", "closed")
    list_filter = (game_filter("game"), ("created_at", DateRangeFilter))
    search_fields = (
        "=code",
        "name",
        "organiser",
        "entrants__name",
        "entrants__user",
        "attendees__user",
    )
    search_help_text = "A tournament's code, name or id, or the name or id of anyone in it."
    id_search_fields = ("pk", "organiser", "entrants__user", "attendees__user")
    ordering = ("-created_at",)
    fields = ("id", "title", "state", "times", "officials", "its_standings", "its_rounds")

    created = utc_column("created_at", "created")
    closed = utc_column("closed_at", "closed")

    @admin.display(description="name", ordering="name")
    def title(self, tournament: Tournament) -> str:
        return names([tournament.name])

    def state(self, tournament: Tournament) -> str:
        so_far = progress.of(tournament)
        return (
            f"{so_far.status.title()}: round {so_far.round} of {tournament.planned_rounds}, "
            f"{so_far.open_tables} open table(s). {tournament.played_game.title}, "
            f"{tournament.cards} cards, {tournament.pairing} pairing."
        )

    @admin.display(description="times (UTC)")
    def times(self, tournament: Tournament) -> str:
        moments = (tournament.created_at, tournament.closed_at)
        return table(("Created", "Closed"), [[utc(one) or "-" for one in moments]])

    def officials(self, tournament: Tournament) -> str:
        judging = tournament.attendees.filter(role="referee").select_related("user")
        people = [("organiser", tournament.organiser), *((one.role, one.user) for one in judging)]
        rows = ((role, names([user.name]), user) for role, user in people if user)
        return table(("Role", "Name", "User"), rows)

    @admin.display(description="standings")
    def its_standings(self, tournament: Tournament) -> str:
        shown = show_standings(tournament)
        rows = (
            (
                row.rank,
                names([row.display_name]),
                f"{row.points:.1f}",
                row.matches,
                row.wins,
                ", ".join(mark for mark in ("withdrawn", "provisional") if getattr(row, mark)),
            )
            for row in shown.results
        )
        listed = table(("Rank", "Name", "Points", "Matches", "Wins", "Note"), rows)
        if shown.provisional:
            return format_html("<strong>Provisional: a verdict is disputed.</strong>{}", listed)
        return listed

    @admin.display(description="rounds")
    def its_rounds(self, tournament: Tournament) -> str:
        played = standings.read(progress.tables_of(tournament.pk))
        name_of = {key: one.display_name for key, one in show_entrants(tournament).items()}
        rows = (
            (
                one.table.round.number,
                one.table.number,
                page_link("games_match", one.table.match_id, one.table.match.code),
                one.table.match.cards,
                _status(one),
                names(name_of.get(place.entrant_id, "-") for place in one.seated),
                ", ".join(map(str, one.result.scores)) if one.result else "",
            )
            for one in played
        )
        head = ("Round", "Table", "Match", "Cards", "Status", "Players", "Scores by seat")
        return table(head, rows) if played else "None"


def _status(played: PlayedTable) -> str:
    if not played.disputed:
        return played.table.status
    disputes = list_link("disputes_dispute", "disputed", match=played.table.match_id)
    return format_html("{}, {}", played.table.status, disputes)
