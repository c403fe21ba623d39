"""A party, its people and its matches. `parties.locking` says who may write what."""

import uuid
from typing import get_args

from django.conf import settings
from django.db import models
from django.db.models import Q

from apikit.shapes import LONGEST_NAME
from games.engine.disclosure import Role
from games.models import Match
from games.models.match import choices_of


class Party(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    code = models.CharField(max_length=6)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    match = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="+", help_text="The latest."
    )
    created_at = models.DateTimeField()
    active_at = models.DateTimeField(help_text="When someone last joined it, or opened a match.")
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "parties"
        default_permissions = ("view",)
        indexes = (
            models.Index(fields=["active_at"], condition=Q(closed_at=None), name="party_open"),
            models.Index(fields=["created_at", "id"], name="party_created"),
        )
        constraints = (models.UniqueConstraint(fields=["code"], name="party_code_once"),)

    def __str__(self) -> str:
        return f"Party {self.code}"


class PartyMember(models.Model):
    """Deleted when its user leaves. The standings come from the matches' seats."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=choices_of(Role))
    # Not a column of the party: it also changes under the match's lock alone.
    is_host = models.BooleanField(default=False)
    sits_out = models.BooleanField(default=False)
    missed = models.PositiveSmallIntegerField(
        default=0, help_text="How many matches running the player has not played to the end."
    )
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField(help_text="The last request in the party. Kept up for the host.")

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["party", "user"], name="party_member_once"),
            models.UniqueConstraint(
                fields=["party"], condition=Q(is_host=True), name="party_has_one_host"
            ),
            models.UniqueConstraint(
                fields=["party"], condition=Q(role="referee"), name="party_has_one_referee"
            ),
            models.CheckConstraint(condition=Q(role__in=get_args(Role)), name="party_role_known"),
        )

    def __str__(self) -> str:
        return f"{self.user_id} ({self.role})"

    @property
    def wants_a_seat(self) -> bool:
        return self.role == "player" and not self.sits_out


class PartyName(models.Model):
    """Tells a user from namesakes: each member, and each who played and went home."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="names", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField(help_text="2 for `Sara (2)`.")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["party", "user"], name="party_name_once"),)

    def __str__(self) -> str:
        return f"{self.user_id} ({self.number})"


class PartyBan(models.Model):
    """Keeps someone whom the host removed from coming back with a code."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="bans", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["party", "user"], name="party_ban_once"),)

    def __str__(self) -> str:
        return f"Ban of {self.user_id}"


class PartyMatch(models.Model):
    """Lists a party's matches in order. An index on `Match.party_id` would cost every move."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="matches")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    unseated_names = models.JSONField(
        default=list, help_text="Name and number of those without a user for whom it had no room."
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Match {self.match_id}"
