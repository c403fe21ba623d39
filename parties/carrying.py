"""Keeps the people of a party's open match in step with the party's members."""

from uuid import UUID

from apikit.jobs.job import claim
from games import lobby, referee
from games.engine.disclosure import Role
from games.lobby import roster
from games.models import Ban, Member, Seat
from games.referee.sitting import Sitting
from parties import members
from parties.models import Party, PartyMember


def bring_in(party: Party, member: PartyMember, *, asks_for_it: bool) -> None:
    """Whoever `asks_for_it` is ready in a lobby, and takes their seat back in play."""
    if party.match_id is None:
        return
    with referee.locked(party.match_id, member.user_id) as sitting:
        match, inside = sitting.match, sitting.snapshot.member(member.user_id)
        if match.has_ended:
            if inside and not inside.stays:
                inside.stays = True
                inside.save(update_fields=["stays"])
            return
        role = _role_in(sitting, member)
        is_official = role in ("table", "referee")
        if inside is None or (inside.role == "spectator" and is_official):
            roster.admit(sitting, member.user, role if is_official else "spectator")
        if match.status == "lobby":
            _change_part(sitting, member, role, asks_for_it)
    if asks_for_it and inside:
        lobby.join(member.user, match.code, roster.Entry())


def turn_out(party: Party, user_id: UUID, *, block: bool) -> None:
    """A player keeps the seat of a match in play, or a host could get rid of an opponent."""
    if party.match_id is None:
        return
    with referee.locked(party.match_id) as sitting:
        if block:
            Ban.objects.get_or_create(match=sitting.match, user_id=user_id)
        inside, seat = sitting.snapshot.load_member(user_id), sitting.snapshot.seat_of(user_id)
        if inside and (sitting.match.status == "lobby" or not (seat or sitting.match.has_ended)):
            roster.require_no_case_for(sitting, inside.role)
            roster.dismiss(sitting, inside, "removed")


def make_host(party: Party, member: PartyMember) -> None:
    if party.match_id is None:
        return
    with referee.locked(party.match_id) as sitting:
        if sitting.match.has_ended or sitting.match.host_id == member.user_id:
            return
        if sitting.snapshot.load_member(member.user_id) is None:
            roster.enrol(sitting, member.user, "spectator", has_come=False)
        inside = sitting.snapshot.member(member.user_id)
        assert inside
        sitting.match.host_id = member.user_id
        roster.announce(sitting, "changed", _who(sitting, inside), inside.role, always=True)


def fill_vacancies(party: Party, sitting: Sitting) -> None:
    """A lobby's free seats go to the players who wait, and a box without a table gets one."""
    snapshot, match = sitting.snapshot, sitting.match
    if _has_free_seat(sitting):
        watching = match.members.filter(role="spectator").values("user")
        for member in members.active(party).filter(role="player", user__in=watching):
            if member.wants_a_seat and _has_free_seat(sitting) and _claim(sitting, member.user_id):
                _seat(sitting, member, is_ready=False)
    if match.cards == "physical" and not snapshot.table_users:
        seated = [seat.user_id for seat in snapshot.seats if seat.left_at is None]
        able = members.active(party).filter(user__in=[one for one in seated if one])
        for member in sorted(able, key=lambda one: (not one.is_host, seated.index(one.user_id))):
            if inside := _claim(sitting, member.user_id):
                inside.role = "table"
                inside.save(update_fields=["role"])
                roster.tell_change(sitting, "changed", _who(sitting, inside), "table")
                return


def _role_in(sitting: Sitting, member: PartyMember) -> Role:
    has_place = sitting.snapshot.seat_of(member.user_id) or _has_free_seat(sitting)
    if member.role == "player" and not (member.wants_a_seat and has_place):
        return "spectator"
    return member.role  # type: ignore[return-value]


def _change_part(sitting: Sitting, member: PartyMember, role: Role, is_ready: bool) -> None:
    """In a lobby. Whoever keeps the score goes on doing so, seated or not."""
    inside, seat = sitting.snapshot.member(member.user_id), sitting.snapshot.seat_of(member.user_id)
    assert inside
    before = inside.role
    if role != before and (sitting.match.cards, before) != ("physical", "table"):
        inside.role = role
        inside.save(update_fields=["role"])
    if role == "player" and not seat:
        _seat(sitting, member, is_ready)
    elif seat and role != "player":
        roster.drop_seat(sitting, seat)
        roster.announce(sitting, "left", seat, "player")
    elif inside.role != before:
        roster.announce(sitting, "changed", _who(sitting, inside), inside.role, always=True)


def _seat(sitting: Sitting, member: PartyMember, is_ready: bool) -> None:
    inside = sitting.snapshot.member(member.user_id)
    assert inside
    seat = roster.add_seat(sitting, inside.name, user=member.user, ready=is_ready)
    roster.enrol(sitting, member.user, "player", has_come=is_ready or bool(inside.seen_at))
    roster.announce(sitting, "joined", seat, "player")


def _who(sitting: Sitting, inside: Member) -> Seat | str:
    return sitting.snapshot.seat_of(inside.user_id) or inside.name


def _has_free_seat(sitting: Sitting) -> bool:
    snapshot = sitting.snapshot
    return sitting.match.status == "lobby" and len(snapshot.seats) < snapshot.game.max_players


def _claim(sitting: Sitting, user_id: UUID) -> Member | None:
    """Leases lock members in order, so waiting for a second member's row could deadlock."""
    is_free = claim(sitting.match.members.filter(user=user_id)).values_list("pk").first()
    return sitting.snapshot.load_member(user_id) if is_free else None
