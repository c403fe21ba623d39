"""The right to export every match. It needs no staff status, and opens nothing else."""

from django.contrib.auth.backends import ModelBackend
from django.db.models import QuerySet

from accounts.models import User
from games.disputes.reviewers import MAY_EXPORT, export_right


def grant(user: User) -> None:
    user.user_permissions.add(export_right())


def revoke(user: User) -> None:
    user.user_permissions.remove(export_right())


def holders() -> QuerySet[User]:
    """Superusers, and those who hold it through a group, are among them."""
    return ModelBackend().with_perm(MAY_EXPORT).order_by("username")
