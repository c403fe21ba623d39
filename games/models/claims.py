"""The secret with which a person takes over a seat that a table filled by name."""

from django.db import models

from games.models.match import Seat


class SeatClaim(models.Model):
    """Only the code's hash is kept. A new code replaces the one before."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="claim")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Claim on seat {self.seat_id}"
