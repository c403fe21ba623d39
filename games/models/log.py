"""The append-only logs of a match: its moves and its events."""

from typing import Literal

from django.db import models
from django.db.models import Q

from games.engine.disclosure import Role
from games.models.match import Match, choices_of

MoveKind = Literal["start", "action", "timeout", "clock"]


class Move(models.Model):
    """One input to the rules. Fed to them again in order, the moves rebuild the match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=choices_of(MoveKind))
    role = models.CharField(max_length=10, choices=choices_of(Role), blank=True)
    seat_number = models.PositiveSmallIntegerField(null=True)
    action = models.JSONField(null=True)
    at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="move_number_once"),
            models.CheckConstraint(
                condition=(Q(kind="action", action__isnull=False) & ~Q(role=""))
                | Q(kind__in=("start", "timeout"), action__isnull=True, role="")
                | Q(kind="clock", action__isnull=False, role=""),
                name="move_has_actor_if_action",
            ),
        )

    def __str__(self) -> str:
        return f"Move {self.number}"


class Event(models.Model):
    """Shown only through `games.engine.disclosure.disclose`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=40)
    at = models.DateTimeField()
    deadline = models.DateTimeField(null=True, help_text="The match's, after the move.")
    public = models.JSONField()
    secrets = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "seq"], name="event_seq_once"),
            models.CheckConstraint(condition=Q(seq__gte=1), name="event_seq_from_one"),
        )

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"
