"""Applies the remedies of rulings to a match's result, at once or when the match ends."""

from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import receiver

from apikit.db.compiled import Compiled
from games import signals
from games.disputes import selectors
from games.disputes.models import Dispute
from games.presentation import current_results
from games.referee.sitting import Sitting


@Compiled
def _waiting(match_id: UUID, /) -> QuerySet[Dispute]:
    return Dispute.objects.filter(match=match_id, remedy_status="waiting")


@receiver(signals.match_ended)
def apply_waiting(sitting: Sitting, **_: Any) -> None:
    """In the order of the rulings, each as a revision of its own."""
    for dispute in sorted(_waiting(sitting.match.pk), key=attrgetter("decided_at", "opened_at")):
        apply(sitting, dispute)


def apply(sitting: Sitting, dispute: Dispute) -> None:
    """For a match that has ended. An abandoned or void one has no scores to adjust."""
    match = sitting.match
    sitting.write_records()
    dispute.remedy_status = "applied"
    if dispute.remedy == "void" and match.status != "void":
        sitting.void(dispute.decision_reason)
    elif dispute.remedy == "adjust" and match.status == "finished":
        scores = current_results([match])[match.pk].scores
        points = selectors.points_by_seat([dispute])[dispute.pk]
        sitting.revise(added(scores, points), dispute.decision_reason)
    else:
        dispute.remedy_status = "dropped"
    if dispute.remedy_status == "applied":
        dispute.result = match.results.latest("revision")
    dispute.save(update_fields=["remedy_status", "result"])
    sitting.touch()


def added(scores: list[int], points: list[int]) -> tuple[int, ...]:
    return tuple(score + more for score, more in zip(scores, points, strict=True))
