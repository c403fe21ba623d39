"""The seats that the filter `player` means."""

import re
from collections import defaultdict
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from apikit.typed_text import search_key
from games.models import Seat
from games.veil import Veil

_LOOKS_NEUTRAL = re.compile(r"player\d+")


def seats_of(player: str, reader: UUID | None) -> QuerySet[Seat]:
    """`reader` is None in an export of everything. Others find a name only as they see it."""
    try:
        return Seat.objects.filter(user=UUID(player))
    except ValueError:
        pass
    seats = Seat.objects.filter(match__members__user=reader) if reader else Seat.objects.all()
    # Once, as no index helps, and not again for each batch.
    spellings = set(seats.filter(name__typed_as=player).values_list("name", flat=True).distinct())
    found = Q(name__in=spellings)
    if reader:
        found &= Q(match__among_strangers=False) | Q(user=None)
        strangers = seats.filter(match__among_strangers=True)
        for name, users in _shown_as(player, spellings, strangers, reader).items():
            found |= Q(name=name, user__in=users, match__among_strangers=True)
    account = User.objects.with_username(player)
    if account and reader in (None, account.pk):  # Players are not told each other's usernames.
        found |= Q(user=account)
    return Seat.objects.filter(found)


def _shown_as(
    typed: str, spellings: set[str], seats: QuerySet[Seat], reader: UUID
) -> dict[str, list[UUID]]:
    """By stored name, the users whom the reader sees under the typed one."""
    key = search_key(typed)
    if not _LOOKS_NEUTRAL.fullmatch(key):
        seats = seats.filter(name__in=spellings)
    people = set(seats.values_list("user", "name"))
    veil, found = Veil(user for user, _ in people), defaultdict(list)
    for user, name in people:
        if user and search_key(veil.name(reader, user, name)) == key:
            found[name].append(user)
    return found
