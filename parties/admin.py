"""Parties in the admin, to read only."""

from django.contrib import admin

from games.admin.base import ReadOnlyAdmin, names, page_link, table, utc, utc_column
from games.admin.date_range import DateRangeFilter
from parties import history
from parties.models import Party
from parties.presentation import show_party


@admin.register(Party)
class PartyAdmin(ReadOnlyAdmin):
    list_display = ("code", "name", "created", "closed")
    list_filter = (("created_at", DateRangeFilter),)
    search_fields = ("=code", "name", "names__user", "members__user", "matches__match__seats__name")
    search_help_text = "A party's code, name or id, or the name or id of a member or a player."
    id_search_fields = ("pk", "members__user", "names__user")
    ordering = ("-created_at",)
    fields = ("id", "name", "created", "closed", "people", "its_matches", "standings")

    created = utc_column("created_at", "created")
    closed = utc_column("closed_at", "closed")

    def people(self, party: Party) -> str:
        rows = (
            (names([one.user.name]), one.role, "yes" if one.is_host else "", utc(one.joined_at))
            for one in party.members.select_related("user").order_by("pk")
        )
        return table(("Name", "Role", "Host", "Joined (UTC)"), rows)

    @admin.display(description="matches")
    def its_matches(self, party: Party) -> str:
        rows = []
        for past in history.matches_of(party):
            link = page_link("games_match", past.match.pk, past.match)
            rows.append((link, past.match.status, names(seat.name for seat in past.seats)))
        return table(("Match", "Status", "Players"), rows)

    def standings(self, party: Party) -> str:
        rows = (
            (row.rank, names([row.display_name]), f"{row.points:.1f}", row.matches, row.wins)
            for row in show_party(party).standings
        )
        return table(("Rank", "Name", "Points", "Matches", "Wins"), rows)
