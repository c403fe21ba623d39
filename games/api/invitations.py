"""Routes for inviting tables and referees."""

from typing import Literal
from uuid import UUID

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.shapes import Id, Input, Shape, Time
from games import models
from games.api import examples
from games.lobby import invitations, roster

routes = Routes("lobby")


class NewInvitation(Input):
    role: Literal["table", "referee"]


class Invitation(Shape):
    id: Id
    role: Literal["table", "referee"]
    status: Literal["open", "used", "revoked"]
    created_at: Time


class IssuedInvitation(Invitation):
    code: str
    """Shown only here. It works once, in `matches/join/`."""


_EXAMPLE = Invitation(
    id=examples.example_id("invitation"), role="referee", status="open", created_at=examples.TIME
)


def _show(row: models.Invitation) -> Invitation:
    status = "used" if row.used_at else "revoked" if row.revoked_at else "open"
    return Invitation.model_validate(
        {"id": row.id, "role": row.role, "status": status, "created_at": row.created_at}
    )


@routes.post(
    "matches/<uuid:id>/invitations/",
    scope="matches:manage",
    status=201,
    gives_secret=True,
    refusals=[roster.NOT_THE_HOST, invitations.MATCH_ENDED, invitations.TOO_MANY],
    request_examples={"referee": {"role": "referee"}},
    example=lambda: IssuedInvitation(code="W4HT9CNP2XKE", **dict(_EXAMPLE)),
)
def create_invitation(call: Call, id: UUID, body: NewInvitation) -> IssuedInvitation:
    """Invite a table or a referee.

    For the host.
    """
    row, code = invitations.invite(id, call.user, body.role)
    return IssuedInvitation(code=code, **dict(_show(row)))


@routes.get(
    "matches/<uuid:id>/invitations/",
    scope="matches:manage",
    refusals=[roster.NOT_THE_HOST],
    example=lambda: Page(results=[_EXAMPLE], next=None),
)
def list_invitations(call: Call, id: UUID, query: PageQuery) -> Page[Invitation]:
    """A match's invitations, oldest first.

    For the host.
    """
    rows = invitations.issued(id, call.user)
    return paginate(
        call.request, query, rows, ("created_at", "id"), lambda page: [_show(row) for row in page]
    )


@routes.delete(
    "matches/<uuid:id>/invitations/<uuid:invitation_id>/",
    scope="matches:manage",
    refusals=[roster.NOT_THE_HOST, invitations.ALREADY_USED],
)
def revoke_invitation(call: Call, id: UUID, invitation_id: UUID) -> None:
    """Revoke an unused invitation.

    For the host.
    """
    invitations.revoke(id, call.user, invitation_id)
