"""Suspending users, and the audit trail that every act of an admin goes into."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import Model

from accounts.models import User

MAY_SUSPEND = "accounts.change_user"


class Refused(Exception):
    """An admin's act that is not carried out. Its message tells the admin why."""


def audit(admin: User, subject: Model, what: str) -> None:
    """Call it in the act's own transaction."""
    LogEntry.objects.log_actions(admin.pk, [subject], CHANGE, what)


def suspend(admin: User, user: User, reason: str) -> None:
    """Every token and log-in of the user is refused from now on. Matches and results stay."""
    _set_active(admin, user, False, f"Suspended. Reason: {reason}")


def reinstate(admin: User, user: User, reason: str) -> None:
    _set_active(admin, user, True, f"Reinstated. Reason: {reason}")


def _set_active(admin: User, user: User, active: bool, what: str) -> None:
    if not admin.has_perm(MAY_SUSPEND):
        raise Refused("You lack the right to suspend users.")
    if user.pk == admin.pk:
        raise Refused("This is you. Ask another admin.")
    if user.is_staff and not admin.is_superuser:
        raise Refused("This user is an admin. Ask a superuser.")
    with transaction.atomic():
        undeleted = User.objects.filter(pk=user.pk, deleted_at=None)
        if not undeleted.exists():
            raise Refused("This user has been deleted.")
        if not undeleted.filter(is_active=not active).update(is_active=active):
            raise Refused("This user is not suspended." if active else "Suspended already.")
        audit(admin, user, what)
