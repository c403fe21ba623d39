"""What a code or an invitation leads into: a match, or what an app above registers."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import ClassVar, Self
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, TextField, Value

from accounts.models import User
from apikit.problems import Reason
from games.engine.disclosure import Role
from games.lobby.roster import Entry
from games.models import Invitation
from games.models.invitations import VenueKind

# Here, as accepting an invitation may meet them.
TOURNAMENT_OVER = Reason(409, "tournament_over", "This tournament is over. Start a new one.")
TOURNAMENT_FULL = Reason(
    409, "tournament_full", "A tournament has room for {limit} in this role. Ask the organiser."
)
ENTRIES_CLOSED = Reason(
    409, "entries_closed", "This tournament takes no more entries. Ask the organiser."
)
TOURNAMENT_REFUSALS = (TOURNAMENT_OVER, TOURNAMENT_FULL, ENTRIES_CLOSED)


@dataclass(frozen=True)
class Summary:
    """What someone who is asked in may know beforehand."""

    status: str
    match_id: UUID | None
    """A party's open match, if it has one."""
    party_id: UUID | None
    game: str | None
    name: str | None = None
    tournament_id: UUID | None = None


class Venue(ABC):
    """One match, party or tournament, as read at one time. Only methods that write may query."""

    kind: ClassVar[VenueKind]

    def __init__(self, id: UUID, summary: Summary) -> None:
        self.id, self.summary = id, summary

    @classmethod
    @abstractmethod
    def id_of(cls, code: str) -> UUID | None:
        """By its own code, in normal form."""

    @classmethod
    def id_of_claim(cls, digest: str, user_id: UUID) -> UUID | None:
        """By the hash of a code that takes over a place, unless another user has used it."""
        return None

    @classmethod
    def at_stake_for(cls, user_id: UUID) -> Collection[UUID]:
        """Those in which every match's result concerns the user, whether they are in it or not."""
        return ()

    @classmethod
    def name_if_it_counts(cls, match: OuterRef) -> Subquery | Value:
        """For a query: the name of the one whose standings count this match, or else null."""
        return Value(None, TextField())

    @classmethod
    @abstractmethod
    def read(cls, ids: Collection[UUID], user_ids: Collection[UUID]) -> list[Self]:
        """In a fixed number of queries. `user_ids` are those who will be asked about."""

    @classmethod
    @abstractmethod
    def locked(
        cls, id: UUID, caller: User, other_id: UUID | None = None
    ) -> AbstractContextManager[Self]:
        """A transaction in which it can't change. `other_id` will be asked about too."""

    @abstractmethod
    def roles_of(self, user_id: UUID) -> set[str]:
        """Empty for whoever is not in it. A table with a seat is a player too."""

    @abstractmethod
    def require_host(self, user: User) -> None: ...

    @abstractmethod
    def require_open(self) -> None: ...

    @abstractmethod
    def require_can_take(self, user_id: UUID, role: str) -> None:
        """Refuse whoever has a role that does not go with this one."""

    @abstractmethod
    def require_not_banned(self, user_id: UUID) -> None: ...

    @abstractmethod
    def require_vacancy(self, role: str) -> None: ...

    @abstractmethod
    def lift_ban(self, user_id: UUID) -> None: ...

    @abstractmethod
    def admit(self, user: User, role: Role, entry: Entry) -> None:
        """On the user's own request, so a seat is ready. The user may have that role already."""

    def require_use_for_referee(self) -> None:
        """Refuse if no accusation could ever come before a referee."""
        return

    @property
    def invitations(self) -> QuerySet[Invitation]:
        return Invitation.objects.filter(**self.column)

    @property
    def column(self) -> dict[str, UUID]:
        """How an invitation points at it."""
        return {f"{self.kind}_id": self.id}


VENUES: dict[VenueKind, type[Venue]] = {}
"""An app adds its own when it is ready."""
