"""Opens a table's lobby. Every change to a table that has not started replaces that lobby.

A new lobby has a new seed and nobody is ready in it, so no one is bound to a table they never saw.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any
from uuid import UUID

from accounts.models import User
from apikit.problems import Problem, Reason
from apikit.typed_text import name_numbers
from games import referee
from games.engine.disclosure import Role
from games.lobby.opening import Participant, open_lobby
from games.shapes import AbandonReason, TournamentPlace
from tournaments import news, options
from tournaments.models import Entrant, Place, Table, Tournament

HAS_STARTED = Reason(
    409,
    "already_started",
    "Table {table} has started. The organiser must cancel it first.",
    cause="table_started",
)
HAS_FINISHED = Reason(
    409,
    "table_finished",
    "Table {table} has finished with virtual cards. Only an admin can annul its result.",
)
CANCELLED = "The tournament's organiser cancelled this table."


class Hall:
    """Opens the lobbies of one locked tournament. Make it after any change to its people."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.opened = 0

    @cached_property
    def referee(self) -> User | None:
        found = self.tournament.attendees.filter(role="referee", user__is_active=True)
        return next((one.user for one in found.select_related("user")), None)

    @cached_property
    def name_numbers(self) -> dict[UUID, int]:
        names = dict(self.tournament.entrants.order_by("number").values_list("pk", "name"))
        return dict(zip(names, name_numbers(names.values()), strict=True))

    def seat(self, table: Table, entrants: Sequence[Entrant]) -> None:
        """Give a new or a `vacated` table its lobby. Select the entrants with their users."""
        tournament = self.tournament
        has_phones = all(one.user_id for one in entrants)
        cards: Any = (table.chosen_cards or tournament.cards) if has_phones else "physical"
        judge = self.judge(cards, entrants)
        lobby = open_lobby(
            tournament.played_game,
            options.at_table(tournament, cards, len(entrants)),
            self._participants(entrants, cards, judge),
            host=tournament.organiser,
            cards=cards,
            judge=judge,
            tournament=TournamentPlace(
                id=tournament.pk, round=table.round.number, table=table.number
            ),
        )
        table.match, table.is_cancelled = lobby.match, False
        table.save()
        Place.objects.bulk_create(
            Place(entrant=entrant, seat=seat, table=table, round=table.round)
            for entrant, seat in zip(entrants, lobby.seats, strict=True)
        )
        self.opened += 1

    def reseat(self, *changes: tuple[Table, Sequence[Entrant]]) -> None:
        """A table that is left with nobody is cancelled."""
        for table, entrants in changes:
            if table.pk:
                vacate(table, "replaced" if entrants else "cancelled")
        for table, entrants in changes:
            if entrants:
                self.seat(table, entrants)
            else:
                table.is_cancelled = True
                table.save(update_fields=["is_cancelled"])
        news.announce(self.tournament.pk, "table")

    def judge(self, cards: str, entrants: Sequence[Entrant]) -> Any:
        wanted = self.tournament.judge or ("referee" if self.referee else "server")
        if wanted == "referee":
            return wanted
        if cards == "physical":
            return "table"
        # The organiser is the table that judges virtual cards, and can't be that and play.
        organiser_plays = any(one.user_id == self.tournament.organiser_id for one in entrants)
        return "server" if organiser_plays else wanted

    def _participants(
        self, entrants: Sequence[Entrant], cards: str, judge: str
    ) -> list[Participant]:
        organiser = self.tournament.organiser
        users = [one.user for one in entrants if one.user]
        keeper = organiser if organiser in users else next(iter(users), None)
        people = []
        for entrant in entrants:
            keeps_score = cards == "physical" and keeper is not None and entrant.user == keeper
            people.append(
                Participant(
                    entrant.user,
                    "table" if keeps_score else "player",
                    entrant.name,
                    seated=keeps_score,
                    name_number=self.name_numbers[entrant.pk],
                )
            )
        if judge == "referee" and self.referee and self.referee not in users:
            people.append(Participant(self.referee, "referee"))
        if organiser and all(one.user != organiser for one in people):
            people.append(Participant(organiser, organisers_role(cards, judge)))
        return people


def organisers_role(cards: str, judge: str) -> Role:
    """Where they neither play nor are the referee."""
    return "table" if cards == "physical" or judge == "table" else "spectator"


def seated_at(table: Table) -> list[Entrant]:
    places = table.places.select_related("entrant__user").order_by("seat__number")
    return [place.entrant for place in places]


def is_waiting(table: Table) -> bool:
    """Whether it is a lobby. It then stays one until the commit, as this locks its match."""
    with referee.locked(table.match_id, refuses_first=True) as sitting:
        table.match = sitting.match
    return table.status == "lobby"


def require_idle(table: Table) -> None:
    """It is a lobby, or has ended without a result that counts."""
    if not is_waiting(table) and table.status in ("playing", "finished"):
        raise Problem(HAS_STARTED, table=table.number)


def cancel(table: Table) -> None:
    """It no longer counts. A rated match plays on, or its losers could have it stopped."""
    with referee.locked(table.match_id) as sitting:
        match = sitting.match
        if match.status == "finished":
            if match.cards == "virtual":
                raise Problem(HAS_FINISHED, table=table.number)
            sitting.void(CANCELLED, by_organiser=True)
        elif match.status == "lobby" or not (match.has_ended or match.rated):
            sitting.abandon("cancelled")
    table.match, table.is_cancelled = match, True
    table.save(update_fields=["is_cancelled"])


def vacate(table: Table, reason: AbandonReason) -> None:
    """Ends its match if that is a lobby. Its people then have no table in this round."""
    with referee.locked(table.match_id, refuses_first=True) as sitting:
        if sitting.match.status == "lobby":
            sitting.abandon(reason)
    table.places.update(table=None, round=None)
