"""Who hosts a party: handing over, and taking over from a host who is away."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

from accounts.models import User
from apikit import clock
from apikit.db import OUTAGE
from apikit.jobs.job import claim
from apikit.problems import Problem, Reason
from games.lobby import roster
from games.lobby.hosting import HOST_AWAY
from games.models import Member
from games.referee import presence
from games.referee.snapshot import read
from notices.presence import is_listening
from parties import carrying, limits, members
from parties.locking import locked, require_open
from parties.models import Party, PartyMember

NOT_A_PLAYER = Reason(403, "forbidden", "Only a player can become the party's host.")
HOST_PRESENT = Reason(
    409, "host_present", "The host has not been away for {seconds} seconds. Ask the host."
)

_SUCCESSION = ("player", "table", "referee", "spectator")


def take_host(party_id: UUID, user: User) -> Party:
    with locked(party_id) as party:
        member, host = members.require_member(party, user), members.host_of(party)
        require_open(party)
        if member.is_host:
            return party
        if member.role != "player":
            raise Problem(NOT_A_PLAYER)
        if host and not _is_away(party, host):
            raise Problem(HOST_PRESENT, seconds=HOST_AWAY.seconds)
        hand_to(party, member)
    return party


def hand_over(party_id: UUID, host: User, user_id: UUID) -> Party:
    """A repeat finds it done, and is not refused."""
    with locked(party_id) as party:
        members.require_member(party, host)
        require_open(party)
        member = members.active(party).filter(user=user_id).first()
        if member and member.is_host:
            return party
        members.require_host(party, host)
        if member is None:
            raise Problem(members.NOT_IN_PARTY)
        if member.role != "player":
            raise Problem(NOT_A_PLAYER)
        limits.count_join(party, host.pk)
        hand_to(party, member)
    return party


def hand_to(party: Party, member: PartyMember) -> None:
    members.set_host(party, member)
    carrying.make_host(party, member)


def relieve_spectator(party: Party, arrival: PartyMember) -> None:
    """A spectator, such as a TV, that was left as the host gives way to the next player to come."""
    host = members.host_of(party) if arrival.role == "player" else None
    if host and host.role == "spectator" and host.user_id != party.creator_id:
        hand_to(party, arrival)


def successor(party: Party) -> PartyMember | None:
    """The open match's choice; or else a player, one who plays first; or else anyone."""
    in_match = None
    if party.match_id and not (seen := read(party.match_id)).match.has_ended:
        in_match = roster.next_host(seen)
    return min(
        members.active(party),
        key=lambda one: (_SUCCESSION.index(one.role), one.user_id != in_match, one.sits_out),
        default=None,
    )


def note_request(member: PartyMember) -> None:
    """Only the host's requests are written down, and never at the cost of a wait or an error."""
    now = clock.now()
    if member.is_host and now - member.seen_at >= presence.PRECISION:
        with suppress(*OUTAGE), transaction.atomic():
            free = claim(PartyMember.objects.filter(pk=member.pk)).values("pk")
            PartyMember.objects.filter(pk__in=free).update(seen_at=now)


def _is_away(party: Party, host: PartyMember) -> bool:
    if not host.user.is_active:
        return True
    now = clock.now()
    in_match = Member.objects.filter(match=party.match_id, user=host.user_id).first()
    return (
        host.seen_at <= now - HOST_AWAY
        and (in_match is None or in_match.is_away(HOST_AWAY, now))
        and not is_listening(host.user_id, within=HOST_AWAY)
    )
