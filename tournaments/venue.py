"""A tournament, as codes and invitations see it. The rest is in `games.lobby.invitations`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self
from uuid import UUID

from django.db.models import Count, OuterRef, Q, Subquery

from accounts.models import User
from apikit.problems import NOT_FOUND, Problem
from games.engine.disclosure import Role
from games.lobby.roster import Entry
from games.lobby.venues import TOURNAMENT_OVER, VENUES, Summary, Venue
from games.models.match import WITHOUT_RESULT
from tournaments import joining, limits, locking, progress
from tournaments.models import Attendee, Entrant, Table, Tournament, TournamentBan

# Someone who has withdrawn may be invited to play again, but not to judge.
_WITHDRAWN = "withdrawn"
_ORGANISER = "organiser"


class TournamentVenue(Venue):
    kind = "tournament"

    def __init__(
        self,
        tournament: Tournament,
        status: str,
        roles: Mapping[UUID, str],
        counts: Mapping[str, int],
        banned: Collection[UUID],
    ) -> None:
        name = tournament.name or None
        summary = Summary(status, None, None, tournament.game, name, tournament.pk)
        super().__init__(tournament.pk, summary)
        self.tournament, self._roles, self._counts, self._banned = tournament, roles, counts, banned

    @classmethod
    def id_of(cls, code: str) -> UUID | None:
        return Tournament.objects.filter(code=code).values_list("pk", flat=True).first()

    @classmethod
    def id_of_claim(cls, digest: str, user_id: UUID) -> UUID | None:
        entries = Entrant.objects.filter(Q(user=None) | Q(user=user_id), claim_digest=digest)
        return entries.values_list("tournament", flat=True).first()

    @classmethod
    def at_stake_for(cls, user_id: UUID) -> Collection[UUID]:
        own = Tournament.objects.filter(organiser=user_id).values_list("pk", flat=True)
        entered = Entrant.objects.filter(user=user_id).values_list("tournament", flat=True)
        return {*own, *entered}

    @classmethod
    def name_if_it_counts(cls, match: OuterRef) -> Subquery:
        tables = Table.objects.filter(match=match, is_cancelled=False)
        tables = tables.exclude(match__status__in=WITHOUT_RESULT)
        return Subquery(tables.values("round__tournament__name"))

    @classmethod
    def read(cls, ids: Collection[UUID], user_ids: Collection[UUID]) -> list[Self]:
        roles: dict[UUID, dict[UUID, str]] = defaultdict(dict)
        counts: dict[UUID, Counter[str]] = defaultdict(Counter)
        banned = defaultdict(set)
        entrants = Entrant.objects.filter(tournament__in=ids)
        for tournament_id, count in entrants.values_list("tournament").annotate(Count("pk")):
            counts[tournament_id]["player"] = count
        for entrant in entrants.filter(user__in=user_ids):
            assert entrant.user_id
            role = _WITHDRAWN if entrant.withdrawn else "player"
            roles[entrant.tournament_id][entrant.user_id] = role
        for attendee in Attendee.objects.filter(tournament__in=ids):
            roles[attendee.tournament_id][attendee.user_id] = attendee.role
            counts[attendee.tournament_id][attendee.role] += 1
        for ban in TournamentBan.objects.filter(tournament__in=ids, user__in=user_ids):
            banned[ban.tournament_id].add(ban.user_id)
        found = list(Tournament.objects.filter(pk__in=ids))
        so_far = progress.of_all(found)
        return [
            cls(one, so_far[one.pk].status, roles[one.pk], counts[one.pk], banned[one.pk])
            for one in found
        ]

    @classmethod
    @contextmanager
    def locked(cls, id: UUID, caller: User, other_id: UUID | None = None) -> Iterator[Self]:
        with locking.locked(id):
            [venue] = cls.read([id], [caller.pk, other_id or caller.pk])
            yield venue

    def roles_of(self, user_id: UUID) -> set[str]:
        own = {self._roles[user_id]} if user_id in self._roles else set()
        return own | ({_ORGANISER} if user_id == self.tournament.organiser_id else set())

    def require_host(self, user: User) -> None:
        if not self.roles_of(user.pk):
            raise Problem(NOT_FOUND)
        locking.require_organiser(self.tournament, user)

    def require_open(self) -> None:
        if self.summary.status == "finished":
            raise Problem(TOURNAMENT_OVER)

    def require_can_take(self, user_id: UUID, role: str) -> None:
        held = self._roles.get(user_id)
        if held not in (None, "spectator") and (held, role) != (_WITHDRAWN, "player"):
            raise Problem(joining.HAS_A_ROLE, role="player" if held == _WITHDRAWN else held)

    def require_not_banned(self, user_id: UUID) -> None:
        if user_id in self._banned:
            raise Problem(joining.REMOVED)

    def require_vacancy(self, role: str) -> None:
        limits.require_room_among(self._counts[role], role)

    def lift_ban(self, user_id: UUID) -> None:
        self.tournament.bans.filter(user=user_id).delete()

    def admit(self, user: User, role: Role, entry: Entry) -> None:
        given: Any = role
        self.lift_ban(user.pk)
        joining.admit(self.tournament, user, given)


VENUES["tournament"] = TournamentVenue
