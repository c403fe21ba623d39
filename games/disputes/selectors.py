"""Who may read a dispute, and what they are shown."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import DELETED_NAME
from apikit.problems import NOT_FOUND, Problem
from games.disputes import shapes
from games.disputes.models import Adjustment, Dispute
from games.models import Member, Seat
from games.presentation import place_of, show_accusation
from games.referee.snapshot import Snapshot
from games.veil import Veil


def with_parties() -> QuerySet[Dispute]:
    return Dispute.objects.select_related(
        "match", "opener", "result", "accusation__accuser", "accusation__accused"
    ).defer("match__state")


def readable_by(user_id: UUID) -> QuerySet[Dispute]:
    """A party's own; a table's are those with a party that has no user; a judge's, those of
    their verdicts, also after leaving.

    No index holds these rows: narrow them by an id or a match, or see `listing`.
    """
    member = Member.objects.filter(match=OuterRef("match"), user=user_id)
    is_party = Q(accusation__accuser__user=user_id) | Q(accusation__accused__user=user_id)
    has_no_user = _spoken_for("accuser") | _spoken_for("accused")
    return with_parties().filter(
        open_to_judge(user_id)
        | is_party & Exists(member)
        | has_no_user & Exists(member.filter(role="table"))
    )


def open_to_judge(user_id: UUID) -> Q:
    """A table sees no virtual cards, so it waits for the end: a dispute could give them away."""
    keeps_no_secret = (
        Q(accusation__judged_by="referee")
        | Q(match__cards="physical")
        | Q(match__ended_at__isnull=False)
    )
    return Q(accusation__judge=user_id, referee_may_read=True) & keeps_no_secret


def judge_of(dispute: Dispute) -> UUID | None:
    """The referee or table that gave the verdict, if it may read the dispute now or at the end."""
    return dispute.accusation.judge_id if dispute.referee_may_read else None


def reading_judge(dispute: Dispute) -> UUID | None:
    """As `open_to_judge` decides."""
    match, is_referee = dispute.match, dispute.accusation.judged_by == "referee"
    return judge_of(dispute) if is_referee or match.cards == "physical" or match.has_ended else None


def answers_as_judge(dispute: Dispute, user_id: UUID, tables: list[UUID]) -> bool:
    """A table that speaks for a party has had its say there."""
    has_a_side = dispute.accusation.judged_by == "table" and any(
        user_id in representatives(seat, tables) for seat in (dispute.opener, dispute.respondent)
    )
    return reading_judge(dispute) == user_id and not has_a_side


def _spoken_for(party: str) -> Q:
    """A user's deletion must not show a table what the other party wrote."""
    seat = f"accusation__{party}"
    return Q(**{f"{seat}__user": None}) & ~Q(**{f"{seat}__name": DELETED_NAME})


def read(dispute_id: UUID, user_id: UUID) -> Dispute:
    if dispute := readable_by(user_id).filter(pk=dispute_id).first():
        return dispute
    raise Problem(NOT_FOUND)


def representatives(seat: Seat, tables: list[UUID]) -> list[UUID]:
    """The users who speak for a seat: its own, or failing that the tables."""
    if seat.user_id:
        return [seat.user_id]
    return [] if seat.was_of_deleted_user else tables


def audience(snapshot: Snapshot, dispute: Dispute) -> list[UUID]:
    parties = (dispute.accusation.accuser, dispute.accusation.accused)
    tables = snapshot.table_users
    users = [user for seat in parties for user in representatives(seat, tables)]
    return [user for user in dict.fromkeys([*users, reading_judge(dispute)]) if user]


def points_by_seat(disputes: Sequence[Dispute]) -> dict[UUID, list[int]]:
    """The adjustments of each dispute that has any, in two queries."""
    adjusted = [dispute for dispute in disputes if dispute.remedy == "adjust"]
    rows = Adjustment.objects.filter(dispute__in=adjusted)
    points = {(row.dispute_id, row.seat_id): row.points for row in rows}
    seats = defaultdict(list)
    in_order = Seat.objects.filter(match__in=[one.match_id for one in adjusted]).order_by("number")
    for match_id, seat_id in in_order.values_list("match", "id"):
        seats[match_id].append(seat_id)
    return {
        one.pk: [points.get((one.pk, seat_id), 0) for seat_id in seats[one.match_id]]
        for one in adjusted
    }


def show(disputes: Sequence[Dispute], reader: UUID) -> list[shapes.Dispute]:
    """For rows from `readable_by(reader)`."""
    # An adjustment tells the value of someone's nectar, which is secret until the end.
    adjustments = points_by_seat([one for one in disputes if one.match.has_ended])
    without_user = [
        one.match_id for one in disputes if None in (one.opener.user_id, one.respondent.user_id)
    ]
    tables = Member.objects.filter(match__in=without_user, user=reader, role="table")
    at_table = set(tables.values_list("match", flat=True))
    return [
        view(one, reader, adjustments.get(one.pk), one.match_id in at_table) for one in disputes
    ]


def show_parties(dispute: Dispute, reader: UUID) -> dict[str, shapes.DisputeParty]:
    seats = {"opener": dispute.opener, "respondent": dispute.respondent}
    veil = Veil(seat.user_id for seat in seats.values() if dispute.match.among_strangers)

    def show_party(seat: Seat) -> shapes.DisputeParty:
        name = veil.name(reader, seat.user_id, seat.name)
        shown = seat.display_name if name == seat.name else name
        return shapes.DisputeParty(seat=seat.number, name=name, display_name=shown)

    return {part: show_party(seat) for part, seat in seats.items()}


def view(
    dispute: Dispute, reader: UUID, adjustments: list[int] | None, is_table: bool = False
) -> shapes.Dispute:
    respondent = dispute.respondent
    tables = [reader] if is_table else []  # Other tables don't change what this reader may send.
    speaks_for_respondent = reader in representatives(respondent, tables)
    speaks_as_judge = answers_as_judge(dispute, reader, tables)
    answers_as = None
    if dispute.status == "open" and speaks_for_respondent and not dispute.statement:
        answers_as = "respondent" if respondent.user_id == reader else "table"
    elif dispute.status == "open" and speaks_as_judge and not dispute.referee_statement:
        answers_as = "referee"
    decision = dispute.decided_at and {
        "reason": dispute.decision_reason,
        "remedy": dispute.remedy,
        "remedy_status": dispute.remedy_status or None,
        "adjustments": adjustments,
        "revision": dispute.result and dispute.result.revision,
        "decided_at": dispute.decided_at,
    }
    return shapes.Dispute.model_validate(
        {
            **vars(dispute),
            "game": dispute.match.game,
            "tournament": place_of(dispute.match),
            "accusation": show_accusation(dispute.accusation),
            "final_verdict": dispute.final_verdict,
            **show_parties(dispute, reader),
            "statement": dispute.statement or None,
            "referee_statement": dispute.referee_statement or None,
            "is_your_verdict": judge_of(dispute) == reader,
            "can_answer": answers_as is not None,
            "answers_as": answers_as,
            "decision": decision,
        }
    )
