"""Notes who leaves a match, in the transaction in which they do."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from games.models import Member
from privacy.models import Departure


@receiver(post_delete, sender=Member)
def _note(instance: Member, origin: object, **_: Any) -> None:
    if origin is instance:  # And not with its user or its match.
        left = Departure(user_id=instance.user_id, match_id=instance.match_id, name=instance.name)
        Departure.objects.bulk_create([left], ignore_conflicts=True)
