"""The rows in which typed texts are kept. `copies` has the caches and outboxes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from games.engine.judging import VerdictGiven
from games.engine.rejudging import AccusationCorrected
from games.models import Match
from games.referee.sitting import CORRECTED, CORRECTED_UNDER_RULING
from games.shapes import RESULT_EVENTS
from moderation.models import Report
from tournaments.tables import CANCELLED

Swaps = Mapping[str, str]
"""Each old text, and the one that takes its place."""

NOTE_EVENTS = (VerdictGiven.event_type, AccusationCorrected.event_type)

_OUR_WORDS = (CORRECTED, CORRECTED_UNDER_RULING, CANCELLED)
_REASON = " Reason: "


@dataclass(frozen=True)
class Place:
    """A column, or with `key` a key of a JSON column."""

    rows: QuerySet[Any]
    column: str
    key: str = ""

    def texts(self) -> Iterable[str]:
        return filter(None, self._with_text().values_list("typed", flat=True))

    def swap(self, swaps: Swaps) -> None:
        found = self._with_text().filter(typed__in=list(swaps))
        for pk, stored, text in list(found.values_list("pk", self.column, "typed")):
            new = stored | {self.key: swaps[text]} if self.key else swaps[text]
            self.rows.filter(pk=pk).update(**{self.column: new})

    def _with_text(self) -> QuerySet[Any]:
        # Without the cast, a text such as `null` or `7` would be compared as JSON.
        text = KT(f"{self.column}__{self.key}") if self.key else self.column
        rows: QuerySet[Any] = self.rows.annotate(typed=Cast(text, TextField()))
        return rows


@dataclass(frozen=True)
class Writings:
    """What reports have copied of their users' texts."""

    reports: QuerySet[Report]

    def texts(self) -> Iterator[str]:
        return (text for own in self.reports.values_list("writings", flat=True) for _, text in own)

    def swap(self, swaps: Swaps) -> None:
        for pk, writings in list(self.reports.values_list("pk", "writings")):
            if any(text in swaps for _, text in writings):
                new = [[what, swaps.get(text, text)] for what, text in writings]
                self.reports.filter(pk=pk).update(writings=new)


@dataclass(frozen=True)
class AuditReasons:
    """The reasons in the audit trail's entries about these subjects."""

    subject_ids: Iterable[object]

    def texts(self) -> Iterator[str]:
        return filter(None, (reason for _, _, reason in self._entries()))

    def swap(self, swaps: Swaps) -> None:
        for pk, act, reason in self._entries():
            if reason in swaps:
                LogEntry.objects.filter(pk=pk).update(change_message=act + _REASON + swaps[reason])

    def _entries(self) -> Iterator[tuple[int, str, str]]:
        entries = LogEntry.objects.filter(object_id__in=map(str, self.subject_ids))
        for pk, message in list(entries.values_list("pk", "change_message")):
            act, _, reason = message.partition(_REASON)
            yield pk, act, reason


AnyPlace = Place | Writings | AuditReasons


def notes(match: Match, after_move: int = 0) -> Place:
    """Every note was a move's, also one that a correction has replaced since."""
    moves = match.moves.filter(number__gt=after_move, action__has_key="note").order_by("number")
    return Place(moves, "action", "note")


def result_reasons(match: Match) -> Place:
    return Place(match.results.exclude(reason__in=_OUR_WORDS), "reason")


def first_written(match: Match, after_move: int = 0) -> list[AnyPlace]:
    """Those of the match's places that between them hold every text."""
    disputes = match.disputes.all()
    columns = ("reason", "statement", "referee_statement", "decision_reason")
    return [
        notes(match, after_move),
        *(Place(disputes, column) for column in columns),
        result_reasons(match),
        AuditReasons([match.pk, *disputes.values_list("pk", flat=True)]),
    ]


def of_match(match: Match) -> list[AnyPlace]:
    """Swap under the match's lock and in all of them, so that the match still replays."""
    verdicts = match.events.filter(type__in=NOTE_EVENTS)
    results = match.events.filter(type__in=RESULT_EVENTS).exclude(public__reason__in=_OUR_WORDS)
    return [
        *first_written(match),
        Place(match.accusations.all(), "note"),
        Place(verdicts, "public", "note"),
        Place(results, "public", "reason"),
    ]


def of_reports(reports: QuerySet[Report]) -> list[AnyPlace]:
    return [Place(reports, "text"), Place(reports, "decision_reason"), Writings(reports)]


def audit_of(reports: QuerySet[Report]) -> AuditReasons:
    """A decision's reason is also that of the measures against the reported user."""
    return AuditReasons([pk for pair in reports.values_list("pk", "reported") for pk in pair])


def swap(places: Iterable[AnyPlace], swaps: Swaps) -> None:
    for place in places:
        place.swap(swaps)
