"""Routes for inviting into a party. Those for answering are in `games.api.invitations`."""

from uuid import UUID

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery
from games.api import invitations as shared
from games.api.invitations import Invitation, IssuedInvitation, NewInvitation
from games.lobby import invitations, party_hook, roster
from parties import limits
from parties.invitations import PartyVenue

routes = Routes("parties")


@routes.post(
    "parties/<uuid:id>/invitations/",
    scope="matches:manage",
    status=201,
    gives_secret=True,
    refusals=[
        roster.NOT_THE_HOST,
        party_hook.CLOSED,
        party_hook.FULL,
        limits.HAS_A_REFEREE,
        *shared.REFUSALS,
    ],
    request_examples=shared.REQUEST_EXAMPLES,
    example=lambda: shared.ISSUED_EXAMPLE,
)
def create_party_invitation(call: Call, id: UUID, body: NewInvitation) -> IssuedInvitation:
    """Invite a user into a party, or get a code for a table or a referee.

    For the host, as in a match. The code goes to `parties/join/`.
    """
    return shared.create(PartyVenue, id, call, body)


@routes.get(
    "parties/<uuid:id>/invitations/",
    scope="matches:manage",
    refusals=[roster.NOT_THE_HOST],
    example=lambda: Page(results=[shared.EXAMPLE], next=None),
)
def list_party_invitations(call: Call, id: UUID, query: PageQuery) -> Page[Invitation]:
    """A party's invitations, oldest first.

    For the host.
    """
    return shared.page_of(PartyVenue, id, call, query)


@routes.delete(
    "parties/<uuid:id>/invitations/<uuid:invitation_id>/",
    scope="matches:manage",
    refusals=[roster.NOT_THE_HOST, invitations.ALREADY_USED],
)
def revoke_party_invitation(call: Call, id: UUID, invitation_id: UUID) -> None:
    """Revoke an unused invitation to a party.

    For the host.
    """
    invitations.revoke(PartyVenue, id, call.user, invitation_id)
