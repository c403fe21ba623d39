"""What has been decided about ended matches: rulings on disputes, and revisions of the result."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from apikit.db.compiled import Compiled
from games import models, shapes


def rulings_of(matches: Sequence[models.Match]) -> dict[UUID, list[shapes.Ruling]]:
    """None of a match in play, as a ruling tells whether the accused had stolen."""
    ended = [match.pk for match in matches if match.has_ended]
    if not (ruled := [one.pk for one in _ruled(ended)] if ended else []):
        return {}
    rows = models.Accusation.objects.filter(pk__in=ruled).order_by("dispute__decided_at", "number")
    own = ("status", "remedy", "remedy_status", "decided_at")
    columns = rows.values(
        "id",
        "match",
        "turn_number",
        "verdict",
        "accuser__number",
        "accused__number",
        "dispute__id",
        "dispute__result__revision",
        *(f"dispute__{name}" for name in own),
    )
    found = defaultdict(list)
    for row in columns:
        ruling = {name: row[f"dispute__{name}"] or None for name in own}
        is_caught = (row["verdict"] == "caught") == (ruling["status"] == "stands")
        ruling |= {
            "dispute_id": row["dispute__id"],
            "accusation_id": row["id"],
            "turn": row["turn_number"],
            "accuser": row["accuser__number"],
            "accused": row["accused__number"],
            "final_verdict": "caught" if is_caught else "wrong",
            "revision": row["dispute__result__revision"],
        }
        found[row["match"]].append(shapes.Ruling.model_validate(ruling))
    return found


@Compiled
def _ruled(match_ids: list[UUID], /) -> QuerySet[models.Accusation]:
    """Few matches have one, and this spares the others the building of the query above."""
    ruled = models.Accusation.objects.filter(match__in=match_ids, dispute__decided_at__isnull=False)
    return ruled.only("id")


def revisions_of(
    matches: Sequence[models.Match], results: Mapping[UUID, shapes.Result]
) -> dict[UUID, list[shapes.Revision]]:
    """Up to each match's entry in `results`, so that the two agree though no lock is held."""
    changed = [match.pk for match in matches if match.status == "void"]
    changed += [match_id for match_id, result in results.items() if result.revision > 1]
    if not changed:
        return {}
    rows = models.Result.objects.filter(match__in=changed).annotate(dispute_id=F("disputes__id"))
    revisions: list[Any] = list(rows.order_by("revision"))
    lines = models.Score.objects.filter(result__match__in=changed).order_by("seat__number")
    scores = defaultdict(list)
    for result_id, points in lines.values_list("result", "points"):
        scores[result_id].append(points)
    found = defaultdict(list)
    standing: dict[UUID, list[int]] = {}
    for row in revisions:
        before, after = standing.get(row.match_id), None if row.void else scores[row.pk]
        standing[row.match_id] = scores[row.pk]
        result = results.get(row.match_id)
        if (row.void or before) and not (result and row.revision > result.revision):
            found[row.match_id].append(
                shapes.Revision(
                    revision=row.revision,
                    cause=_cause_of(row, row.dispute_id),
                    dispute_id=row.dispute_id,
                    reason=row.reason,
                    scores_before=before,
                    scores=after,
                    at=row.created_at,
                )
            )
    return found


def _cause_of(revision: models.Result, dispute_id: UUID | None) -> shapes.RevisionCause:
    if dispute_id:
        return "ruling"
    if revision.by_organiser:
        return "organiser"
    return "admin" if revision.void else "table"
