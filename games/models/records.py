"""What happened, as rows that SQL can query without opening any JSON."""

from typing import get_args
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from games.engine.records import Judge, Maker, Reach, Verdict
from games.models.match import Match, Seat, choices_of


def _maker(help_text: str, *more: tuple[str, str]) -> "models.CharField[str | None, str | None]":
    choices = [*choices_of(Maker), *more]
    return models.CharField(max_length=10, choices=choices, null=True, help_text=help_text)


class Turn(models.Model):
    """A turn of Moth or a round of Banana, written when it ends.

    Columns that a game lacks are null.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.ForeignKey(
        Seat, models.CASCADE, related_name="turns", help_text="The active player, or the doctor."
    )
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField()
    points = models.PositiveSmallIntegerField(null=True, help_text="What that seat earned.")
    team_points = models.PositiveSmallIntegerField(null=True, help_text="What the patients earned.")

    deal = models.PositiveSmallIntegerField(null=True)
    card = models.PositiveSmallIntegerField(null=True)
    face_up = models.BooleanField(null=True)
    reach = models.CharField(max_length=5, choices=choices_of(Reach), null=True)
    loudness = models.PositiveSmallIntegerField(null=True)
    stolen_count = models.PositiveSmallIntegerField(null=True)
    nectar_count = models.PositiveSmallIntegerField(null=True)
    caught = models.BooleanField(null=True)

    played_by = _maker("Who made the moves below, and the doctor's guesses.", ("mixed", "mixed"))
    laid_by = _maker("Who laid the card.")
    reached_by = _maker("Who stole or feinted.")
    announced_by = _maker("Who announced.")
    flipped_by = _maker("Who flipped the hourglass.")

    public = models.JSONField(help_text="The summary that clients get.")
    secrets = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="turn_number_once"),
            models.CheckConstraint(condition=Q(card__range=(1, 5)), name="turn_card_exists"),
            models.CheckConstraint(
                condition=Q(loudness__range=(1, 4)), name="turn_loudness_in_range"
            ),
            models.CheckConstraint(
                condition=Q(nectar_count__lte=F("card")), name="turn_nectar_within_card"
            ),
            models.CheckConstraint(
                condition=Q(caught=False) | Q(nectar_count=0), name="turn_caught_takes_nothing"
            ),
        )

    def __str__(self) -> str:
        return f"Turn {self.number}"


class Symptom(models.Model):
    """A patient's sofa card in one round of Banana."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="symptoms", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="symptoms")
    number = models.PositiveSmallIntegerField()
    picture = models.CharField(max_length=40, blank=True)
    played_by = _maker("Who had the patient's seat when the round ended.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["turn", "seat"], name="symptom_one_per_patient"),
            models.UniqueConstraint(fields=["turn", "number"], name="symptom_card_once"),
            models.CheckConstraint(condition=Q(number__range=(1, 7)), name="symptom_card_exists"),
        )

    def __str__(self) -> str:
        return f"Symptom {self.number}"


class Guess(models.Model):
    """A card that lay before a patient when the sand ran out."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="guesses", db_index=False)
    guesser = models.ForeignKey(Seat, models.CASCADE, related_name="guesses")
    target = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()
    correct = models.BooleanField()
    points = models.PositiveSmallIntegerField()
    made_by = _maker("Who placed the card.")

    class Meta:
        verbose_name_plural = "guesses"
        constraints = (
            models.UniqueConstraint(
                fields=["turn", "guesser", "target"], name="guess_one_per_patient"
            ),
            models.UniqueConstraint(fields=["turn", "guesser", "number"], name="guess_card_once"),
            models.CheckConstraint(condition=Q(number__range=(1, 7)), name="guess_card_exists"),
            models.CheckConstraint(condition=~Q(guesser=F("target")), name="guess_not_on_oneself"),
            models.CheckConstraint(
                condition=Q(correct=True) | Q(points=0), name="guess_scores_if_correct"
            ),
        )

    def __str__(self) -> str:
        return f"Guess {self.number}"


class Accusation(models.Model):
    """A dispute's ruling stands beside its verdict and never replaces it.

    It is written once, except that with physical cards a slip can be corrected.
    """

    id = models.UUIDField(primary_key=True, editable=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="accusations", db_index=False)
    number = models.PositiveIntegerField(help_text="Its place among the match's accusations.")
    turn_number = models.PositiveIntegerField(help_text="That turn has a row once it has ended.")
    accuser = models.ForeignKey(Seat, models.CASCADE, related_name="accusations_made")
    accused = models.ForeignKey(Seat, models.CASCADE, related_name="accusations_faced")
    guilty = models.BooleanField(
        null=True, help_text="What the server knows; null if it can't know."
    )
    verdict = models.CharField(max_length=10, choices=choices_of(Verdict), default="pending")
    judged_by = models.CharField(max_length=10, choices=choices_of(Judge), blank=True)
    judge = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="verdicts"
    )
    note = models.TextField(blank=True)
    raised_at = models.DateTimeField()
    decided_at = models.DateTimeField(null=True)
    made_by = _maker("Who accused.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="accusation_number_once"),
            models.CheckConstraint(
                condition=~Q(accuser=F("accused")), name="accusation_of_another"
            ),
            models.CheckConstraint(
                condition=Q(verdict="pending", decided_at__isnull=True, judged_by="")
                | Q(verdict="lapsed", decided_at__isnull=False, judged_by="")
                | Q(
                    verdict__in=("caught", "wrong"),
                    decided_at__isnull=False,
                    judged_by__in=get_args(Judge),
                ),
                name="accusation_verdict_complete",
            ),
        )

    def __str__(self) -> str:
        return f"Accusation in turn {self.turn_number}: {self.verdict}"

    @classmethod
    def disputed_in(cls, match: Match) -> set[UUID]:
        disputed = cls.objects.filter(match=match, dispute__isnull=False)
        return set(disputed.values_list("id", flat=True))


class Result(models.Model):
    """Append-only: a later ruling adds a revision, and the highest one counts."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="results", db_index=False)
    revision = models.PositiveSmallIntegerField(help_text="1 is the result as played.")
    void = models.BooleanField(default=False)
    reason = models.TextField(blank=True)
    by_organiser = models.BooleanField(
        default=False, db_default=False, help_text="A tournament's organiser made the change."
    )
    created_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "revision"], name="result_revision_once"),
            models.CheckConstraint(condition=Q(revision__gte=1), name="result_revision_from_one"),
        )

    def __str__(self) -> str:
        return f"Result, revision {self.revision}"


class Score(models.Model):
    """One seat's line in a result. A void result has none."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores")
    points = models.IntegerField()
    won = models.BooleanField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["result", "seat"], name="score_one_per_seat"),
        )

    def __str__(self) -> str:
        return f"{self.points} point(s)"
