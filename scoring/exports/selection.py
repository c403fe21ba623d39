"""Which matches an export holds, and which user reads it."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator

from apikit.languages import phrase
from apikit.problems import InvalidValue
from apikit.shapes import Id, OneLine, Query
from apikit.typed_dates import read_period
from games.models import Match, Member, Status
from games.shapes.unions import GameName
from scoring.exports.players import seats_of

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
    """Matches in which this player has a seat: a user's id, or a name however it is typed."""
    rated: bool | None = None
    """Only rated matches (`true`), or only unrated ones (`false`)."""
    match_id: Id | None = None
    """Only this match: its `id`, not its code."""
    party_id: Id | None = None
    """Matches that this party opened: its `id`, not its code."""
    tournament_id: Id | None = None
    """Matches that this tournament opened: its `id`, not its code."""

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

    @property
    def limited_to(self) -> UUID | None:
        """The reader, unless they may export everything."""
        return None if self.everything else self.reader

    def conditions(self, to_match: str = "", stamps: QuerySet[Any] | None = None) -> Q:
        """On rows whose match is behind this prefix. For `stamps`, see `Table`."""
        found = Q(*((to_match + name, value) for name, value in self._lookups))
        if since := self.filters.updated_since:
            changed = Q((f"{to_match}updated_at__gte", since))
            if stamps is not None:
                stamped = stamps.filter(match=OuterRef(f"{to_match}id"), at__gte=since)
                changed |= Q(Exists(stamped))
            if self.limited_to:  # A spectator's joining does not change the match.
                joined = Member.objects.filter(user=self.reader, joined_at__gte=since)
                changed |= Q((f"{to_match}id__in", joined.values("match")))
            found &= changed
        return found

    @cached_property
    def _lookups(self) -> list[tuple[str, Any]]:
        filters = self.filters
        wanted = [
            ("id", filters.match_id),
            ("game", filters.game),
            ("status", filters.status),
            ("rated", filters.rated),
            ("party_id", filters.party_id),
            ("tournament_id", filters.tournament_id),
            ("started_at__gte", filters.since),
            ("started_at__lte", filters.until),
        ]
        lookups: list[tuple[str, Any]] = [pair for pair in wanted if pair[1] is not None]
        if not self.everything:
            lookups.append(("id__in", Member.objects.filter(user=self.reader).values("match")))
        if filters.player:
            lookups.append(("id__in", seats_of(filters.player, self.limited_to).values("match")))
        if self.among is not None:
            lookups.append(("id__in", self.among.order_by().values("id")))
        return lookups
