"""What an admin does to a match: rule on a dispute, or void it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from accounts.suspension import Refused, audit
from games import referee, shapes, signals
from games.disputes import remedies, selectors
from games.disputes.models import Adjustment, Dispute, Remedy
from games.disputes.reviewers import MAY_DECIDE
from games.engine.records import Outcome
from games.lobby.venues import VENUES
from games.models import Match
from games.presentation import current_results
from games.referee.snapshot import Snapshot

MAY_VOID = "games.change_match"
LARGEST_ADJUSTMENT = 1000

TOOK_PART = "You took part in this match or its tournament, so another admin must do this."
CHANGED = (
    "Nothing was decided: the match's result or this dispute changed while you were reading. "
    "Look at it again."
)


@dataclass(frozen=True)
class Ruling:
    status: Literal["stands", "overturned"]
    reason: str
    remedy: Remedy = "none"
    points: tuple[int, ...] = ()
    """By seat, for the remedy `adjust`."""


def decide(dispute_id: UUID, admin: User, ruling: Ruling, seen: str) -> None:
    """`seen` is the `basis` on which the admin ruled. The match's lock orders rulings."""
    with referee.locked(Dispute.objects.get(pk=dispute_id).match_id) as sitting:
        snapshot, dispute = sitting.snapshot, selectors.with_parties().get(pk=dispute_id)
        check(snapshot, dispute, admin, ruling, seen)
        dispute.status, dispute.decision_reason = ruling.status, ruling.reason
        dispute.decided_by, dispute.decided_at = admin, sitting.now
        dispute.remedy = ruling.remedy
        dispute.remedy_status = "" if ruling.remedy == "none" else "waiting"
        dispute.save()
        Adjustment.objects.bulk_create(
            Adjustment(dispute=dispute, seat=seat, points=points)
            for seat, points in zip(snapshot.seats, ruling.points, strict=False)
            if points and ruling.remedy == "adjust"
        )
        sitting.touch()
        if dispute.remedy_status and sitting.match.has_ended:
            remedies.apply(sitting, dispute)
        elif ruling.remedy == "void":
            sitting.announce_void()
        # No points: they can be secret, and more admins can read the audit log than the desk.
        told = f"Ruled: {ruling.status}. Remedy: {ruling.remedy}. Reason: {ruling.reason}"
        audit(admin, dispute, told)
        signals.dispute_decided.send(
            Dispute,
            sitting=sitting,
            dispute_id=dispute.pk,
            accusation_id=dispute.accusation_id,
            status=ruling.status,
            remedy=ruling.remedy,
            reason=ruling.reason,
            audience=selectors.audience(snapshot, dispute),
        )


def void_match(admin: User, match: Match, reason: str) -> None:
    """At once, also while it is in play."""
    if not admin.has_perm(MAY_VOID):
        raise Refused("You lack the right to void matches.")
    with referee.locked(match.pk) as sitting:
        if took_part(admin, sitting.match):
            raise Refused(TOOK_PART)
        if sitting.match.status == "void":
            raise Refused("Void already.")
        sitting.void(reason)
        audit(admin, match, f"Voided. Reason: {reason}")


def check(snapshot: Snapshot, dispute: Dispute, admin: User, ruling: Ruling, seen: str) -> None:
    """Raises `Refused` if `decide` would."""
    if why := obstacle(snapshot, dispute, admin):
        raise Refused(why)
    if seen != basis(snapshot.match, dispute):
        raise Refused(CHANGED)
    if ruling.remedy not in possible_remedies(snapshot.match):
        raise Refused(f"That remedy can't change a match that is {snapshot.match.status}.")
    if ruling.remedy == "adjust" and not (
        len(ruling.points) == len(snapshot.seats) and any(ruling.points)
    ):
        raise Refused("To adjust the scores, give at least one player a change other than 0.")


def obstacle(snapshot: Snapshot, dispute: Dispute, admin: User) -> str | None:
    """Why this admin can't rule on this dispute now."""
    if dispute.status != "open":
        return "This dispute has been decided already."
    if not admin.has_perm(MAY_DECIDE):
        return "You may read disputes, but not decide them."
    if took_part(admin, snapshot.match):
        return TOOK_PART
    if is_being_played(snapshot, dispute.accusation.turn_number):
        return (
            "The disputed turn is still being played, and a ruling could give its secrets away. "
            "Reload this page when it has ended."
        )
    return None


def is_being_played(snapshot: Snapshot, turn: int) -> bool:
    if snapshot.match.has_ended or not snapshot.rules.has_secret_turns:
        return False
    return not snapshot.match.turns.filter(number=turn).exists()


def took_part(user: User, match: Match) -> bool:
    """In any role, also one that the user has since left or been removed from.

    An organiser or an entrant takes part in every match of their tournament.
    """
    if match.tournament_id and match.tournament_id in tournaments_of(user):
        return True
    if any(rows.filter(user=user).exists() for rows in (match.members, match.seats, match.bans)):
        return True
    rosters = match.events.filter(type=shapes.RosterChanged.event_type)
    return any(
        person["user_id"] == str(user.pk)
        for roster in rosters.values_list("public", flat=True)
        for person in (*roster["seats"], *roster["officials"])
    )


def tournaments_of(user: User) -> Collection[UUID]:
    return VENUES["tournament"].at_stake_for(user.pk)


def withheld_from(admin: User) -> list[UUID]:
    """Others' disputes in this admin's matches in play: a statement or a ruling can name cards."""
    stake = Q(match__members__user=admin) | Q(match__tournament_id__in=tournaments_of(admin))
    in_play = Dispute.objects.filter(stake, match__status="playing")
    found = set(in_play.values_list("pk", flat=True))
    own = selectors.readable_by(admin.pk).filter(pk__in=found).values_list("pk", flat=True)
    return list(found - set(own))


def basis(match: Match, dispute: Dispute) -> str:
    """A version of all that an admin weighs, for optimistic locking. Moves do not change it."""
    rulings = match.disputes.exclude(status="open").count()
    statements = f"{bool(dispute.statement)}:{bool(dispute.referee_statement)}"
    return f"{match.status}:{match.results.count()}:{rulings}:{statements}"


def possible_remedies(match: Match) -> tuple[Remedy, ...]:
    if match.status == "void":
        return ("none",)
    return ("none", "void") if match.status == "abandoned" else ("none", "adjust", "void")


def effect(snapshot: Snapshot, ruling: Ruling) -> tuple[Outcome | None, Outcome | None]:
    """The result before and after. There is none while the match is in play, or once it is void."""
    result = current_results([snapshot.match]).get(snapshot.match.pk)
    if result is None:
        return None, None
    before = Outcome(tuple(result.scores), tuple(result.winners))
    if ruling.remedy == "adjust":
        scores = remedies.added(result.scores, list(ruling.points))
        return before, snapshot.game.outcome_of(snapshot.options, scores)
    return before, None if ruling.remedy == "void" else before
