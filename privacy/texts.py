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
EVENT_TYPES = (RosterChanged.event_type, VerdictGiven.event_type, AccusationCorrected.event_type)

Note = tuple[str, str]
"""An accusation's id, and the text."""


def moves_with_notes_by(person: Person, match: Match, events: Sequence[Event]) -> list[Move]:
    """A move names only a role, so a note is taken for that of whoever held the role then.

    Of two tables, the one that did not write it is told apart only for a verdict that stands.
    `events` are all those of `EVENT_TYPES`, in order.
    """
    office, suspected = None, set()
    for event in events:
        if event.type == RosterChanged.event_type:
            office = person.office_in(event.public)
        elif office and event.public["note"]:
            suspected.add((office, _told(event)))
    if not suspected:
        return []
    by_others = match.accusations.exclude(Q(judge=None) | Q(judge=person.user_id))
    not_own = {(str(pk), note) for pk, note in by_others.values_list("pk", "note")}
    return [
        move
        for move in match.moves.filter(action__has_key="note").order_by("number")
        if (move.role, _sent(move)) in suspected and _sent(move) not in not_own
    ]


def erase_notes(person: Person, match: Match, events: Sequence[Event]) -> None:
    """From the moves and the events alike, so that the one still replays to the other."""
    if not (moves := moves_with_notes_by(person, match, events)):
        return
    notes = {_sent(move) for move in moves}
    for move in match.moves.filter(action__has_key="note"):
        if move.action and _sent(move) in notes:
            move.action["note"] = ""
            move.save(update_fields=["action"])
    for accusation_id, text in notes:
        match.accusations.filter(pk=accusation_id, note=text).update(note="")
    for event in events:
        if event.type != RosterChanged.event_type and _told(event) in notes:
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
    accusation_id, _ = _told(event)
    sent = Delivery.objects.filter(
        created_at=event.at, type=event.type, body__contains=accusation_id
    )
    for delivery in sent:
        payload = json.loads(delivery.body)
        payload["data"]["note"] = ""
        sent.filter(pk=delivery.pk).update(body=to_json(payload).decode())


def _told(event: Event) -> Note:
    return event.public.get("after", event.public)["id"], event.public["note"]


def _sent(move: Move) -> Note:
    assert move.action
    return move.action["accusation"], move.action["note"]
