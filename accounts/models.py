import unicodedata
import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models.functions import Lower

from accounts import typed_passwords
from apikit import clock
from apikit.scopes import Scope
from apikit.shapes import LONGEST_NAME
from apikit.typed_text import fold

DELETED_NAME = "Deleted user"


def fold_username(username: str) -> str:
    """Tells twins apart: accounts of an earlier release whose usernames have one `fold`."""
    return unicodedata.normalize("NFKC", username).strip().casefold()


class UserManager(BaseUserManager["User"]):
    def with_username(self, typed: str) -> "User | None":
        """Of twins the one who is spelt so, or else the oldest."""
        exact = models.Q(folded_username=fold_username(typed))
        found = self.filter(exact | models.Q(username_key=fold(typed)))
        return found.order_by(models.Case(models.When(exact, 0), default=1), "twin_number").first()

    def get_by_natural_key(self, username: str | None) -> "User":
        if user := self.with_username(username or ""):
            return user
        raise self.model.DoesNotExist

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **{"name": username, **fields})
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """A guest has a name only. An account also has a username and password, or an identity."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    reset_names = models.JSONField(
        default=list, editable=False, help_text="Names that a moderator has hidden from strangers."
    )
    username = models.CharField(max_length=LONGEST_NAME, unique=True, null=True)
    folded_username = models.TextField(unique=True, null=True, editable=False)
    username_key = models.TextField(
        null=True, editable=False, help_text="Equal for all ways of typing the username."
    )
    twin_number = models.PositiveIntegerField(
        default=0, db_default=0, editable=False, help_text="Counts older accounts with this key."
    )
    has_identity = models.BooleanField(
        default=False, db_default=False, editable=False, help_text="Can sign in with an ID token."
    )
    email = models.EmailField(blank=True)
    is_active = models.BooleanField(default=True, help_text="Off for a suspended user.")
    suspended_until = models.DateTimeField(
        null=True, editable=False, help_text="Set while a suspension is one that ends by itself."
    )
    is_staff = models.BooleanField(default=False, help_text="May enter the admin.")
    created_at = models.DateTimeField(default=clock.now, editable=False)
    last_used_at = models.DateTimeField(
        default=clock.now, editable=False, help_text="Its tokens may tell of later use."
    )
    deleted_at = models.DateTimeField(
        null=True, editable=False, help_text="Set while it is being erased, and on a stand-in."
    )
    open_match_limit = models.PositiveSmallIntegerField(
        null=True, editable=False, help_text="Counts if it is above the usual one."
    )
    stream_limit = models.PositiveSmallIntegerField(
        null=True, editable=False, help_text="Counts if it is above the usual one."
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = (
            models.Index(Lower("email"), name="user_by_email"),
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="user_inactive"),
        )
        constraints = (
            models.CheckConstraint(condition=~models.Q(name=""), name="user_has_a_name"),
            models.UniqueConstraint(fields=["username_key", "twin_number"], name="username_once"),
        )

    def __str__(self) -> str:
        return self.username or (
            f"{self.name} (guest)" if self.is_guest and not self.deleted_at else self.name
        )

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Here, not in a service, as Django's own commands and forms also set usernames.
        self.folded_username = fold_username(self.username) if self.username else None
        self.username_key = fold(self.username) if self.username else None
        with transaction.atomic(savepoint=False):  # A new password and its revocations are one.
            super().save(*args, **kwargs)

    def clean(self) -> None:
        if self.username and User.objects.with_username(self.username) not in (None, self):
            raise ValidationError({"username": "This username is taken."})

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and typed_passwords.forms(raw_password)[0])

    def check_password(self, raw_password: str) -> bool:
        """Renews a hash that is out of date, unless the password has changed meanwhile."""
        kept = typed_passwords.verified(raw_password, self.password)
        if kept and kept != self.password:
            User.objects.filter(pk=self.pk, password=self.password).update(password=kept)
            self.password = kept
        return kept is not None

    @property
    def is_guest(self) -> bool:
        return self.username is None and not self.has_identity


class Token(models.Model):
    """A log-in token or, with scopes, an API key. Only the secret's hash is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=LONGEST_NAME, blank=True)
    scopes = models.JSONField(
        null=True, help_text="Null for a log-in token, which may do anything."
    )
    created_at = models.DateTimeField(default=clock.now)
    last_used_at = models.DateTimeField(null=True, help_text="Up to an hour behind.")

    def __str__(self) -> str:
        return self.label or str(self.id)

    def allows(self, scope: Scope) -> bool:
        return self.scopes is None or scope == "any" or scope in self.scopes


class Block(models.Model):
    """Keeps two users apart, in both directions. Only the blocker may learn of it."""

    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME, help_text="As the blocker knew them.")
    created_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            models.CheckConstraint(
                condition=~models.Q(blocker=models.F("blocked")), name="block_another"
            ),
        )

    def __str__(self) -> str:
        return f"Block {self.pk}"


class TransferCode(models.Model):
    """Logs its token's user in on another device, once. Only the code's hash is kept."""

    token = models.OneToOneField(Token, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Transfer code of {self.token_id}"


class MergedGuest(models.Model):
    """A guest whose history is now an account's. See `accounts.merging`."""

    guest = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="merger")
    account = models.ForeignKey(User, models.CASCADE, related_name="+")
    token_digest = models.CharField(max_length=64, help_text="Tells a repeat of the log-in.")

    def __str__(self) -> str:
        return f"Merged guest {self.guest_id}"


class ResetRequest(models.Model):
    """A queued reset mail. Only the worker checks whether an account has this address."""

    email = models.EmailField()
    language = models.CharField(max_length=2)
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True, help_text="When to try, or try again.")

    def __str__(self) -> str:
        return f"Reset request {self.pk}"
