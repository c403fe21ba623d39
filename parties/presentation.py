"""Builds a party as its members see it. It is the same for all of them."""

from parties import history, names, shapes
from parties.lineup import Named
from parties.models import Party


def show_party(party: Party) -> shapes.Party:
    """A user who is being deleted is left out at once."""
    present, past = list(party.members.order_by("pk")), history.matches_of(party)
    rows = history.standings_of(past)
    shown = names.shown(party, [row.entrant for row in rows if isinstance(row.entrant, Named)])
    members = [one for one in present if one.user_id in shown]
    return shapes.Party(
        id=party.pk,
        code=party.code,
        name=party.name,
        creator_id=party.creator_id,
        host_id=next((one.user_id for one in members if one.is_host), None),
        members=[
            shapes.PartyMember(
                user_id=one.user_id,
                name=shown[one.user_id][0],
                display_name=shown[one.user_id][1],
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
                name=shown[row.entrant][0],
                display_name=shown[row.entrant][1],
                rank=row.rank,
                points=float(row.points),
                matches=row.matches,
                wins=row.wins,
            )
            for row in rows
            if row.entrant in shown
        ],
        created_at=party.created_at,
        closed_at=party.closed_at,
    )
