"""Writes the document of a user's own data, a batch at a time and with no transaction open.

Matches, disputes and webhooks go through the functions that show them to this user anywhere else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.contrib.admin.models import LogEntry
from django.db.models import F, Model, QuerySet
from pydantic_core import to_json

from accounts import services
from accounts.models import Token, User
from accounts.shapes import ApiKey, show_token
from apikit import clock
from apikit.shapes import Shape
from games import presentation
from games.disputes import selectors
from games.live.models import Lease
from games.models import Accusation, Ban, Match, Member, Move
from games.referee import snapshot
from games.webhooks.models import Delivery, Webhook
from games.webhooks.shapes import show_delivery, show_webhook
from privacy import admin_records, shapes, texts
from privacy.models import Departure
from privacy.rosters import Person
from scoring.exports.columns import Chunks
from scoring.ratings.models import Entry
from scoring.ratings.skill import Skill, method_of

BATCH = 200
CHUNK_BYTES = 64 * 1024

Row = TypeVar("Row", bound=Model)


def chunks(user: User, current: Token | None = None) -> Chunks:
    """An `OwnData`. One that is cut short is not valid JSON."""
    text = bytearray(b'{"made_at":%b' % to_json(clock.format_time(clock.now())))
    text += b',\n"user":%b' % to_json(_user(user))
    for name, items in _lists(user, current).items():
        text += b',\n"%b":[' % name.encode()
        for place, item in enumerate(items):
            text += (b",\n" if place else b"\n") + to_json(item)
            if len(text) >= CHUNK_BYTES:
                yield bytes(text)
                text.clear()
        text += b"]"
    yield bytes(text) + b"}\n"


def _lists(user: User, current: Token | None) -> dict[str, Iterable[Shape]]:
    deliveries = Delivery.objects.filter(webhook__owner=user).prefetch_related("attempts")
    return {
        "tokens": (show_token(row, current) for row in _each(services.log_ins_of(user))),
        "api_keys": map(ApiKey.model_validate, _each(services.api_keys_of(user))),
        "streams": (
            shapes.OwnStream(address=row.address)
            for row in _each(Lease.objects.filter(user_id=user.pk))
        ),
        "matches": _matches(user),
        "departures": _departures(user),
        "verdicts": (
            shapes.OwnVerdict.model_validate({**vars(row), "accusation_id": row.pk})
            for row in _each(Accusation.objects.filter(judge=user))
        ),
        "notes": _notes(user),
        "disputes": (
            dispute
            for batch in _batches(selectors.readable_by(user.pk))
            for dispute in selectors.show(batch, user.pk)
        ),
        "ratings": map(_rating, _each(Entry.objects.filter(user=user))),
        "webhooks": map(show_webhook, _each(Webhook.objects.filter(owner=user))),
        "webhook_deliveries": (show_delivery(row, row.attempts.all()) for row in _each(deliveries)),
        "admin_acts_on_you": map(_act, _each(admin_records.entries_about(user))),
        "admin_acts_by_you": map(_act, _each(LogEntry.objects.filter(user=user))),
    }


def _user(user: User) -> shapes.OwnUser:
    return shapes.OwnUser.model_validate(
        {
            **vars(user),
            "is_guest": user.is_guest,
            "email": user.email or None,
            "last_admin_log_in_at": user.last_login,
            "groups": sorted(group.name for group in user.groups.all()),
            "permissions": sorted(right.name for right in user.user_permissions.all()),
        }
    )


def _matches(user: User) -> Iterator[shapes.OwnMatch]:
    for members in _batches(Member.objects.filter(user=user).select_related("match")):
        found = snapshot.snapshots([member.match for member in members], user.pk)
        still_in = [one for one in found if one.member(user.pk)]
        own_moves = Move.objects.filter(
            match__in=[member.match_id for member in members],
            match__seats__user=user,
            match__seats__number=F("seat_number"),
        )
        moves = defaultdict(list)
        for match_id, at, action in own_moves.order_by("number").values_list(
            "match", "at", "action"
        ):
            moves[match_id].append({"at": at, "action": action})
        for seen, view in zip(still_in, presentation.show_matches(still_in, user.pk), strict=True):
            seat = seen.seat_of(user.pk)
            own = {"match": view, "age": seat and seat.age, "moves": moves[view.id]}
            yield shapes.OwnMatch.model_validate(vars(seen.member(user.pk)) | own)


def _departures(user: User) -> Iterator[shapes.OwnDeparture]:
    blocked = set(Ban.objects.filter(user=user).values_list("match", flat=True))
    for row in _each(Departure.objects.filter(user=user)):
        yield shapes.OwnDeparture(
            match_id=row.match_id, name=row.name, blocked=row.match_id in blocked
        )


def _notes(user: User) -> Iterator[shapes.OwnNote]:
    offices = Member.objects.filter(user=user, role__in=("table", "referee")).values("match")
    left = Departure.objects.filter(user=user).values("match")
    judged = Match.objects.exclude(judge="server").only("pk")
    person = Person(str(user.pk), ())
    for matches in (
        judged.filter(pk__in=offices),
        judged.filter(pk__in=left).exclude(pk__in=offices),
    ):
        for match in _each(matches):
            events = list(match.events.filter(type__in=texts.EVENT_TYPES).order_by("seq"))
            for move in texts.moves_with_notes_by(person, match, events):
                yield shapes.OwnNote.model_validate(vars(move))


def _rating(entry: Entry) -> shapes.OwnRating:
    rating = method_of(entry.game).rating(Skill(entry.mu, entry.sigma))
    return shapes.OwnRating.model_validate({**vars(entry), "rating": rating})


def _act(entry: LogEntry) -> shapes.OwnAdminAct:
    return shapes.OwnAdminAct(at=entry.action_time, what=admin_records.without_reason(entry))


def _each(rows: QuerySet[Row]) -> Iterator[Row]:
    return (row for batch in _batches(rows) for row in batch)


def _batches(rows: QuerySet[Row]) -> Iterator[list[Row]]:
    """The keys are read first, so that no batch has to search or sort the whole again."""
    keys = list(rows.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(keys), BATCH):
        yield list(rows.filter(pk__in=keys[first : first + BATCH]).order_by("pk"))
