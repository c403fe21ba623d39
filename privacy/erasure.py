"""Deletes a user: shuts them out at once, then erases their data in short steps.

Each step is a transaction, finds its work in the database, and is safe to run twice at once. So the
request takes the first steps, and the worker any others, also after a crash.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import InterfaceError, OperationalError, transaction

from accounts import services
from accounts.models import DELETED_NAME, ResetRequest, User
from apikit import clock
from apikit.db.batches import BATCH, yielding_to_writers
from apikit.problems import Problem, Reason
from games.live.models import Lease
from games.models import Member
from games.models.match import OPEN
from games.webhooks import services as webhooks
from games.webhooks.models import Delivery
from privacy import admin_records, answers, matches
from privacy.models import Erasure
from scoring.ratings import updater
from scoring.ratings.models import Entry

logger = logging.getLogger(__name__)

LONG_HISTORY = 100
STEPS_AT_ONCE = 200

LAST_ADMIN = Reason(
    409, "last_admin", "You are this service's last superuser. Make another one first."
)


def delete(user_id: UUID) -> None:
    """Of a long history, only the open matches are dealt with now."""
    deactivate(user_id)
    try:
        own = Member.objects.filter(user=user_id)
        is_long = own.count() > LONG_HISTORY
        finish(user_id, own.filter(match__status__in=OPEN).count() if is_long else STEPS_AT_ONCE)
    except Exception:
        # The user can't ask again, and need not.
        logger.exception("An erasure was interrupted. The worker will finish it.")


def deactivate(user_id: UUID, *, even_last_admin: bool = False, mends_answers: bool = True) -> None:
    with transaction.atomic():
        if not even_last_admin:
            _refuse_last_admin(user_id)
        user = services.lock(user_id)
        user.tokens.all().delete()
        for webhook in webhooks.webhooks_of(user):
            with suppress(Problem):  # Another request has just deleted it.
                webhooks.delete(user, webhook.pk)
        ResetRequest.objects.filter(email=user.email.lower()).delete()
        user.name, user.username, user.email = DELETED_NAME, None, ""
        user.is_active = user.is_staff = user.is_superuser = False
        user.password, user.deleted_at = make_password(None), clock.now()
        user.save()
        Erasure.objects.create(
            user=user,
            mends_answers=mends_answers,
            answers_from=user.created_at - answers.MARGIN if mends_answers else None,
        )


def finish(user_id: UUID, most_steps: int | None = None) -> None:
    steps = islice(_steps(user_id), most_steps)
    while True:
        with yielding_to_writers():
            if next(steps, None) is None:
                return


def finish_all() -> None:
    """The worker's job. Erasures take turns, and one that fails does not hold up the others."""
    failed: list[UUID] = []
    while waiting := list(Erasure.objects.exclude(pk__in=failed).values_list("pk", flat=True)):
        for user_id in waiting:
            try:
                finish(user_id, STEPS_AT_ONCE)
            except (OperationalError, InterfaceError):
                raise
            except Exception:
                logger.exception("An erasure failed, and will be tried again.")
                failed.append(user_id)


def _refuse_last_admin(user_id: UUID) -> None:
    admins = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    if admins.filter(pk=user_id).exists():
        # All are locked, or the last two could go at once.
        locked = admins.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True)
        if list(locked) == [user_id]:
            raise Problem(LAST_ADMIN)


def _steps(user_id: UUID) -> Iterator[str]:
    """A request that was under way at the shutting out may add work, so each round looks anew."""
    while erasure := Erasure.objects.select_related("user").filter(pk=user_id).first():
        user = erasure.user
        if match_ids := matches.naming(user, STEPS_AT_ONCE):
            for match_id in match_ids:
                matches.anonymise(match_id, user)
                yield "match"
        elif erasure.answers_from:
            answers.redact_batch(erasure)
            yield "answers"
        elif Entry.objects.filter(user=user).exists():
            updater.forget(user_id, BATCH)
            yield "ratings"
        elif _delete_deliveries(user):
            yield "deliveries"
        else:
            _delete_the_rest(user)
            yield "user"


def _delete_deliveries(user: User) -> bool:
    """No move is still writing one: we have held the lock of each of the user's matches."""
    own = Delivery.objects.filter(webhook__owner=user)
    with transaction.atomic():
        some = list(own.select_for_update(of=("self",)).values_list("pk", flat=True)[:BATCH])
        Delivery.objects.filter(pk__in=some).delete()
    return bool(some)


def _delete_the_rest(user: User) -> None:
    with transaction.atomic():
        # From here on no new row can refer to the user: its foreign key waits for this lock.
        if not User.objects.select_for_update().filter(pk=user.pk).first():
            return
        searched = Erasure.objects.filter(pk=user.pk, answers_from=None)
        if matches.naming(user, 1) or not searched.exists() or updater.forget(user.pk, BATCH):
            return
        admin_records.anonymise(user)
        # Not deleted: a stream without its lease would end as "replaced", not as revoked.
        Lease.objects.filter(user_id=user.pk).update(user_id=UUID(int=0), address="")
        user.delete()
