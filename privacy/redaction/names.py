"""Replaces one name in a match's seats and events, and in the JSON that shows people."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q

from apikit.db.batches import yielding_to_writers
from apikit.typed_text import numbered
from games import referee
from games.lobby import roster
from games.models import Event
from games.referee.sitting import Sitting
from games.shapes import RosterChanged
from moderation.models import Report
from privacy.models import Departure

EVENTS_AT_ONCE = 100


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str
    bearers: Collection[str]
    """User ids. A seat without a user is renamed too, as it may be one that was claimed later."""

    @property
    def rows(self) -> Q:
        return Q(name=self.old) & (Q(user=None) | Q(user__in=self.bearers))

    def applied_to(self, shown: Any) -> Any:
        """A namesake keeps the name, in their entry and in an event that is about them."""
        if isinstance(shown, list):
            return [self.applied_to(one) for one in shown]
        if not isinstance(shown, dict):
            return shown
        done = {key: self.applied_to(value) for key, value in shown.items()}
        if done.get("name") != self.old or not self._is_bearer(done):
            return done
        done["name"] = self.new
        if (before := done.get("display_name")) is not None:
            number = 1 if before == self.old else int(before.rpartition("(")[2].removesuffix(")"))
            done["display_name"] = numbered(self.new, number)
        return done

    def _is_bearer(self, entry: dict[str, Any]) -> bool:
        if "change" in entry:
            others = entry["seats"] if entry["role"] == "player" else entry["officials"]
            shown = entry.get("display_name", self.old)
            return all(one.get("display_name", one["name"]) != shown for one in others)
        if "user_id" in entry or "display_name" in entry:
            return entry.get("user_id") in (None, *self.bearers)
        return entry.get("id") in self.bearers


def rename_in(match_id: UUID, renaming: Renaming) -> None:
    """The seats first, so that no later event has the name. Safe to repeat."""
    with referee.locked(match_id) as sitting:
        _rename_rows(sitting, renaming)
        before_seq = _rename_events(sitting, renaming, sitting.match.seq + 1)
    while before_seq:
        with yielding_to_writers(), referee.locked(match_id) as sitting:
            before_seq = _rename_events(sitting, renaming, before_seq)


def _rename_rows(sitting: Sitting, renaming: Renaming) -> None:
    match, snapshot, old, new = sitting.match, sitting.snapshot, renaming.old, renaming.new
    bearing = set(match.seats.filter(renaming.rows))
    seats = [seat for seat in snapshot.seats if seat in bearing]
    for seat in seats:
        seat.name = new
        seat.save(update_fields=["name"])
    match.members.filter(renaming.rows).update(name=new)
    officials = []
    for member in snapshot.members:
        if member.name == old and str(member.user_id) in renaming.bearers:
            member.name = new
            officials += [member] if member.role in ("table", "referee") else []
    for gone in Departure.objects.filter(renaming.rows, match=match):
        Departure.objects.get_or_create(user_id=gone.user_id, match=match, name=new)
        gone.delete()
    reports = Report.objects.filter(match=match, reported__in=renaming.bearers)
    reports.filter(name_in_match=old).update(name_in_match=new)
    if seats or officials:
        sitting.touch()
    if not match.has_ended:  # For those who follow it by its events.
        for seat in seats:
            roster.tell_change(sitting, "changed", seat, "player")
        for member in officials:
            roster.tell_change(sitting, "changed", new, member.role)


def _rename_events(sitting: Sitting, renaming: Renaming, before_seq: int) -> int | None:
    """Returns where to go on, if there are earlier events."""
    changes = sitting.match.events.filter(type=RosterChanged.event_type, seq__lt=before_seq)
    events = list(changes.order_by("-seq")[:EVENTS_AT_ONCE])
    for event in events:
        if (renamed := renaming.applied_to(event.public)) != event.public:
            Event.objects.filter(pk=event.pk).update(public=renamed)
            sitting.touch()
    return events[-1].seq if len(events) == EVENTS_AT_ONCE else None
