"""Takes a user out of one match, which stays whole and can still be replayed.

A long match takes several steps. The first frees the seat, so that no later event names the user.
"""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import DELETED_NAME, User
from apikit.typed_text import name_numbers
from games import lobby, referee
from games.lobby import roster
from games.models import Event, Match, Member, Seat, SeatClaim
from games.models.match import OPEN
from games.referee import snapshot
from games.referee.sitting import Sitting
from games.shapes import RosterChanged
from privacy import answers, rosters, texts
from privacy.models import Departure, Rewrite
from privacy.redaction import forgetting
from privacy.rosters import Person
from scoring.ratings import backlog

EVENTS_AT_ONCE = 100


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
        Rewrite.objects.filter(user=user).values_list("match", flat=True),
    ):
        if match_ids := list(found[:most]):
            return match_ids
    return []


def anonymise(match_id: UUID, user: User) -> None:
    """One step. The match stays in `naming` until the last."""
    unfinished = Rewrite.objects.filter(user=user, match=match_id)
    # Notes go first, as their authors are known only from the events that are rewritten below.
    judged = Match.objects.filter(pk=match_id).exclude(judge="server").first()
    if judged and not unfinished.exists():
        texts.erase_notes(Person(str(user.pk), ()), judged, texts.events_of(judged))
    with transaction.atomic():
        held = referee.lock_all([match_id], [user.pk], wait=True).get(match_id)
        seen, rewrite = held.snapshot if held else None, unfinished.first()
        if not (seen and (rewrite or _names(seen, user))):
            return  # A concurrent run of this step has done it.
        if seen.member(user.pk) and not seen.match.has_ended:
            lobby.leave(match_id, user)
        with referee.locked(match_id, user.pk, refuses_first=True) as sitting:
            disputes = _rewrite_records(sitting, user, rewrite)
            claims = _vacate(sitting, user)
        Departure.objects.filter(user=user, match=match_id).delete()
        answers.note_change(user, sitting.match.created_at, claims, disputes)
    # A rematch request reads this match unlocked, and stores its answer under the previous match's
    # lock. Taking that lock waits for the answer, so that the search finds it.
    for earlier in Match.objects.filter(rematch=match_id).values_list("pk", flat=True):
        referee.catch_up(earlier)
    if not unfinished.exists():
        forgetting.settle(match_id)


def _names(seen: snapshot.Snapshot, user: User) -> bool:
    return (
        bool(seen.member(user.pk) or seen.seat_of(user.pk))
        or seen.match.host_id == user.pk
        or Departure.objects.filter(user=user, match=seen.match).exists()
    )


def _rewrite_records(
    sitting: Sitting, user: User, rewrite: Rewrite | None
) -> list[tuple[str, datetime]]:
    """The latest events that are still to do. Going back, one first meets a seat with its user."""
    match = sitting.match
    # A request that began before the deactivation may have added events since the first step.
    is_first = rewrite is None or _names(sitting.snapshot, user)
    rewrite = rewrite or Rewrite(user=user, match=match)
    if is_first:
        rewrite.before_seq = match.seq + 1
        rewrite.names += Departure.objects.filter(user=user, match=match).values_list(
            "name", flat=True
        )
        if member := sitting.snapshot.member(user.pk):
            rewrite.names.append(member.name)
    earlier, events = texts.last_events(match, rewrite.before_seq, EVENTS_AT_ONCE)
    changes = [event for event in earlier + events if event.type == RosterChanged.event_type]
    payloads = [event.public for event in changes]
    seat_ids = {*rewrite.seat_ids, *Person.among(payloads, user.pk).seat_ids}
    person = Person(str(user.pk), seat_ids, str(rewrite.stand_in_id))
    was_table, disputes = "table" in map(person.role_in, payloads), []
    if is_first:
        texts.erase_notes(person, match, earlier + events)  # Those written since the search.
        if match.judge != "server":
            texts.erase_referee_statements(user.pk, match)
            match.accusations.filter(judge=user).update(judge=None, note="")
    if is_first or was_table:
        disputes = texts.erase_sides(person, match, was_table)

    listed = rosters.names_of(person, payloads)
    names = {*rewrite.names, *listed}
    # Not a spectator's, or anyone could take any word out of a match's texts.
    if listed and (is_first or names != {*rewrite.names} or not rewrite.seat_ids):
        forgetting.remember(sitting.snapshot, user, names)
    done = zip(changes, rosters.anonymised(payloads, person, names), strict=True)
    for event, anonymous in list(done)[len(earlier) :]:
        if anonymous != event.public:
            Event.objects.filter(pk=event.pk).update(public=anonymous)
    if earlier:
        rewrite.before_seq, rewrite.seat_ids, rewrite.names = events[0].seq, [*seat_ids], [*names]
        rewrite.save()
    elif rewrite.pk:
        rewrite.delete()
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
    _renumber(sitting.snapshot.seats, erased=seat)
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


def _renumber(seats: list[Seat], erased: Seat | None) -> None:
    """Namesakes close up, as a `Sara (2)` would give the erased name away."""
    order = sorted(seats, key=lambda seat: (seat is erased, seat.name_number))
    for seat, number in zip(order, name_numbers(seat.name for seat in order), strict=True):
        if seat.name_number != number:
            seat.name_number = number
            seat.save(update_fields=["name_number"])
