"""The right to export every match. It needs no staff status, and opens nothing else."""

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import Permission
from django.db.models import QuerySet

from accounts.models import User

_APP, _CODENAME = "exports", "export_everything"
EXPORT_EVERYTHING = f"{_APP}.{_CODENAME}"


def grant(user: User) -> None:
    user.user_permissions.add(_permission())


def revoke(user: User) -> None:
    user.user_permissions.remove(_permission())


def holders() -> QuerySet[User]:
    """Superusers, and those who hold it through a group, are among them."""
    return ModelBackend().with_perm(EXPORT_EVERYTHING).order_by("username")


def _permission() -> Permission:
    return Permission.objects.get(content_type__app_label=_APP, codename=_CODENAME)
