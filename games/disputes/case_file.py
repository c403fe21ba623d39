"""All that the desk shows one admin about one dispute, in words for someone who never played."""

from dataclasses import dataclass
from typing import Literal

from accounts.models import User
from games.disputes import proposals, rulings, selectors, timeline, track_records
from games.disputes.models import Dispute
from games.engine.disclosure import opened
from games.engine.disputes import Proposal
from games.engine.judging import AccusationRaised
from games.models import Accusation, Seat
from games.referee.snapshot import Snapshot, read


@dataclass(frozen=True)
class Finding:
    """What the server knows."""

    kind: Literal["contradicts", "agrees", "unknown", "sealed"]
    headline: str
    detail: str


@dataclass(frozen=True)
class CaseFile:
    dispute: Dispute
    snapshot: Snapshot
    finding: Finding
    timeline: list[timeline.Line]
    track_records: list[track_records.TrackRecord]
    basis: str
    obstacle: str | None
    proposal: Proposal | None
    """Only for an admin who can rule now."""
    adjustments: list[tuple[Seat, int]]
    """Those of the ruling, once there is one."""


def assemble(dispute: Dispute, admin: User) -> CaseFile:
    snapshot, accusation = read(dispute.match_id), dispute.accusation
    match = snapshot.match
    # An admin who is in a live match must learn no more here than at the table.
    sealed = not match.has_ended and rulings.took_part(admin, match)
    obstacle = rulings.obstacle(snapshot, dispute, admin)
    points = [] if sealed else selectors.points_by_seat([dispute]).get(dispute.pk, [])
    return CaseFile(
        dispute=dispute,
        snapshot=snapshot,
        finding=_SEALED if sealed else _finding(snapshot, accusation),
        timeline=timeline.of_turn(snapshot, accusation, with_secrets=not sealed),
        track_records=track_records.around(accusation, rulings.withheld_from(admin)),
        basis=rulings.basis(match, dispute),
        obstacle=obstacle,
        proposal=None if obstacle else proposals.propose(snapshot, accusation),
        adjustments=[pair for pair in zip(snapshot.seats, points, strict=False) if pair[1]],
    )


_SEALED = Finding(
    "sealed",
    "Hidden from you until the match ends",
    "You took part in this match or its tournament, so you see only what a spectator sees.",
)


def _finding(snapshot: Snapshot, accusation: Accusation) -> Finding:
    if accusation.guilty is None:
        why = (
            "This match is played with physical cards, which the server can't see."
            if snapshot.match.cards == "physical"
            else snapshot.game.desk.why_unknown
        )
        advice = "Weigh the statements, the verdict's note and the earlier records."
        return Finding("unknown", "The server can't know what happened", f"{why} {advice}")
    raised = snapshot.match.events.get(
        type=AccusationRaised.event_type, public__id=str(accusation.pk)
    )
    evidence = opened(raised.public, raised.secrets).get("evidence", {})
    facts = snapshot.game.desk.explain(timeline.isolated(accusation.accused.display_name), evidence)
    if accusation.guilty == (accusation.verdict == "caught"):
        return Finding("agrees", "The verdict agrees with what the server knows", facts)
    return Finding("contradicts", "The verdict contradicts what the server knows", facts)
