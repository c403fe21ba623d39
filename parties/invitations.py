"""A party, as codes and invitations see it. The rest is in `games.lobby.invitations`."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Self
from uuid import UUID

from accounts.models import User
from apikit.problems import NOT_FOUND, Problem
from games.engine.disclosure import Role
from games.lobby.roster import NOT_THE_HOST, Entry
from games.lobby.venues import VENUES, Summary, Venue
from games.models import Ban
from parties import limits, locking, membership
from parties.models import Party, PartyBan, PartyMember


class PartyVenue(Venue):
    kind = "party"

    def __init__(self, party: Party, members: list[PartyMember], banned: Collection[UUID]) -> None:
        match = party.match
        summary = Summary(
            status="closed" if party.closed_at else "open",
            match_id=match.pk if match and not match.has_ended else None,
            party_id=party.pk,
            game=match.game if match else None,
            name=party.name or None,
        )
        super().__init__(party.pk, summary)
        self.party, self._banned = party, banned
        self._members = {member.user_id: member for member in members}

    @classmethod
    def id_of(cls, code: str) -> UUID | None:
        return Party.objects.filter(code=code).values_list("pk", flat=True).first()

    @classmethod
    def read(cls, ids: Collection[UUID], user_ids: Collection[UUID]) -> list[Self]:
        members, banned = defaultdict(list), defaultdict(set)
        for member in PartyMember.objects.filter(party__in=ids):
            members[member.party_id].append(member)
        for ban in PartyBan.objects.filter(party__in=ids, user__in=user_ids):
            banned[ban.party_id].add(ban.user_id)
        parties = Party.objects.filter(pk__in=ids).select_related("match").defer("match__state")
        return [cls(party, members[party.pk], banned[party.pk]) for party in parties]

    @classmethod
    @contextmanager
    def locked(cls, id: UUID, caller: User, other_id: UUID | None = None) -> Iterator[Self]:
        with locking.locked(id):
            [venue] = cls.read([id], [caller.pk])
            yield venue

    def roles_of(self, user_id: UUID) -> set[str]:
        return {member.role} if (member := self._members.get(user_id)) else set()

    def require_host(self, user: User) -> None:
        if user.pk not in self._members:
            raise Problem(NOT_FOUND)
        if not self._members[user.pk].is_host:
            raise Problem(NOT_THE_HOST)

    def require_open(self) -> None:
        locking.require_open(self.party)

    def require_can_take(self, user_id: UUID, role: str) -> None:
        if (member := self._members.get(user_id)) and member.role != "spectator":
            raise Problem(membership.HAS_A_ROLE, role=member.role)

    def require_not_banned(self, user_id: UUID) -> None:
        if user_id in self._banned:
            raise Problem(membership.REMOVED)

    def require_vacancy(self, role: str) -> None:
        limits.require_room_among(sum(one.role == role for one in self._members.values()), role)

    def lift_ban(self, user_id: UUID) -> None:
        self.party.bans.filter(user=user_id).delete()
        Ban.objects.filter(match=self.party.match_id, user=user_id).delete()

    def admit(self, user: User, role: Role, entry: Entry) -> None:
        if role in self.roles_of(user.pk):
            membership.admit(self.party, user, None)  # So that a repeat does not end sitting out.
        else:
            self.lift_ban(user.pk)
            membership.admit(self.party, user, role)


VENUES["party"] = PartyVenue
