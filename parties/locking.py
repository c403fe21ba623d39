"""A party's lock is its own row's, and then its latest match's.

So a receiver that runs under that match's lock has the members and the bans to itself, and never
waits for the party, which could deadlock. It must not write the party's own row.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from apikit.problems import NOT_FOUND, Problem
from games import referee
from games.lobby import party_hook
from games.referee.sitting import Sitting
from parties.models import Party


@contextmanager
def locked(party_id: UUID) -> Iterator[Party]:
    """A `Problem` undoes the block. Change the match in it with `games.referee.locked`."""
    with transaction.atomic():
        party = Party.objects.select_for_update(no_key=True).filter(pk=party_id).first()
        if party is None:
            raise Problem(NOT_FOUND)
        if party.match_id:
            referee.catch_up(party.match_id)
        yield party


def held_by(sitting: Sitting) -> Party | None:
    """The open party whose latest match this is."""
    match = sitting.match
    if match.party_id is None or not match.seq:  # Without an event, it is still being opened.
        return None
    return Party.objects.filter(pk=match.party_id, match=match, closed_at=None).first()


def require_open(party: Party) -> None:
    if party.closed_at:
        raise Problem(party_hook.CLOSED)
