"""What the parties do: one opens a dispute, and the other answers. So may the judge."""

from datetime import timedelta
from uuid import UUID

from django.dispatch import Signal

from apikit.clock import format_time
from apikit.problems import NOT_FOUND, Problem, Reason
from games import referee, signals
from games.disputes import selectors
from games.disputes.models import Dispute
from games.models import Accusation, Seat
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot

WINDOW = timedelta(hours=24)

NOT_A_PARTY = Reason(
    403,
    "forbidden",
    "Only the accuser or the accused may dispute a verdict, or a table for one who has no user.",
)
NO_VERDICT = Reason(
    409, "no_verdict", "This accusation is pending or has lapsed, so it has no verdict to dispute."
)
ALREADY_DISPUTED = Reason(
    409, "already_disputed", "This verdict is disputed already. Find it among your disputes."
)
TOO_LATE = Reason(
    409,
    "too_late",
    "A verdict can be disputed until 24 hours after the match. That time ended at {time}.",
)
NOT_THE_RESPONDENT = Reason(
    403, "forbidden", "The statement is the other party's. Your side is the dispute's `reason`."
)
ALREADY_ANSWERED = Reason(
    409, "already_answered", "This dispute has its statement. Wait for the decision."
)
ALREADY_DECIDED = Reason(
    409, "already_decided", "This dispute has been decided already. Read its decision."
)


def open_dispute(accusation_id: UUID, user_id: UUID, reason: str, seat: int | None = None) -> UUID:
    """Returns the dispute's id. `seat` is the party for whom a table speaks."""
    accusations = Accusation.objects.filter(pk=accusation_id, match__members__user=user_id)
    match_id = accusations.values_list("match", flat=True).first()
    if match_id is None:
        raise Problem(NOT_FOUND)
    with referee.locked(match_id, user_id) as sitting:
        # Read under the lock, which may have just brought an overdue verdict.
        accusation = Accusation.objects.select_related("accuser", "accused").get(pk=accusation_id)
        opener = _party_of(user_id, seat, accusation, sitting.snapshot)
        if accusation.verdict not in ("caught", "wrong"):
            raise Problem(NO_VERDICT)
        if Dispute.objects.filter(accusation=accusation).exists():
            raise Problem(ALREADY_DISPUTED)
        if (ended_at := sitting.match.ended_at) and sitting.now > ended_at + WINDOW:
            raise Problem(TOO_LATE, time=format_time(ended_at + WINDOW))
        dispute = Dispute.objects.create(
            match=sitting.match,
            accusation=accusation,
            opener=opener,
            reason=reason,
            opened_at=sitting.now,
        )
        sitting.touch()
        _tell(signals.dispute_opened, sitting, dispute, user_id)
    return dispute.pk


def answer(dispute_id: UUID, user_id: UUID, text: str) -> None:
    with referee.locked(selectors.read(dispute_id, user_id).match_id, user_id) as sitting:
        dispute = selectors.read(dispute_id, user_id)
        tables = sitting.snapshot.table_users
        responds = user_id in selectors.representatives(dispute.respondent, tables)
        is_judge = selectors.answers_as_judge(dispute, user_id, tables)
        if not (responds or is_judge):
            raise Problem(NOT_THE_RESPONDENT)
        if dispute.status != "open":
            raise Problem(ALREADY_DECIDED)
        if responds and not dispute.statement:
            dispute.statement, dispute.answered_at = text, sitting.now
            dispute.save(update_fields=["statement", "answered_at"])
        elif is_judge and not dispute.referee_statement:
            dispute.referee_statement, dispute.referee_answered_at = text, sitting.now
            dispute.save(update_fields=["referee_statement", "referee_answered_at"])
        else:
            raise Problem(ALREADY_ANSWERED)
        sitting.touch()
        _tell(signals.dispute_answered, sitting, dispute, user_id)


def _tell(signal: Signal, sitting: Sitting, dispute: Dispute, author_id: UUID) -> None:
    signal.send(
        Dispute,
        sitting=sitting,
        dispute_id=dispute.pk,
        accusation_id=dispute.accusation_id,
        audience=selectors.audience(sitting.snapshot, dispute),
        author_id=author_id,
    )


def _party_of(user_id: UUID, seat: int | None, accusation: Accusation, snapshot: Snapshot) -> Seat:
    """A table that names no seat speaks for the loser of the verdict, if it can."""
    parties = (accusation.accused, accusation.accuser)
    tables = snapshot.table_users
    for party in parties if accusation.verdict == "caught" else reversed(parties):
        if seat in (None, party.number) and user_id in selectors.representatives(party, tables):
            return party
    raise Problem(NOT_A_PARTY)
