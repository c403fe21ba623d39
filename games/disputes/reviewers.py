"""The group of those who work at the desk."""

from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import connections, transaction

GROUP_NAME = "Dispute reviewers"
MAY_DECIDE = "disputes.decide_dispute"
_RIGHTS = ("view_dispute", "decide_dispute")


def create_group(using: str, **_: Any) -> None:
    """Runs after every `migrate`. Rights that an operator has added stay."""
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    rights = Permission.objects.using(using).filter(
        content_type__app_label="disputes", codename__in=_RIGHTS
    )
    with transaction.atomic(using):
        group, _created = Group.objects.using(using).get_or_create(name=GROUP_NAME)
        group.permissions.add(*rights)
