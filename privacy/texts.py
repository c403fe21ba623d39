"""Finds and erases what one person wrote in a match: verdict notes, and sides of disputes."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from pydantic_core import to_json

from accounts.models import MergedGuest
from apikit.db.batches import BATCH, yielding_to_writers
from games.disputes import selectors
from games.disputes.models import Dispute
from games.models import Event, Match, Move, Seat, SeatClaim
from games.shapes import RosterChanged
from games.webhooks.models import Delivery
from privacy.redaction.mentions import DELETED_TEXT
from privacy.redaction.places import NOTE_EVENTS
from privacy.rosters import Person

NOTES_AT_ONCE = 20

Note = tuple[str, str]
"""An accusation's id, and the text."""
Noted = list[tuple[str | None, Event]]
"""The events that have a note, each with the role that a person held then."""


def events_of(match: Match) -> Iterator[Event]:
    """Those that hold a name or a note, in order, with no cursor left open."""
    after = 0
    while batch := list(_with_texts(match).filter(seq__gt=after).order_by("seq")[:BATCH]):
        yield from batch
        after = batch[-1].seq


def last_events(match: Match, before_seq: int, most: int) -> tuple[list[Event], list[Event]]:
    """The roster that stood before them, if there is one, and the events in order."""
    back = _with_texts(match).order_by("-seq")
    events = list(back.filter(seq__lt=before_seq)[:most])[::-1]
    if len(events) < most:
        return [], events
    return list(back.filter(seq__lt=events[0].seq, type=RosterChanged.event_type)[:1]), events


def moves_with_notes_by(person: Person, match: Match, events: Iterable[Event]) -> list[Move]:
    return _moves_by(person, match, _noted(person, events))


def erase_notes(person: Person, match: Match, events: Iterable[Event]) -> None:
    """From a move and its event together, so that the moves still replay to the stored events."""
    noted = _noted(person, events)
    notes = list({_move_note(move) for move in _moves_by(person, match, noted)})
    rows: dict[Note, list[Move | Event]] = {note: [] for note in notes}
    for move in match.moves.filter(action__has_key="note") if notes else ():
        rows.get(_move_note(move), []).append(move)
    for _, event in noted:
        rows.get(_event_note(event), []).append(event)
    for first in range(0, len(notes), NOTES_AT_ONCE):
        with yielding_to_writers(), transaction.atomic():
            Match.objects.select_for_update(no_key=True).only("pk").get(pk=match.pk)
            for note in notes[first : first + NOTES_AT_ONCE]:
                _erase_note(match, note, rows[note])


def _with_texts(match: Match) -> QuerySet[Event]:
    return match.events.filter(type__in=(RosterChanged.event_type, *NOTE_EVENTS))


def _noted(person: Person, events: Iterable[Event]) -> Noted:
    role, noted = None, Noted()
    for event in events:
        if event.type == RosterChanged.event_type:
            role = person.role_in(event.public)
        elif event.public["note"]:
            noted.append((role, event))
    return noted


def _moves_by(person: Person, match: Match, noted: Noted) -> list[Move]:
    """A move records only a role, so a note is attributed to whoever held that role then.

    With two tables it is attributed to both, unless it is on a verdict that records its judge.
    """
    if not (suspected := {(role, _event_note(event)) for role, event in noted if role}):
        return []
    heir = MergedGuest.objects.filter(guest=UUID(person.user_id)).values("account")
    by_others = match.accusations.exclude(
        Q(judge=None) | Q(judge=person.user_id) | Q(judge__in=heir)
    )
    not_own = {(str(pk), note) for pk, note in by_others.values_list("pk", "note")}
    return [
        move
        for move in match.moves.filter(action__has_key="note").order_by("number")
        if (move.role, _move_note(move)) in suspected and _move_note(move) not in not_own
    ]


def _erase_note(match: Match, note: Note, rows: list[Move | Event]) -> None:
    accusation_id, text = note
    match.accusations.filter(pk=accusation_id, note=text).update(note="")
    for row in rows:
        if isinstance(row, Event):
            _erase_deliveries(row)
            Event.objects.filter(pk=row.pk).update(public=row.public | {"note": ""})
        elif row.action:
            Move.objects.filter(pk=row.pk).update(action=row.action | {"note": ""})


def erase_sides(person: Person, match: Match, was_table: bool) -> list[tuple[str, datetime]]:
    """Returns all the match's disputes, each with the time of its latest text."""

    def wrote_for(seat: Seat, at: datetime) -> bool:
        if str(seat.pk) in person.seat_ids:
            return True
        return was_table and (
            seat.user_id is None or SeatClaim.objects.filter(seat=seat, used_at__gte=at).exists()
        )

    disputes = list(selectors.with_parties().filter(match=match))
    reasons = [one.pk for one in disputes if wrote_for(one.opener, one.opened_at)]
    statements = [
        one.pk for one in disputes if one.answered_at and wrote_for(one.respondent, one.answered_at)
    ]
    Dispute.objects.filter(pk__in=reasons).update(reason=DELETED_TEXT)
    Dispute.objects.filter(pk__in=statements).update(statement=DELETED_TEXT)
    return [
        (str(one.pk), max(filter(None, (one.opened_at, one.answered_at, one.referee_answered_at))))
        for one in disputes
    ]


def erase_referee_statements(user_id: UUID, match: Match) -> None:
    """Call it while the verdicts still name their judge."""
    own = Dispute.objects.filter(accusation__judge=user_id, match=match)
    own.exclude(referee_statement="").update(referee_statement=DELETED_TEXT)


def _erase_deliveries(event: Event) -> None:
    accusation_id, _ = _event_note(event)
    sent = Delivery.objects.filter(
        created_at=event.at, type=event.type, body__contains=accusation_id
    )
    for delivery in sent:
        payload = json.loads(delivery.body)
        payload["data"]["note"] = ""
        sent.filter(pk=delivery.pk).update(body=to_json(payload).decode())


def _event_note(event: Event) -> Note:
    return event.public.get("after", event.public)["id"], event.public["note"]


def _move_note(move: Move) -> Note:
    assert move.action
    return move.action["accusation"], move.action["note"]
