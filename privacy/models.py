"""What an erasure or a redaction needs to find its work, and to resume after a crash."""

from typing import Any, Literal
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver

from apikit.shapes import LONGEST_NAME
from games.models import Match, Member
from games.models.match import choices_of

RedactionKind = Literal["text", "title", "name"]


class Departure(models.Model):
    """A user who left a match or was removed. Its events still name them, but have no index."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["user", "match", "name"], name="departure_once"),
        )

    def __str__(self) -> str:
        return f"Departure from {self.match_id}"


@receiver(post_delete, sender=Member)
def _record_departure(instance: Member, origin: object, **_: Any) -> None:
    if origin is instance:  # Not a cascade from its user or its match.
        left = Departure(user_id=instance.user_id, match_id=instance.match_id, name=instance.name)
        Departure.objects.bulk_create([left], ignore_conflicts=True)


class Rewrite(models.Model):
    """How far an erasure has got in a match's events, which it rewrites from the last one back."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    before_seq = models.PositiveIntegerField(help_text="The events before this are still to do.")
    seat_ids = models.JSONField(default=list, help_text="The user's seats in the later events.")
    names = models.JSONField(default=list, help_text="The user's names in the match.")
    stand_in_id = models.UUIDField(default=uuid4, help_text="Replaces an official's user id.")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["user", "match"], name="rewrite_once"),)

    def __str__(self) -> str:
        return f"Rewrite of {self.match_id}"


class Erasure(models.Model):
    """A user who is deactivated, and whose data is not all gone yet."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    mends_answers = models.BooleanField(help_text="If not, stored answers are left to expire.")
    answers_from = models.DateTimeField(null=True, help_text="Stored answers yet to be searched.")
    claimed_seats = models.JSONField(default=list, help_text="Answers name them with no user id.")
    disputes = models.JSONField(default=list, help_text="Those of which answers may be stored.")
    version = models.PositiveIntegerField(default=0, help_text="Counts the matches done.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Erasure, {self.version} match(es) done"


class ErasedName(models.Model):
    """A deleted user's names, for as long as a text of this match may still come to hold them."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    digests = models.JSONField(help_text="A `privacy.redaction.mentions.Wanted`.")
    waits_until = models.DateTimeField(help_text="For an open dispute or report to be decided.")
    moves_read = models.PositiveIntegerField(default=0, help_text="Their notes are done.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Erased name in {self.match_id}"


class Redaction(models.Model):
    """A replacement that has not reached all copies yet."""

    subject_id = models.UUIDField(help_text="A match, a party, a tournament or a user.")
    kind = models.CharField(max_length=5, choices=choices_of(RedactionKind))
    swaps = models.JSONField(help_text="Pairs of the old text and the new.")
    marks = models.JSONField(help_text="Ids, of which a copy holds at least one.")
    bearers = models.JSONField(help_text="For a user's name: their ids.")
    matches_left = models.JSONField()
    answers_from = models.DateTimeField(help_text="Stored answers yet to be searched.")

    class Meta:
        default_permissions = ()
        permissions = (("redact_text", "Can redact any text"),)

    def __str__(self) -> str:
        return f"Redaction in {self.subject_id}"
