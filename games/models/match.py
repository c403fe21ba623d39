"""A match and the people in it."""

import uuid
from datetime import datetime, timedelta
from typing import Literal, get_args

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.models import DELETED_NAME
from apikit.shapes import LONGEST_NAME
from apikit.typed_text import numbered
from games.engine.disclosure import Role
from games.engine.protocol import Cards
from games.engine.records import Judge

Status = Literal["lobby", "playing", "finished", "abandoned", "void"]
OPEN: tuple[Status, ...] = ("lobby", "playing")
WITHOUT_RESULT: tuple[Status, ...] = ("abandoned", "void")
"""For good: no move and no ruling gives such a match a result."""
UNARCHIVED = ""
GONE_FROM_LOBBY = timedelta(minutes=10)


def choices_of(literal: object) -> list[tuple[str, str]]:
    return [(value, value) for value in get_args(literal)]


class Match(models.Model):
    """Written only through `games.referee`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    code = models.CharField(max_length=6)
    game = models.CharField(max_length=20)
    cards = models.CharField(max_length=10, choices=choices_of(Cards))
    judge = models.CharField(max_length=10, choices=choices_of(Judge))
    options = models.JSONField()
    status = models.CharField(max_length=10, choices=choices_of(Status), default="lobby")
    rated = models.BooleanField()
    ranked = models.BooleanField(
        default=False, db_default=False, help_text="A rated match that the queue made."
    )
    among_strangers = models.BooleanField(
        default=False, db_default=False, help_text="The queue made it, or the match before it."
    )
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    rematch = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+", db_index=False
    )
    party_id = models.UUIDField(null=True, help_text="The party that opened it, if one did.")
    tournament_id = models.UUIDField(null=True, help_text="The tournament that opened it, if any.")
    tournament_round = models.PositiveSmallIntegerField(null=True)
    tournament_table = models.PositiveSmallIntegerField(null=True)

    seed = models.CharField(max_length=64, help_text="Secret until the match ends.")
    youngest = models.PositiveSmallIntegerField(default=0, help_text="The youngest player's seat.")
    state = models.JSONField(null=True, help_text="Holds every secret. Null before the start.")
    state_format = models.PositiveSmallIntegerField()
    makers = models.JSONField(null=True, help_text="Who made the moves of the turn in play.")
    seq = models.PositiveIntegerField(default=0, help_text="The number of the last event.")
    move_count = models.PositiveIntegerField(default=0)

    deadline = models.DateTimeField(null=True, help_text="The timer that players are shown.")
    due_at = models.DateTimeField(null=True, help_text="When the server must next act unasked.")
    paused_at = models.DateTimeField(null=True)
    waiting = models.BooleanField(
        default=False, db_default=False, help_text="It is paused until a player acts."
    )
    to_be_voided = models.BooleanField(
        default=False, db_default=False, help_text="A ruling voids it when it ends."
    )
    last_acted_at = models.DateTimeField(help_text="When a person last did something.")
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    updated_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "matches"
        indexes = (
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["created_at", "id"], name="match_created"),
        )
        # Each move adds an entry to every index here. `unique=True` would make two for the code,
        # and one for the rematch that held the nulls too.
        constraints = (
            models.UniqueConstraint(fields=["code"], name="match_code_once"),
            models.UniqueConstraint(
                fields=["rematch"], condition=Q(rematch__isnull=False), name="match_rematch_once"
            ),
            models.CheckConstraint(
                condition=Q(status__in=get_args(Status)), name="match_status_known"
            ),
            models.CheckConstraint(
                condition=Q(cards__in=get_args(Cards)), name="match_cards_known"
            ),
            models.CheckConstraint(
                condition=Q(judge__in=get_args(Judge)), name="match_judge_known"
            ),
            models.CheckConstraint(
                condition=Q(status__in=OPEN, due_at__isnull=False, ended_at__isnull=True)
                | (~Q(status__in=OPEN) & Q(due_at__isnull=True, ended_at__isnull=False)),
                name="match_is_due_or_ended",
            ),
            models.CheckConstraint(
                condition=~Q(status__in=("playing", "finished"))
                | Q(state__isnull=False, started_at__isnull=False),
                name="match_in_play_has_state",
            ),
            models.CheckConstraint(
                condition=Q(rated=False) | Q(cards="virtual", judge="server"),
                name="match_rated_only_by_server",
            ),
        )

    def __str__(self) -> str:
        return f"{self.game} {self.code}"

    @property
    def has_ended(self) -> bool:
        return self.status not in OPEN


class Member(models.Model):
    """A user's one role in a match. A player also has a seat, and so may a table."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships", db_index=False
    )
    role = models.CharField(max_length=10, choices=choices_of(Role))
    name = models.CharField(max_length=LONGEST_NAME)
    joined_at = models.DateTimeField()
    connected_until = models.DateTimeField(null=True, help_text="Renewed while the user listens.")
    seen_at = models.DateTimeField(null=True, help_text="The last request, or a stream's end.")
    stays = models.BooleanField(
        default=True, db_default=True, help_text="Off for whoever left, or came, after the end."
    )
    shelf = models.CharField(
        max_length=31,
        default=UNARCHIVED,
        db_default=UNARCHIVED,
        editable=False,
        help_text="The game and status, from a while after the end. See `games.history`.",
    )

    class Meta:
        indexes = (
            models.Index(fields=["user", "-joined_at", "match"], name="member_history"),
            models.Index(fields=["user", "shelf", "-joined_at", "match"], name="member_shelves"),
            models.Index(fields=["match"], condition=Q(shelf=UNARCHIVED), name="member_unshelved"),
        )
        constraints = (
            models.UniqueConstraint(fields=["match", "user"], name="member_has_one_role"),
            models.UniqueConstraint(
                fields=["match"], condition=Q(role="referee"), name="match_has_one_referee"
            ),
            models.CheckConstraint(condition=Q(role__in=get_args(Role)), name="member_role_known"),
        )

    def __str__(self) -> str:
        return f"{self.name} ({self.role})"

    def is_connected(self, now: datetime) -> bool:
        return self.connected_until is not None and self.connected_until > now

    def is_away(self, span: timedelta, now: datetime) -> bool:
        """Whether the user has had neither a stream nor a request in this match for so long."""
        seen_at = self.seen_at or self.joined_at
        return max(seen_at, self.connected_until or seen_at) <= now - span

    def is_gone_from_lobby(self, now: datetime) -> bool:
        """A ready member without a `seen_at` is from an earlier release, and counts as present."""
        return self.seen_at is not None and self.is_away(GONE_FROM_LOBBY, now)


class Seat(models.Model):
    """A place at the table. Its number may change in the lobby, and never after."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    name = models.CharField(max_length=LONGEST_NAME)
    name_number = models.PositiveSmallIntegerField(
        default=1, db_default=1, help_text="Above 1, it tells the name from one that looks alike."
    )
    age = models.PositiveSmallIntegerField(null=True, help_text="Dropped when the lobby closes.")
    entropy = models.CharField(
        max_length=64, blank=True, help_text="The player's share of the shuffle."
    )
    bot = models.BooleanField(default=False, help_text="A bot plays it, for good or as a stand-in.")
    ready = models.BooleanField(
        default=True,
        db_default=True,
        help_text="Its user asked for this match. Final at the start.",
    )
    left_at = models.DateTimeField(
        null=True, help_text="Set while the player has left a match in play."
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="seat_number_once"),
            models.UniqueConstraint(fields=["match", "user"], name="seat_one_per_user"),
        )

    def __str__(self) -> str:
        return f"{self.display_name} (seat {self.number})"

    @property
    def display_name(self) -> str:
        return numbered(self.name, self.name_number)

    @property
    def is_added_bot(self) -> bool:
        return self.bot and self.user_id is None and not self.was_of_deleted_user

    @property
    def was_of_deleted_user(self) -> bool:
        return self.user_id is None and self.name == DELETED_NAME


class Ban(models.Model):
    """Keeps someone whom the host removed from coming back with the match's code."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="bans", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "user"], name="ban_once"),)

    def __str__(self) -> str:
        return f"Ban of {self.user_id}"
