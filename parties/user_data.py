"""Downloads a user's parties, and takes the user out of them."""

from collections.abc import Iterator
from functools import partial
from uuid import UUID

from django.db.models import Q

from accounts.data_hooks import BATCH, Hooks, Step, each
from accounts.models import User
from apikit.shapes import Id, Json, Shape, Time
from games.engine.disclosure import Role
from parties import members, membership, shapes
from parties.locking import locked
from parties.models import Party, PartyBan, PartyMember
from parties.presentation import show_party


class OwnPartyMembership(Shape):
    party: shapes.Party
    role: Role
    sits_out: bool
    missed: int
    """How many matches running you did not play to the end."""
    joined_at: Time
    seen_at: Time


class OwnParty(Shape):
    """A party that you are in, made, or were removed from."""

    party_id: Id
    name_you_gave: str | None
    """Null unless you made it."""
    blocked: bool
    membership: OwnPartyMembership | None


def steps(user: User) -> list[Step]:
    found = Party.objects.filter(_naming(user)).values_list("pk", flat=True)
    return [partial(_erase, party_id, user) for party_id in found[:BATCH]]


def erased_from(party: Json, user_id: str) -> Json:
    """`party` is a stored answer."""
    lists = {
        key: [row for row in party[key] if row["user_id"] != user_id]
        for key in ("members", "standings")
    }
    ids = {key: None for key in ("creator_id", "host_id") if party[key] == user_id}
    return party | lists | ids | ({"name": ""} if "creator_id" in ids else {})


def _naming(user: User) -> Q:
    joined, banned = (rows.objects.filter(user=user) for rows in (PartyMember, PartyBan))
    made = Party.objects.filter(creator=user).values("pk")
    return Q(pk__in=made.union(joined.values("party"), banned.values("party")))


def _download(user: User) -> Iterator[OwnParty]:
    for party in each(Party.objects.filter(_naming(user))):
        member = members.find(party, user.pk)
        yield OwnParty.model_validate(
            {
                "party_id": party.pk,
                "name_you_gave": party.name if party.creator_id == user.pk else None,
                "blocked": party.bans.filter(user=user).exists(),
                "membership": member and vars(member) | {"party": show_party(party)},
            }
        )


def _erase(party_id: UUID, user: User) -> None:
    with locked(party_id) as party:
        party.bans.filter(user=user).delete()
        if party.creator_id == user.pk:  # The name is their text, and often holds their own.
            party.creator, party.name = None, ""
            party.save(update_fields=["creator", "name"])
            members.announce(party, "changed")
        if member := members.find(party, user.pk):
            membership.depart(party, member)


hooks = Hooks(
    ["parties.Party.creator", "parties.PartyBan.user", "parties.PartyMember.user"],
    download=lambda user, _: {"parties": _download(user)},
    erasure_steps=steps,
)
