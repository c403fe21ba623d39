"""Takes a user out of one match, which stays whole and can still be replayed."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import DELETED_NAME, User
from games import lobby, referee
from games.lobby import roster
from games.models import Event, Match, Member, Seat, SeatClaim
from games.models.match import OPEN
from games.referee import snapshot
from games.referee.sitting import Sitting
from games.shapes import RosterChanged
from privacy import answers, rosters, texts
from privacy.models import Departure
from privacy.rosters import Person
from scoring.ratings import backlog


def naming(user: User, most: int) -> list[UUID]:
    """Some of the matches that still refer to the user, the open ones first."""
    members = Member.objects.filter(user=user).order_by("joined_at")
    # A concurrent change only moves a match down this list, so none is missed.
    for found in (
        members.filter(match__status__in=OPEN).values_list("match", flat=True),
        members.values_list("match", flat=True),
        Departure.objects.filter(user=user).values_list("match", flat=True),
        Seat.objects.filter(user=user).values_list("match", flat=True),
        Match.objects.filter(host=user).values_list("pk", flat=True),
    ):
        if match_ids := list(found[:most]):
            return match_ids
    return []


def anonymise(match_id: UUID, user: User) -> None:
    with transaction.atomic():
        held = referee.lock_all([match_id], [user.pk], wait=True).get(match_id)
        seen = held.snapshot if held else None
        if not (seen and _names(seen, user)):
            return  # A concurrent run of this step has done it.
        if seen.member(user.pk) and not seen.match.has_ended:
            lobby.leave(match_id, user)
        with referee.locked(match_id, user.pk, refuses_first=True) as sitting:
            disputes = _rewrite_records(sitting, user)
            claims = _vacate(sitting, user)
        Departure.objects.filter(user=user, match=match_id).delete()
        answers.note_match(user, sitting.match, claims, disputes)
    # A rematch request reads this match unlocked, and stores its answer under the previous match's
    # lock. Taking that lock waits for the answer, so that the search finds it.
    for earlier in Match.objects.filter(rematch=match_id).values_list("pk", flat=True):
        referee.catch_up(earlier)


def _names(seen: snapshot.Snapshot, user: User) -> bool:
    return (
        bool(seen.member(user.pk) or seen.seat_of(user.pk))
        or seen.match.host_id == user.pk
        or Departure.objects.filter(user=user, match=seen.match).exists()
    )


def _rewrite_records(sitting: Sitting, user: User) -> list[tuple[str, datetime]]:
    match = sitting.match
    events = texts.events_of(match)
    changes = [event for event in events if event.type == RosterChanged.event_type]
    payloads = [event.public for event in changes]
    person = Person.among(payloads, user.pk)
    texts.erase_notes(person, match, events)
    disputes = texts.erase_sides(person, match, "table" in map(person.role_in, payloads))

    names = set(Departure.objects.filter(user=user, match=match).values_list("name", flat=True))
    if member := sitting.snapshot.member(user.pk):
        names.add(member.name)
    for event, anonymous in zip(changes, rosters.anonymised(payloads, person, names), strict=True):
        if anonymous != event.public:
            Event.objects.filter(pk=event.pk).update(public=anonymous)
    if match.judge != "server":
        match.accusations.filter(judge=user).update(judge=None)
    return disputes


def _vacate(sitting: Sitting, user: User) -> list[tuple[str, datetime]]:
    """Returns the seat and the time of its claim, if it was claimed."""
    match, claims = sitting.match, []
    if seat := sitting.snapshot.seat_of(user.pk):
        seat.user, seat.name, seat.age = None, DELETED_NAME, None
        seat.save(update_fields=["user", "name", "age"])
        if match.cards == "physical" and (claim := SeatClaim.objects.filter(seat=seat).first()):
            claims.append((str(seat.pk), claim.used_at or claim.created_at))
            claim.delete()
        backlog.rate_again(Match.objects.filter(pk=match.pk))
    member = sitting.snapshot.member(user.pk)
    if member and not match.has_ended:
        member.name = DELETED_NAME
        roster.dismiss(sitting, member, "changed")
    elif member:
        sitting.snapshot.members.remove(member)
        Member.objects.filter(pk=member.pk).delete()
    if match.host_id == user.pk:
        match.host_id = roster.next_host(sitting.snapshot)
    sitting.touch()  # So that whoever exports by `updated_since` gets the match again.
    return claims
