"""Closing a party that is empty or forgotten. Its members can still read its standings."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet

from apikit import clock
from apikit.db.batches import BATCH, yielding_to_writers
from apikit.jobs.cleanup import CLEANUP
from apikit.jobs.job import stopping
from games import referee
from parties import members
from parties.locking import locked
from parties.models import Party


def close(party: Party) -> None:
    """Call it under the party's lock. A match in play goes on to its own end."""
    party.closed_at = clock.now()
    party.save(update_fields=["closed_at"])
    members.announce(party, "closed")
    if party.match_id:
        with referee.locked(party.match_id) as sitting:
            if sitting.match.status == "lobby":
                sitting.abandon("empty")


def close_forgotten() -> None:
    while found := list(CLEANUP.not_put_off(_forgotten()).values_list("pk", flat=True)[:BATCH]):
        for party_id in found:
            if stopping.is_set():
                return
            with CLEANUP.attempt(party_id), yielding_to_writers(), locked(party_id) as party:
                if _forgotten().filter(pk=party_id).exists():  # Someone may just have come.
                    close(party)


def _forgotten() -> QuerySet[Party]:
    since = clock.now() - timedelta(seconds=settings.CLOSE_PARTY_SECONDS)
    nobody_plays = Q(match=None) | Q(match__due_at=None, match__last_acted_at__lte=since)
    return Party.objects.filter(nobody_plays, closed_at=None, active_at__lte=since)
