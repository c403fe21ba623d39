"""Builds a party as its members see it. It is the same for all of them."""

from accounts.models import User
from apikit.typed_text import display_names
from parties import history, shapes
from parties.lineup import Named, Player
from parties.models import Party


def show_party(party: Party) -> shapes.Party:
    """A user who is being deleted is left out at once."""
    present = party.members.filter(user__deleted_at=None).select_related("user").order_by("pk")
    past = history.matches_of(party)
    members, rows = list(present), history.standings_of(past)
    names: dict[Player, str] = {one.user_id: one.user.name for one in members}
    others = [row.entrant for row in rows if row.entrant not in names]
    gone_home = User.objects.filter(pk__in=[one for one in others if not isinstance(one, Named)])
    names |= gone_home.filter(deleted_at=None).order_by("created_at").values_list("pk", "name")
    named = (one for one in others if isinstance(one, Named))
    names |= {one: one.name for one in sorted(named, key=lambda one: (one.name, one.namesake))}
    shown = dict(zip(names, display_names(list(names.values())), strict=True))
    return shapes.Party(
        id=party.pk,
        code=party.code,
        name=party.name,
        creator_id=party.creator_id,
        host_id=next((one.user_id for one in members if one.is_host), None),
        members=[
            shapes.PartyMember(
                user_id=one.user_id,
                name=names[one.user_id],
                display_name=shown[one.user_id],
                role=one.role,
                sits_out=one.sits_out,
            )
            for one in members
        ],
        match_id=past[-1].match.pk if past else None,
        match_status=past[-1].match.status if past else None,
        standings=[
            shapes.PartyStanding(
                user_id=None if isinstance(row.entrant, Named) else row.entrant,
                name=names[row.entrant],
                display_name=shown[row.entrant],
                rank=row.rank,
                points=float(row.points),
                matches=row.matches,
                wins=row.wins,
            )
            for row in rows
            if row.entrant in names
        ],
        created_at=party.created_at,
        closed_at=party.closed_at,
    )
