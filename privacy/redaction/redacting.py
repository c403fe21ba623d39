"""An admin's redaction: who may make it, and its entry in the audit trail."""

import uuid
from typing import Any

from django.db import transaction

from accounts import suspension
from accounts.models import User
from accounts.public_names import neutral_name
from accounts.suspension import Refused, audit
from apikit.shapes import LONGEST_NAME
from games.disputes import reviewers, rulings
from games.models import Match
from moderation.models import Report
from parties.models import Party
from privacy.redaction import catalogue, copies, mentions
from privacy.redaction.catalogue import Subject, Typed
from privacy.redaction.mentions import REDACTED_TEXT, Wanted
from privacy.redaction.replacing import CHANGED
from tournaments.models import Tournament

GROUP_NAME = "Redactors"
MAY_REDACT = "privacy.redact_text"

WHOLE_ONLY = "A name, or a text that is hidden, is redacted whole. Clear the words."
NOT_FOUND = "Those words are not in this text. Give whole words, as they stand there."
REPEATS_IT = "Your reason repeats what you take out, and the audit trail would keep it."

_RIGHTS = {
    "privacy": "redact_text",
    "accounts": "view_user",
    "games": "view_match",
    "parties": "view_party",
    "tournaments": "view_tournament",
}


def create_group(using: str, **_: Any) -> None:
    for app_label, codename in _RIGHTS.items():
        reviewers.keep_group(using, GROUP_NAME, app_label, [codename])


def obstacle(admin: User, subject: Subject) -> str | None:
    """Why this admin may neither redact nor read the subject's texts."""
    if not admin.has_perm(MAY_REDACT):
        return "You lack the right to redact."
    if isinstance(subject, User):
        return suspension.obstacle(admin, subject)
    if isinstance(subject, Report):
        if subject.reporter_id == admin.pk:
            return "This is your own report, so another admin must do this."
        return obstacle(admin, subject.match) if subject.match else None
    if isinstance(subject, Party):
        matches = Match.objects.filter(pk__in=subject.matches.values("match"))
        is_in = subject.creator_id == admin.pk or subject.names.filter(user=admin).exists()
        if is_in or any(rulings.took_part(admin, match) for match in matches):
            return "You took part in this party, so another admin must do this."
        return None
    if isinstance(subject, Tournament):
        took_part = subject.pk in rulings.tournaments_of(admin)
        took_part |= subject.attendees.filter(user=admin).exists()
    else:
        took_part = rulings.took_part(admin, subject)
    return rulings.TOOK_PART if took_part else None


def redact(admin: User, subject: Subject, key: str, reason: str, words: str = "") -> bool:
    """`key` is a `Typed`'s. Without `words` all of it goes. False if the worker has to go on."""
    if why := obstacle(admin, subject):
        raise Refused(why)
    typed = _find(subject, key)
    if typed.bearer and (why := suspension.obstacle(admin, typed.bearer)):
        raise Refused(why)
    new = _replacement(typed, words)
    # Not for a hidden text, which the refusal would confirm a guess of.
    if not typed.is_secret and _without(reason, words or typed.text) != reason:
        raise Refused(REPEATS_IT)
    with transaction.atomic():
        unfinished = typed.replace(typed.text, new)
        subject.refresh_from_db()  # The entry is titled with a guest's name.
        act = "Redacted in part" if words else "Redacted"
        audit(admin, subject, f"{act}: {typed.what}. Reason: {reason}")
    return copies.finish(unfinished)


def _find(subject: Subject, key: str) -> Typed:
    if found := next((one for one in catalogue.of(subject) if one.key == key), None):
        return found
    raise Refused(CHANGED)


def _replacement(typed: Typed, words: str) -> str:
    if words and (typed.is_name or typed.is_secret):
        raise Refused(WHOLE_ONLY)
    if typed.is_name:
        # One that tells its seat from the others, as a second `[redacted]` would not.
        new = neutral_name(typed.bearer.pk if typed.bearer else uuid.uuid4())
        if new == typed.text:
            raise Refused("This is the neutral name already.")
        return new
    if not words:
        return REDACTED_TEXT
    if (new := _without(typed.text, words)) == typed.text:
        raise Refused(NOT_FOUND)
    return REDACTED_TEXT if typed.is_title and len(new) > LONGEST_NAME else new


def _without(text: str, words: str) -> str:
    return mentions.without(text, Wanted.of([words]), REDACTED_TEXT)
