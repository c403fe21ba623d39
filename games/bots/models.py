"""Written under the lock of their match."""

import secrets

from django.db import models
from django.db.models import Q

from games.models import Seat


def new_secret() -> str:
    return secrets.token_hex(16)


class Autopilot(models.Model):
    """The bot of a seat in play."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(
        max_length=32, default=new_secret, help_text="Its own chance, apart from the match's seed."
    )
    last_move = models.PositiveIntegerField(
        help_text="A move of this seat with a higher number is its player's."
    )
    due_at = models.DateTimeField(null=True, help_text="When it next acts.")
    occasion = models.TextField(blank=True, help_text="What it is taking its time over.")

    class Meta:
        indexes = (
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="bot_due"),
        )

    def __str__(self) -> str:
        return f"Bot of {self.seat_id}"


class Absence(models.Model):
    """The deadlines that a player has missed in a row."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    misses = models.PositiveIntegerField()
    last_move = models.PositiveIntegerField(help_text="The number of the last of those timeouts.")

    def __str__(self) -> str:
        return f"{self.misses} missed by {self.seat_id}"
