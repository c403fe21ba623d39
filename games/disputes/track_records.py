"""The earlier accusations, disputes and verdicts of the people in a dispute."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from games.models import Accusation, Seat
from games.models.match import OPEN

OVERTURNED = Q(dispute__status="overturned")
FINALLY_CAUGHT = Q(verdict="caught") & ~OVERTURNED | Q(verdict="wrong") & OVERTURNED


def contradicts_server(prefix: str = "") -> Q:
    """For accusations, or with a prefix for rows that lead to one."""
    return Q(**{f"{prefix}verdict": "caught", f"{prefix}guilty": False}) | Q(
        **{f"{prefix}verdict": "wrong", f"{prefix}guilty": True}
    )


@dataclass(frozen=True)
class TrackRecord:
    name: str
    part: str
    lines: list[str]
    judge_id: UUID | None = None


def around(accusation: Accusation, without_disputes: list[UUID]) -> list[TrackRecord]:
    earlier = Accusation.objects.filter(
        raised_at__lte=accusation.raised_at, verdict__in=("caught", "wrong")
    ).exclude(match=accusation.match_id, number__gte=accusation.number)
    earlier = earlier.exclude(dispute__in=without_disputes)
    records = [
        _party(earlier, accusation.accused, "accused"),
        _party(earlier, accusation.accuser, "accuser"),
    ]
    if judge := accusation.judge:
        lines = [*_own_case(accusation), *_judged(earlier, judge.pk)]
        records.append(TrackRecord(judge.name, accusation.judged_by, lines, judge.pk))
    return records


def _own_case(accusation: Accusation) -> list[str]:
    """With physical cards the table's user may have a seat."""
    parts = {accusation.accused.user_id: "accused", accusation.accuser.user_id: "accuser"}
    if (part := parts.get(accusation.judge_id)) is None:
        return []
    lines = [f"Entered this verdict, and is also the {part}"]
    if None in parts:
        lines.append("Also enters the other party's text, as that seat has no user")
    return lines


def _party(earlier: QuerySet[Accusation], seat: Seat, part: str) -> TrackRecord:
    if seat.user_id is None:
        return TrackRecord(seat.display_name, part, ["This seat has no user, and so no record."])
    seats = Seat.objects.filter(user=seat.user_id).values("pk")
    faced = _count(earlier.filter(accused__in=seats), FINALLY_CAUGHT)
    made = _count(earlier.filter(accuser__in=seats), FINALLY_CAUGHT)
    opened = _count(earlier.filter(dispute__opener__in=seats), OVERTURNED)
    return TrackRecord(
        seat.display_name,
        part,
        [
            "Accused {} time(s), found guilty {}".format(*faced) if faced[0] else "Never accused",
            "Accused others {} time(s), rightly {}".format(*made)
            if made[0]
            else "Never an accuser",
            "Disputed {} verdict(s), {} overturned".format(*opened) if opened[0] else "No disputes",
        ],
    )


def _judged(earlier: QuerySet[Accusation], user_id: UUID) -> list[str]:
    given = earlier.filter(judge=user_id)
    total, overturned = _count(given, OVERTURNED)
    if not total:
        return ["No earlier verdicts"]
    # What the server knows of a match in play is a secret, even as a count.
    checkable = given.filter(guilty__isnull=False).exclude(match__status__in=OPEN)
    checked, against = _count(checkable, contradicts_server())
    lines = [f"Gave {total} verdict(s), {overturned} overturned"]
    if checked:
        lines.append(f"The server could check {checked}, and contradicts {against}")
    return lines


def _count(accusations: QuerySet[Accusation], among_them: Q) -> tuple[int, int]:
    counts = accusations.aggregate(all=Count("pk"), some=Count("pk", filter=among_them))
    return counts["all"], counts["some"]
