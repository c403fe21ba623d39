"""All that the desk shows one admin about one dispute, in words for someone who never played."""

from dataclasses import dataclass
from typing import Literal

from accounts.models import User
from games.disputes import proposals, rulings, selectors, timeline, track_records
from games.disputes.models import Dispute
from games.engine.disclosure import SPECTATOR, disclose
from games.engine.judging import AccusationRaised
from games.models import Accusation, Seat
from games.referee.snapshot import Snapshot, read


@dataclass(frozen=True)
class Wording:
    turn: str
    offence: str
    rule: str


_WORDING = {
    "moth": Wording(
        "turn",
        "stealing cards",
        "In their turn a player may secretly steal cards from the pile (the “garden”), or only "
        "pretend to (a “feint”). An accusation is right only if cards had already been stolen in "
        "that turn when it was made. A caught player loses that turn's scoring cards (“nectar”) "
        "and pays 2 cards. A wrong accuser pays 2 cards.",
    ),
    "banana": Wording(
        "round",
        "talking",
        "While the hourglass runs, patients may mime but not talk. If a patient talked, the other "
        "patients' right guesses about them earn no points in that round. A wrong accusation "
        "costs nothing.",
    ),
}
_ANY_GAME = Wording("turn", "a foul", "See this game's rules.")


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
    wording: Wording
    finding: Finding
    timeline: list[timeline.Line]
    track_records: list[track_records.TrackRecord]
    basis: str
    obstacle: str | None
    proposal: proposals.Proposal | None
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
        wording=_WORDING.get(match.game, _ANY_GAME),
        finding=_SEALED if sealed else _finding(snapshot, accusation),
        timeline=timeline.of_turn(snapshot, accusation, with_secrets=not sealed),
        track_records=track_records.around(accusation),
        basis=rulings.basis(match, dispute),
        obstacle=obstacle,
        proposal=None if obstacle else proposals.propose(snapshot, dispute),
        adjustments=[pair for pair in zip(snapshot.seats, points, strict=False) if pair[1]],
    )


_SEALED = Finding(
    "sealed",
    "Hidden from you until the match ends",
    "You took part in this match and it is still in play, so you see only what a spectator sees.",
)


def _finding(snapshot: Snapshot, accusation: Accusation) -> Finding:
    if accusation.guilty is None:
        why = (
            "This match is played with physical cards, which the server can't see."
            if snapshot.match.cards == "physical"
            else "Only the people in the room can hear who talks."
        )
        advice = "Weigh the statements, the verdict's note and the earlier records."
        return Finding("unknown", "The server can't know what happened", f"{why} {advice}")
    facts = _facts(snapshot, accusation)
    if accusation.guilty == (accusation.verdict == "caught"):
        return Finding("agrees", "The verdict agrees with what the server knows", facts)
    return Finding("contradicts", "The verdict contradicts what the server knows", facts)


def _facts(snapshot: Snapshot, accusation: Accusation) -> str:
    raised = snapshot.match.events.get(
        type=AccusationRaised.event_type, public__id=str(accusation.pk)
    )
    evidence = disclose(raised.public, raised.secrets, SPECTATOR, ended=True)["evidence"]
    name = timeline.isolated(accusation.accused.name)
    if accusation.guilty:
        stolen = timeline.cards(evidence["stolen_count"])
        return f"{name} had stolen {stolen} when accused. The accusation was right."
    if evidence["reach"]:
        return f"{name} had only pretended to steal, and took nothing. The accusation was wrong."
    return (
        f"{name} had not reached for the garden when accused. The accusation was wrong, "
        "whatever happened later in the turn."
    )
