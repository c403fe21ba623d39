"""Who and which match an entry of the audit trail is about.

They are read from the entry's subject each time, so the trail keeps no name of a deleted user.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, Prefetch, Q, QuerySet, TextField, UUIDField, Value
from django.db.models.functions import Cast, Replace

from accounts.models import User
from games.admin import search
from games.disputes.models import Dispute
from games.models import Accusation, Match, Seat

Person = tuple[str, UUID | None]
"""A name, and its user if it has one."""


@dataclass(frozen=True)
class About:
    people: Sequence[Person] = ()
    match: Match | None = None


@dataclass(frozen=True)
class Subject:
    rows: Callable[[User], QuerySet[Any]]
    """Those that this admin may be told about, with all that `about` reads. Their ids are UUIDs."""
    about: Callable[[Any], About]
    texts: Sequence[str]
    ids: Sequence[str]
    """As `search.matching` takes them. Neither may find what `about` does not show."""


def _seated(match: Match, seats: Iterable[Seat]) -> About:
    return About([(seat.display_name, seat.user_id) for seat in seats], match)


def _of_accusation(model: type[Model], path: str, own: Callable[[Any], Accusation]) -> Subject:
    parties = (f"{path}accuser", f"{path}accused")
    return Subject(
        lambda _: model._default_manager.select_related("match", *parties).defer("match__state"),
        lambda row: _seated(row.match, (own(row).accuser, own(row).accused)),
        ("=match__code", *(f"{party}__name" for party in parties)),
        ("match", *(f"{party}__user" for party in parties)),
    )


SUBJECTS: dict[type[Model], Subject] = {
    Accusation: _of_accusation(Accusation, "", lambda row: row),
    Dispute: _of_accusation(Dispute, "accusation__", lambda row: row.accusation),
    Match: Subject(
        lambda _: Match.objects.only("game", "code").prefetch_related(
            Prefetch("seats", Seat.objects.order_by("number"))
        ),
        lambda match: _seated(match, match.seats.all()),
        ("=code", "seats__name"),
        ("seats__user",),
    ),
    User: Subject(
        lambda _: User.objects.only("name"),
        lambda user: About([(user.name, user.pk)]),
        ("name", "username"),
        (),
    ),
}
"""An app above adds its own."""


def read(entries: Iterable[Any], reader: User) -> dict[int, About]:
    """By the entries' ids, in a fixed number of queries."""
    by_model: defaultdict[Any, list[Any]] = defaultdict(list)
    for entry in entries:
        if entry.content_type and entry.object_id:
            by_model[entry.content_type.model_class()].append(entry)
    found: dict[int, About] = {}
    for model in by_model.keys() & SUBJECTS.keys():
        subject, own = SUBJECTS[model], by_model[model]
        rows = subject.rows(reader).filter(pk__in=[entry.object_id for entry in own])
        about = {str(row.pk): subject.about(row) for row in rows}
        found |= {entry.pk: about[entry.object_id] for entry in own if entry.object_id in about}
    return found


def naming(typed: str, reader: User) -> Q:
    """The entries whose people or match a search finds."""
    # An entry has its subject's id as text with dashes, and SQLite keeps a UUID without them.
    digits = Replace("object_id", Value("-"), output_field=TextField())
    found = Q()
    for model, subject in SUBJECTS.items():
        entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(model))
        entries = entries.annotate(subject=Cast(digits, UUIDField()))
        rows = subject.rows(reader).filter(pk__in=entries.values("subject"))
        rows = rows.filter(search.matching(model, typed, subject.texts, subject.ids))
        found |= Q(pk__in=entries.filter(subject__in=rows.values("pk")).values("pk"))
    return found
