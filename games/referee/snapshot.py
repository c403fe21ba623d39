"""A match with its people, as read at one time, and the bridge from its rows to its rules."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property  # Python 3.11's takes a lock.
from pydantic_core import from_json, to_json

from apikit import clock
from apikit.db.compiled import Compiled, Select, fetch
from apikit.problems import NOT_FOUND, Problem
from apikit.shapes import Json
from games import shapes
from games.catalog import GAMES
from games.engine.chance import Chance
from games.engine.disclosure import Viewer
from games.engine.driver import Driver, Position
from games.engine.protocol import Game, Options, Rules, Setup
from games.models import Match, Member, Seat
from games.referee import formats, presence

Row = TypeVar("Row", Member, Seat)


@dataclass
class Snapshot:
    match: Match
    seats: list[Seat]
    """In order."""
    members: list[Member]
    """All but the spectators, of whom it holds only the reader and those connected."""

    @property
    def game(self) -> Game:
        return GAMES[self.match.game]

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.game.rules[self.match.cards]  # type: ignore[index]

    @cached_property
    def options(self) -> Options:
        return _options(self.game.options, to_json(self.match.options))

    @cached_property
    def driver(self) -> Driver:
        """Only for a match whose seats are final."""
        match = self.match
        chance = Chance.of(match.seed, (seat.entropy for seat in self.seats))
        judge: Any = match.judge
        return Driver(
            self.rules, Setup(len(self.seats), self.options, judge, chance, match.youngest)
        )

    @cached_property
    def position(self) -> Position | None:
        """None before the start."""
        match = self.match
        if match.state is None:
            return None
        return Position(
            formats.load_state(self.rules, match.state, match.state_format), match.paused_at
        )

    @property
    def is_readable(self) -> bool:
        """False if it is damaged, or from a later release. Lists leave such a match out."""
        try:
            return bool(self.options and (self.position or self.match.state is None))
        except (formats.NewerFormat, LookupError, ValueError):
            return False

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    @property
    def takes_bots(self) -> bool:
        return self.game.bot is not None and self.match.cards == "virtual"

    @property
    def table_users(self) -> list[UUID]:
        return [member.user_id for member in self.members if member.role == "table"]

    def member(self, user_id: UUID) -> Member | None:
        return _of_user(self.members, user_id)

    def load_member(self, user_id: UUID) -> Member | None:
        """Also finds a spectator who is not connected, whom `members` lacks until then."""
        if self.member(user_id) is None:
            self.members += self.match.members.filter(user=user_id)
        return self.member(user_id)

    def seat_of(self, user_id: UUID) -> Seat | None:
        return _of_user(self.seats, user_id)

    def viewer(self, user_id: UUID) -> Viewer:
        """To anyone who is not in it, a match does not exist."""
        member, seat = self.member(user_id), self.seat_of(user_id)
        if member is None:
            raise Problem(NOT_FOUND)
        role: Any = member.role
        return Viewer(role, seat.number if seat else None)

    def is_ready(self, seat: Seat, now: datetime | None = None) -> bool:
        """With `now`, whoever is gone from the lobby is not. Only the start tells that."""
        member = now and self.match.status == "lobby" and seat.user_id and self.member(seat.user_id)
        return seat.ready and not (now and member and member.is_gone_from_lobby(now))

    def unrated_because(self, now: datetime | None = None) -> list[shapes.Unrated]:
        """In a lobby, what a start would give. Nothing that happens later unrates a match."""
        match, seats = self.match, self.seats
        if match.rated and match.status != "lobby":
            return []
        causes: dict[shapes.Unrated, bool] = {
            "bots": any(seat.is_added_bot for seat in seats),
            "fixed_chance": self.options.fixes_chance,
            "physical_cards": match.cards == "physical",
            "judge": match.judge != "server",
            "short_timers": not self.options.give_a_chance(len(seats)),
            "not_ready": not all(self.is_ready(seat, now) for seat in seats),
        }
        return [cause for cause, holds in causes.items() if holds]

    def shown_seats(self, now: datetime | None = None) -> list[shapes.Seat]:
        return [shapes.Seat.model_validate(fields) for fields in self.seat_fields(now)]

    def seat_fields(self, now: datetime | None) -> list[Json]:
        host_id = self.match.host_id
        host = host_id and self.seat_of(host_id)
        return [
            {
                "id": seat.id,
                "seat": seat.number,
                "name": seat.name,
                "display_name": seat.display_name,
                "user_id": seat.user_id,
                "is_host": seat is host,
                "left": seat.left_at is not None,
                "bot": seat.bot,
                "ready": self.is_ready(seat, now),
                "entropy": seat.entropy,
            }
            for seat in self.seats
        ]

    def shown_officials(self) -> list[shapes.Official]:
        return [
            shapes.Official(
                user_id=member.user_id,
                role=member.role,
                name=member.name,
                is_host=member.user_id == self.match.host_id,
            )
            for member in self.members
            if member.role in ("table", "referee")
        ]


@lru_cache(maxsize=1024)  # Most matches share theirs with many others.
def _options(shape: type[Options], stored: bytes) -> Options:
    return shape.model_validate(from_json(stored))


def _of_user(rows: list[Row], user_id: UUID) -> Row | None:
    """Runs many times a move, so it avoids the field's descriptor and UUID's comparison."""
    wanted = user_id.int
    for row in rows:
        if (own := row.__dict__["user_id"]) and own.int == wanted:
            return row
    return None


@Compiled
def _seats(match_ids: list[UUID], /) -> QuerySet[Seat]:
    return Seat.objects.filter(match__in=match_ids)


@Compiled
def _members(match_ids: list[UUID], readers: list[UUID], now: datetime, /) -> QuerySet[Member]:
    of_interest = ~Q(role="spectator") | Q(user__in=readers) | Q(connected_until__gt=now)
    return Member.objects.filter(of_interest, match__in=match_ids)


@Compiled
def _matches(match_ids: list[UUID], /) -> QuerySet[Match]:
    return Match.objects.filter(pk__in=match_ids)


def snapshots(matches: list[Match], *readers: UUID) -> list[Snapshot]:
    if not matches:
        return []
    return _assemble(matches, *fetch(*_people([match.pk for match in matches], list(readers))))


def read_all(
    match_ids: list[UUID], readers: list[UUID], *also: Select
) -> tuple[list[Snapshot], list[list[Any]]]:
    """Also returns the rows of `also`, which are read with the matches or after them."""
    matches, seats, members, *others = fetch(
        _matches.select(match_ids), *_people(match_ids, readers), *also
    )
    return _assemble(matches, seats, members), others


def read(match_id: UUID, *readers: UUID) -> Snapshot:
    found, _ = read_all([UUID(str(match_id))], list(readers))
    if not found:
        raise Problem(NOT_FOUND)
    for user_id in readers:
        presence.note(found[0].member(user_id))
    return found[0]


def _people(match_ids: list[UUID], readers: list[UUID]) -> tuple[Select, Select]:
    return _seats.select(match_ids), _members.select(match_ids, readers, clock.now())


def _assemble(matches: list[Match], seats: list[Seat], members: list[Member]) -> list[Snapshot]:
    by_id = {match.id: Snapshot(match, [], []) for match in matches}
    for seat in sorted(seats, key=attrgetter("number")):
        if found := by_id.get(seat.match_id):  # On SQLite, not one that was made meanwhile.
            found.seats.append(seat)
    for member in sorted(members, key=attrgetter("id")):
        if found := by_id.get(member.match_id):
            found.members.append(member)
    return list(by_id.values())
