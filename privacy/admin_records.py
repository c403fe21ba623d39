"""What the admin holds of a user: the audit trail, rulings and sessions."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet

from accounts.models import DELETED_NAME, User
from games.disputes.models import Dispute

STAND_IN_NAME = "Deleted admin"


def entries_about(user: User) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(content_type__app_label="accounts", object_id=str(user.pk))


def without_reason(entry: LogEntry) -> str:
    return str(entry.change_message).partition(" Reason: ")[0]


def anonymise(user: User) -> None:
    """An admin's acts pass to a stand-in that can't log in, so that the trail stays whole."""
    for entry in entries_about(user):
        entry.object_id, entry.object_repr = None, DELETED_NAME
        entry.change_message = without_reason(entry)
        entry.save()
    acts, rulings = LogEntry.objects.filter(user=user), Dispute.objects.filter(decided_by=user)
    if acts.exists() or rulings.exists():
        stand_in = User.objects.create(
            name=STAND_IN_NAME,
            password=make_password(None),
            is_active=False,
            deleted_at=user.deleted_at,
        )
        acts.update(user=stand_in)
        rulings.update(decided_by=stand_in)
    if user.last_login:  # Only the admin's log-in sets it, and only that makes a session.
        for session in Session.objects.all():
            if SessionStore().decode(session.session_data).get(SESSION_KEY) == str(user.pk):
                session.delete()
