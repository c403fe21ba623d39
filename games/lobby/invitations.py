"""Single-use codes that admit a table or a referee."""

from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from accounts.tokens import digest_of
from apikit.languages import phrase
from apikit.problems import NOT_FOUND, Invalid, Problem, Reason
from games import referee
from games.engine.disclosure import Role
from games.lobby import codes, roster
from games.models import Invitation
from games.referee.snapshot import Snapshot, read

MOST_PER_MATCH = 100

OTHER_ROLE = phrase("This invitation is for a {role}. Give that role, or none.")
HAS_A_ROLE = Reason(
    409, "already_joined", "You are this match's {role}, and a user has one role in a match."
)
MATCH_ENDED = Reason(409, "wrong_phase", "This match has ended. Ask for a rematch.")
SPENT = Reason(
    404, "not_found", "This invitation has been used or revoked. Ask the host for another."
)
ALREADY_USED = Reason(
    409, "invitation_used", "This invitation has been used. Remove its holder instead."
)
TOO_MANY = Reason(
    409, "too_many_invitations", "A match has at most {limit} invitations. Create another match."
)


def invite(match_id: UUID, host: User, role: Role) -> tuple[Invitation, str]:
    with referee.locked(match_id, host.pk) as sitting:
        roster.require_host(sitting.snapshot, host)
        if sitting.match.has_ended:
            raise Problem(MATCH_ENDED)
        if sitting.match.invitations.count() >= MOST_PER_MATCH:
            raise Problem(TOO_MANY, limit=MOST_PER_MATCH)
        code = codes.new_code(codes.INVITATION_CODE_LENGTH)
        invitation = sitting.match.invitations.create(
            role=role, digest=digest_of(code), created_at=sitting.now
        )
    return invitation, code


def issued(match_id: UUID, host: User) -> QuerySet[Invitation]:
    snapshot = read(match_id, host.pk)
    roster.require_host(snapshot, host)
    return snapshot.match.invitations.all()


def revoke(match_id: UUID, host: User, invitation_id: UUID) -> None:
    with referee.locked(match_id, host.pk) as sitting:
        roster.require_host(sitting.snapshot, host)
        invitation = sitting.match.invitations.filter(pk=invitation_id).first()
        if invitation is None:
            raise Problem(NOT_FOUND)
        if invitation.used_at:
            raise Problem(ALREADY_USED)
        invitation.revoked_at = invitation.revoked_at or sitting.now
        invitation.save()


def find(code: str) -> Invitation | None:
    if len(code) != codes.INVITATION_CODE_LENGTH:
        return None
    return Invitation.objects.filter(digest=digest_of(code)).first()


def accept(invitation: Invitation, user: User, asked_role: Role | None) -> Snapshot:
    with referee.locked(invitation.match_id, user.pk) as sitting:
        invitation.refresh_from_db()  # It may have been used while we waited for the lock.
        member = sitting.snapshot.member(user.pk)
        if member and member.role == invitation.role:
            return sitting.snapshot
        if invitation.used_at or invitation.revoked_at:
            raise Problem(SPENT)
        if member and not roster.can_take(sitting.snapshot, member, invitation.role):
            raise Problem(HAS_A_ROLE, role=member.role)
        if asked_role not in (None, invitation.role):
            raise Invalid.field("role", OTHER_ROLE, role=invitation.role)
        if sitting.match.has_ended:
            raise Problem(MATCH_ENDED)
        roster.admit(sitting, user, invitation.role)  # type: ignore[arg-type]
        invitation.used_at = sitting.now
        invitation.save()
    return sitting.snapshot
