"""Which matches an export holds, and which user reads it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Q, QuerySet
from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator

from accounts.models import User
from apikit.languages import phrase
from apikit.problems import InvalidValue
from apikit.shapes import OneLine, Query
from apikit.typed_dates import read_period
from games.models import Match, Member, Seat, Status
from games.shapes.unions import GameName

BEFORE_SINCE = phrase("This lies before `since`. Swap the two.")

From = Annotated[
    datetime, PlainValidator(lambda text: read_period(text).first, json_schema_input_type=str)
]
Through = Annotated[
    datetime, PlainValidator(lambda text: read_period(text).last, json_schema_input_type=str)
]
AnyCase = BeforeValidator(str.lower)


class Filters(Query):
    game: Annotated[GameName, AnyCase] | None = None
    status: Annotated[Status, AnyCase] | None = None
    since: From | None = None
    """Matches that started on or after this day (`2026-01-31`) or time. UTC unless stated."""
    until: Through | None = None
    """Matches that started on or before this day or time. A plain day counts to its end."""
    updated_since: From | None = None
    """Matches that changed on or after this day or time. Take it from `Next-Updated-Since`."""
    player: Annotated[str, Field(max_length=100), OneLine] | None = None
    """Matches in which this player has a seat: a user's id, or a name at the table."""

    @field_validator("until")
    @classmethod
    def _follows_since(cls, until: datetime | None, info: ValidationInfo) -> datetime | None:
        if until and (since := info.data.get("since")) and until < since:
            raise InvalidValue(BEFORE_SINCE)
        return until


@dataclass(frozen=True)
class Selection:
    reader: UUID | None
    """The user who asks; None for the command."""
    everything: bool
    """Also the matches that the reader is not in. The caller has checked the permission."""
    filters: Filters = field(default_factory=Filters)
    among: QuerySet[Match] | None = None

    def lookups(self) -> list[tuple[str, Any]]:
        """Conditions on a match, all of which must hold."""
        filters = self.filters
        wanted = [
            ("game", filters.game),
            ("status", filters.status),
            ("started_at__gte", filters.since),
            ("started_at__lte", filters.until),
            ("updated_at__gte", filters.updated_since),
        ]
        lookups: list[tuple[str, Any]] = [pair for pair in wanted if pair[1] is not None]
        if not self.everything:
            lookups.append(("id__in", Member.objects.filter(user=self.reader).values("match")))
        if filters.player:
            seats = Seat.objects.filter(self._is_player(filters.player))
            lookups.append(("id__in", seats.values("match")))
        if self.among is not None:
            lookups.append(("id__in", self.among.order_by().values("id")))
        return lookups

    def _is_player(self, player: str) -> Q:
        try:
            return Q(user=UUID(player))
        except ValueError:
            account = User.objects.with_username(player)
            by_username = Q(user__in=[account.pk] if account else [])
            if not self.everything:  # Players are not told each other's usernames.
                by_username &= Q(user=self.reader)
            return Q(name__iexact=player) | by_username
