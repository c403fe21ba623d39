"""A dispute and its ruling. Written only by `games.disputes` services, under the match's lock."""

import uuid
from typing import Literal, get_args

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models import Accusation, Match, Result, Seat
from games.models.match import choices_of

DisputeStatus = Literal["open", "stands", "overturned"]
Remedy = Literal["none", "adjust", "void"]
RemedyStatus = Literal["waiting", "applied", "dropped"]

_OTHER_VERDICT = {"caught": "wrong", "wrong": "caught"}


class Dispute(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="disputes")
    accusation = models.OneToOneField(Accusation, models.CASCADE, related_name="dispute")
    status = models.CharField(max_length=10, choices=choices_of(DisputeStatus), default="open")

    opener = models.ForeignKey(
        Seat, models.CASCADE, related_name="disputes_opened", help_text="The party that disputes."
    )
    reason = models.TextField(help_text="The opener's side.")
    opened_at = models.DateTimeField()
    statement = models.TextField(blank=True, help_text="The other party's side.")
    answered_at = models.DateTimeField(null=True)
    referee_may_read = models.BooleanField(
        default=True, db_default=False, help_text="Off if it was written for the parties alone."
    )
    referee_statement = models.TextField(
        blank=True, db_default="", default="", help_text="By the referee who gave the verdict."
    )
    referee_answered_at = models.DateTimeField(null=True)

    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="rulings"
    )
    decided_at = models.DateTimeField(null=True)
    decision_reason = models.TextField(blank=True)
    remedy = models.CharField(max_length=10, choices=choices_of(Remedy), blank=True)
    remedy_status = models.CharField(
        max_length=10,
        choices=choices_of(RemedyStatus),
        blank=True,
        help_text="Empty unless the remedy is `adjust` or `void`.",
    )
    result = models.ForeignKey(
        Result,
        models.CASCADE,
        null=True,
        related_name="disputes",
        help_text="The revision that the remedy made.",
    )

    class Meta:
        default_permissions = ("view",)
        permissions = (("decide_dispute", "Can decide dispute"),)
        indexes = (models.Index(fields=["status", "opened_at"], name="dispute_queue"),)
        constraints = (
            models.CheckConstraint(condition=~Q(reason=""), name="dispute_has_reason"),
            models.CheckConstraint(
                condition=Q(statement="", answered_at__isnull=True)
                | (~Q(statement="") & Q(answered_at__isnull=False)),
                name="dispute_statement_complete",
            ),
            models.CheckConstraint(
                condition=Q(referee_statement="", referee_answered_at__isnull=True)
                | (~Q(referee_statement="") & Q(referee_answered_at__isnull=False)),
                name="dispute_referee_statement_complete",
            ),
            models.CheckConstraint(
                condition=Q(status="open", decided_at__isnull=True, decision_reason="", remedy="")
                | (
                    Q(
                        status__in=("stands", "overturned"),
                        decided_at__isnull=False,
                        remedy__in=get_args(Remedy),
                    )
                    & ~Q(decision_reason="")
                ),
                name="dispute_ruling_complete",
            ),
            models.CheckConstraint(
                condition=Q(remedy__in=("", "none"), remedy_status="")
                | Q(remedy__in=("adjust", "void"), remedy_status__in=get_args(RemedyStatus)),
                name="dispute_remedy_has_status",
            ),
            models.CheckConstraint(
                condition=Q(remedy_status="applied", result__isnull=False)
                | (~Q(remedy_status="applied") & Q(result__isnull=True)),
                name="dispute_applied_has_result",
            ),
        )

    def __str__(self) -> str:
        return f"Dispute {str(self.id)[:8]}"

    @property
    def final_verdict(self) -> str:
        first = self.accusation.verdict
        return _OTHER_VERDICT[first] if self.status == "overturned" else first

    @property
    def respondent(self) -> Seat:
        """The party that did not open it."""
        accusation = self.accusation
        return accusation.accused if self.opener_id == accusation.accuser_id else accusation.accuser


class Listing(models.Model):
    """A dispute under one of its readers, with the columns by which their list is read."""

    dispute = models.ForeignKey(Dispute, models.CASCADE, related_name="listings", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    opened_at = models.DateTimeField()
    status = models.CharField(max_length=10, choices=choices_of(DisputeStatus))
    as_referee = models.BooleanField()

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(fields=["user", "-opened_at", "dispute"], name="listing_newest"),
            models.Index(
                fields=["user", "status", "-opened_at", "dispute"], name="listing_by_status"
            ),
            models.Index(
                fields=["user", "-opened_at", "dispute"],
                condition=Q(as_referee=True),
                name="listing_as_referee",
            ),
        )
        constraints = (models.UniqueConstraint(fields=["dispute", "user"], name="listing_once"),)

    def __str__(self) -> str:
        return f"Listing for {self.user_id}"


class Adjustment(models.Model):
    """What the remedy `adjust` adds to one seat's score.

    Secret until the match ends, as it can tell the value of someone's nectar.
    """

    dispute = models.ForeignKey(Dispute, models.CASCADE, related_name="adjustments", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="adjustments")
    points = models.IntegerField()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["dispute", "seat"], name="adjustment_one_per_seat"),
            models.CheckConstraint(condition=~Q(points=0), name="adjustment_changes_something"),
        )

    def __str__(self) -> str:
        return f"{self.points:+} point(s)"
