"""Ratings and their history. All but `UnrankedSeat` and `Stamp` follow from the results."""

import uuid

from django.conf import settings
from django.db import models

from games.models import Match, Seat

_COUNTED = "The matches in which an opponent counted."


class Standing(models.Model):
    """What a player has reached in one game. Written only by `scoring.ratings.updater`."""

    game = models.CharField(max_length=20)
    # No constraint, so that deleting a user never collides with the updater, which cleans up.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        related_name="+",
        db_constraint=False,
        db_index=False,
    )
    mu = models.FloatField(help_text="The estimated skill.")
    sigma = models.FloatField(help_text="How uncertain that estimate is.")
    matches = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        abstract = True


class AnyRating(Standing):
    """The present standing: a copy of the player's last entry. See `scoring.ratings.ladder`."""

    rating = models.IntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.rating} in {self.game}"


class Rating(AnyRating):
    class Meta:
        indexes = (models.Index(fields=["game", "-rating", "user"], name="rating_best_first"),)
        constraints = (models.UniqueConstraint(fields=["user", "game"], name="rating_once"),)


class RankedRating(AnyRating):
    counted = models.PositiveIntegerField(default=0, help_text=_COUNTED)
    merit = models.IntegerField(default=0, help_text="The rating; far less while provisional.")

    class Meta:
        indexes = (models.Index(fields=["game", "-merit", "user"], name="ranked_best_first"),)
        constraints = (models.UniqueConstraint(fields=["user", "game"], name="ranked_rating_once"),)


class AnyEntry(Standing):
    """The standing after one match, from which a later ruling is worked forward."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    ended_at = models.DateTimeField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"After match {self.matches} in {self.game}"


class Entry(AnyEntry):
    class Meta:
        verbose_name_plural = "entries"
        indexes = (
            models.Index(fields=["game", "ended_at", "match"], name="entry_in_order"),
            models.Index(fields=["user", "game", "ended_at", "match"], name="entry_of_player"),
        )
        constraints = (models.UniqueConstraint(fields=["match", "user"], name="entry_once"),)


class RankedEntry(AnyEntry):
    counted = models.PositiveIntegerField(help_text=_COUNTED)
    company = models.TextField(help_text="Who sat in the player's last matches. See `Record`.")

    class Meta:
        verbose_name_plural = "ranked entries"
        indexes = (
            models.Index(fields=["game", "ended_at", "match"], name="ranked_in_order"),
            models.Index(fields=["user", "game", "ended_at", "match"], name="ranked_of_player"),
        )
        constraints = (models.UniqueConstraint(fields=["match", "user"], name="ranked_entry_once"),)


class Stamp(models.Model):
    """When a match's entries on one ladder last changed, for exports by `updated_since`.

    It outlives deleted entries. `Match.updated_at` would need the match's lock under the ledger's.
    """

    pool = models.CharField(max_length=10)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "pool"], name="stamp_once"),)

    def __str__(self) -> str:
        return f"Stamp of match {self.match_id}"


class UnrankedSeat(models.Model):
    """A guest's seat that went to an account with ranked matches of its own.

    The ranked ladder takes it for a seat without a user. Otherwise a player could play each match
    as a new guest, and log in only after a win.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="unranked")

    def __str__(self) -> str:
        return f"Seat {self.seat_id}"


class Chore(models.Model):
    """A match that must be rated, or rated again. It may have several."""

    pool = models.CharField(max_length=10, default="rated", db_default="rated")
    game = models.CharField(max_length=20)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    ended_at = models.DateTimeField()
    urgent = models.BooleanField(help_text="A new result, not the after-effect of an older one.")

    class Meta:
        indexes = (
            models.Index(fields=["pool", "game", "ended_at", "match"], name="chore_in_order"),
            models.Index(
                fields=["pool", "game", "ended_at", "match"],
                condition=models.Q(urgent=True),
                name="chore_urgent",
            ),
        )

    def __str__(self) -> str:
        return f"Rate match {self.match_id}"


class AnyLedger(models.Model):
    """Counts the writes to one game's entries, so that two updaters can't both write."""

    game = models.CharField(max_length=20, primary_key=True)
    version = models.PositiveBigIntegerField(default=0)
    counts = models.JSONField(
        null=True, help_text="Pairs of a rating and how many players have it."
    )
    counted_version = models.PositiveBigIntegerField(
        null=True, help_text="Lags after a write by an earlier release, which keeps no counts."
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.game}, version {self.version}"


class Ledger(AnyLedger):
    pass


class RankedLedger(AnyLedger):
    """Its counts are by `merit`."""


class Tally(models.Model):
    """The totals of a player's old matches. See `scoring.ratings.tallies`."""

    # No constraint, so that a ruling takes no lock on a user.
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        primary_key=True,
        related_name="+",
        db_constraint=False,
    )
    stamp = models.UUIDField(default=uuid.uuid4, help_text="Changes with every write.")
    definition = models.BigIntegerField(default=0, help_text="A checksum of what was counted.")
    through = models.DateTimeField(null=True, help_text="Covers the matches joined until then.")
    skipped = models.JSONField(default=list, help_text="Those of them that had not settled.")
    totals = models.JSONField(default=dict, help_text="By rated or unrated, game and statistic.")

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"Tally of {self.user_id}"
