"""The worker's part of a password reset: finding the accounts, and mailing their links."""

import logging
import smtplib
from collections.abc import Sequence
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models.functions import Lower

from accounts import passwords
from accounts.models import ResetRequest, User
from apikit import clock
from apikit.db.batches import delete_in_batches
from apikit.jobs.job import Job, claim, stopping
from apikit.languages import Language, translate

logger = logging.getLogger(__name__)

MOST_ACCOUNTS = 10
RETRY_AFTER = timedelta(minutes=1)
GIVE_UP_AFTER = timedelta(minutes=15)

MAIL = Job("mail", logger, every=1, rows=ResetRequest.objects.all(), due_at="due_at")


@MAIL.does
def send_due() -> None:
    delete_in_batches(ResetRequest.objects.filter(created_at__lte=clock.now() - GIVE_UP_AFTER))
    for key in next(MAIL.due_keys(), []):
        with MAIL.attempt(key):
            with transaction.atomic():
                if stopping.is_set() or not (request := claim(MAIL.due()).filter(pk=key).first()):
                    continue
                request.due_at = clock.now() + RETRY_AFTER
                request.save(update_fields=["due_at"])
            if _send(request):
                request.delete()


def _send(request: ResetRequest) -> bool:
    """Whether the request is dealt with."""
    known = User.objects.alias(folded=Lower("email")).filter(folded=request.email)
    accounts = known.filter(is_active=True, username__isnull=False).order_by("created_at")
    if not (users := list(accounts[:MOST_ACCOUNTS])):
        return True
    try:
        _message(users, cast(Language, request.language)).send()
    except OSError as error:
        logger.error("A mail for a password reset was not sent: %s", _cause(error))
        return False
    return True


def _message(users: Sequence[User], language: Language) -> EmailMessage:
    paragraphs = [
        translate(passwords.MAIL_INVITATION, language).format(username=user.username)
        # After the `#`, the code reaches no server's log and no `Referer`.
        + f"\n{settings.PUBLIC_URL}/#/reset/{passwords.reset_code(user)}"
        for user in users
    ]
    terms = translate(passwords.MAIL_TERMS, language).format(
        minutes=settings.PASSWORD_RESET_TIMEOUT // 60
    )
    return EmailMessage(
        translate(passwords.MAIL_SUBJECT, language),
        "\n\n".join([*paragraphs, terms]) + "\n",
        to=[users[0].email],
        headers={"Auto-Submitted": "auto-generated"},
    )


def _cause(error: OSError) -> str:
    """Without the mail server's own words, which may repeat the address or the link."""
    if isinstance(error, smtplib.SMTPResponseException):
        return f"{type(error).__name__} {error.smtp_code}"
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return type(error).__name__
    return f"{type(error).__name__}: {error}"
