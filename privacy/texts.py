"""Finds and erases what one person wrote in a match: verdict notes, and sides of disputes."""

import json
from collections.abc import Sequence
from datetime import datetime

from django.db.models import Q
from pydantic_core import to_json

from games.disputes import selectors
from games.engine.judging import VerdictGiven
from games.engine.rejudging import AccusationCorrected
from games.models import Event, Match, Move, Seat, SeatClaim
from games.shapes import RosterChanged
from games.webhooks.models import Delivery
from privacy.rosters import Person

DELETED_TEXT = "[deleted]"

Note = tuple[str, str]
"""An accusation's id, and the text."""


def events_of(match: Match) -> list[Event]:
    """Those that hold a name or a note, in order."""
    types = (RosterChanged.event_type, VerdictGiven.event_type, AccusationCorrected.event_type)
    return list(match.events.filter(type__in=types).order_by("seq"))


def moves_with_notes_by(person: Person, match: Match, events: Sequence[Event]) -> list[Move]:
    """A move records only a role, so a note is attributed to whoever held that role then.

    With two tables it is attributed to both, unless it is on a verdict that records its judge.
    """
    role, suspected = None, set()
    for event in events:
        if event.type == RosterChanged.event_type:
            role = person.role_in(event.public)
        elif role and event.public["note"]:
            suspected.add((role, _event_note(event)))
    if not suspected:
        return []
    by_others = match.accusations.exclude(Q(judge=None) | Q(judge=person.user_id))
    not_own = {(str(pk), note) for pk, note in by_others.values_list("pk", "note")}
    return [
        move
        for move in match.moves.filter(action__has_key="note").order_by("number")
        if (move.role, _move_note(move)) in suspected and _move_note(move) not in not_own
    ]


def erase_notes(person: Person, match: Match, events: Sequence[Event]) -> None:
    """From both moves and events, so that replaying the moves still gives the stored events."""
    if not (moves := moves_with_notes_by(person, match, events)):
        return
    notes = {_move_note(move) for move in moves}
    for move in match.moves.filter(action__has_key="note"):
        if move.action and _move_note(move) in notes:
            move.action["note"] = ""
            move.save(update_fields=["action"])
    for accusation_id, text in notes:
        match.accusations.filter(pk=accusation_id, note=text).update(note="")
    for event in events:
        if event.type != RosterChanged.event_type and _event_note(event) in notes:
            _erase_deliveries(event)
            event.public["note"] = ""
            event.save(update_fields=["public"])


def erase_sides(person: Person, match: Match, was_table: bool) -> list[tuple[str, datetime]]:
    """Returns all the match's disputes, each with the time of its latest text."""

    def wrote_for(seat: Seat, at: datetime) -> bool:
        if str(seat.pk) in person.seat_ids:
            return True
        return was_table and (
            seat.user_id is None or SeatClaim.objects.filter(seat=seat, used_at__gte=at).exists()
        )

    disputes = list(selectors.with_parties().filter(match=match))
    for dispute in disputes:
        if wrote_for(dispute.opener, dispute.opened_at):
            dispute.reason = DELETED_TEXT
        if dispute.answered_at and wrote_for(dispute.respondent, dispute.answered_at):
            dispute.statement = DELETED_TEXT
        dispute.save(update_fields=["reason", "statement"])
    return [(str(one.pk), one.answered_at or one.opened_at) for one in disputes]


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
