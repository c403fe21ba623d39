"""Putting people into a locked match and taking them out."""

from dataclasses import dataclass
from typing import Any

from accounts.models import User
from apikit.problems import Problem, Reason
from games import shapes
from games.engine.disclosure import Role
from games.lobby import limits
from games.models import Member, Seat
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot

MATCH_FULL = Reason(
    409, "match_full", "All seats are taken. You can still join with the role `spectator`."
)
ALREADY_STARTED = Reason(409, "already_started", "This match has started. Fetch it to play on.")
ALREADY_ENDED = Reason(409, "already_started", "This match has ended. Create or join another.")
TOO_LATE_TO_PLAY = Reason(
    409,
    "already_started",
    "This match has left its lobby. You can still join with the role `spectator`.",
)
ROLE_TAKEN = Reason(
    409, "role_taken", "This match has a referee. Ask the host to remove that one first."
)
REMOVED = Reason(403, "removed", "The host has removed you from this match. Join another.")
NOT_THE_HOST = Reason(403, "forbidden", "Only the host may do this. Ask the host.")


@dataclass(frozen=True)
class Entry:
    """What someone asks for on coming to a match."""

    role: Role | None = None
    age: int | None = None
    entropy: str | None = None


def require_host(snapshot: Snapshot, user: User) -> None:
    snapshot.viewer(user.pk)
    if snapshot.match.host_id != user.pk:
        raise Problem(NOT_THE_HOST)


def require_lobby(sitting: Sitting, if_in_play: Reason = ALREADY_STARTED) -> None:
    if sitting.match.status != "lobby":
        raise Problem(ALREADY_ENDED if sitting.match.has_ended else if_in_play)


def require_not_banned(sitting: Sitting, user: User) -> None:
    if sitting.match.bans.filter(user=user).exists():
        raise Problem(REMOVED)


def require_room(sitting: Sitting, user: User) -> None:
    if not (sitting.match.has_ended or sitting.snapshot.member(user.pk)):
        limits.require_room(user.pk)


def admit(sitting: Sitting, user: User, role: Role, entry: Entry | None = None) -> None:
    """Give a role to a user who has none, or who is a spectator."""
    snapshot, entry = sitting.snapshot, entry or Entry()
    if role == "referee" and any(member.role == role for member in snapshot.members):
        raise Problem(ROLE_TAKEN)
    require_room(sitting, user)
    if role == "player":
        add_seat(sitting, user.name, user=user, age=entry.age, entropy=entry.entropy or "")
    enrol(sitting, user, role)
    announce(sitting, "joined", user.name, role)


def enrol(sitting: Sitting, user: User, role: Role) -> None:
    member = sitting.snapshot.member(user.pk)
    if member is None:
        member = Member(match=sitting.match, user=user, name=user.name, joined_at=sitting.now)
        sitting.snapshot.members.append(member)
    member.role = role
    member.save()


def add_seat(sitting: Sitting, name: str, **columns: Any) -> Seat:
    seats = sitting.snapshot.seats
    require_lobby(sitting, TOO_LATE_TO_PLAY)
    if len(seats) >= sitting.snapshot.game.max_players:
        raise Problem(MATCH_FULL)
    seats.append(Seat.objects.create(match=sitting.match, number=len(seats), name=name, **columns))
    settle_rated(sitting.snapshot)
    return seats[-1]


def drop_seat(sitting: Sitting, seat: Seat) -> None:
    """The later seats close up."""
    require_lobby(sitting)
    seats = sitting.snapshot.seats
    seats.remove(seat)
    seat.delete()
    for later in seats[seat.number :]:
        later.number -= 1
        later.save(update_fields=["number"])
    settle_rated(sitting.snapshot)


def settle_rated(snapshot: Snapshot) -> None:
    """For a lobby only: nothing that happens in play may unrate a match."""
    match = snapshot.match
    match.rated = (
        (match.cards, match.judge) == ("virtual", "server")
        and not snapshot.options.fixes_chance
        and not snapshot.has_bots
    )


def give_back(sitting: Sitting, seat: Seat) -> None:
    """To its player, who had left or for whom a bot stood in."""
    seat.left_at, seat.bot = None, False
    seat.save(update_fields=["left_at", "bot"])
    announce(sitting, "returned", seat.name, "player")


def dismiss(sitting: Sitting, member: Member, change: shapes.RosterChange) -> None:
    """If the host goes, the lowest seat takes over, or else a table or the referee."""
    snapshot, match = sitting.snapshot, sitting.match
    if seat := snapshot.seat_of(member.user_id):
        drop_seat(sitting, seat)
    snapshot.members.remove(member)
    member.delete()
    remaining = [seat.user_id for seat in snapshot.seats if seat.user_id]
    remaining += [official.user_id for official in snapshot.shown_officials()]
    if was_host := match.host_id == member.user_id:
        match.host_id = remaining[0] if remaining else None
    announce(sitting, change, member.name, member.role, always=was_host)
    if not (remaining or match.host_id or match.has_ended):
        sitting.abandon("empty")


def announce(
    sitting: Sitting, change: shapes.RosterChange, name: str, role: Any, always: bool = False
) -> None:
    """Spectators come and go unannounced, and do not keep a match from being abandoned."""
    if role == "spectator" and not always:
        return
    sitting.person_acted()
    tell_change(sitting, change, name, role)


def tell_change(sitting: Sitting, change: shapes.RosterChange, name: str, role: Any) -> None:
    snapshot = sitting.snapshot
    sitting.tell(
        shapes.RosterChanged(
            change=change,
            name=name,
            role=role,
            seats=snapshot.shown_seats(),
            officials=snapshot.shown_officials(),
            has_bots=snapshot.has_bots,
            rated=sitting.match.rated,
        )
    )
