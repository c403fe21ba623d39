"""Accusations and verdicts, as every game has them."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field

from apikit.problems import Problem, Reason
from apikit.shapes import Id, ManyLines, Shape, Time, Trimmed, omitted
from games.engine.disclosure import EventData, Viewer, secret
from games.engine.protocol import LegalAction, MoveContext, Setup, SharedAction
from games.engine.records import AccusationRecord, Judge, Reach, Verdict, VerdictRecord

ALREADY_ACCUSED = Reason(
    409, "already_accused", "Someone has made this accusation already. Yours cost nothing."
)
NOT_PENDING = Reason(409, "stale", "That accusation is not waiting for a verdict. Drop this one.")
NOT_THE_JUDGE = Reason(
    403, "forbidden", "Verdicts in this match are given by the {judge}.", cause="wrong_role"
)

Decision = Literal["caught", "wrong"]
LONGEST_NOTE = 1000

Note = Annotated[str, Field(max_length=LONGEST_NOTE), Trimmed, ManyLines]


class VerdictAction(SharedAction):
    """Decide a pending accusation. For the referee or the table, whichever is the `judge`."""

    roles = frozenset({"referee", "table"})

    type: Literal["verdict"] = "verdict"
    accusation: Id
    verdict: Decision
    note: Note = ""
    """The reason, which everyone in the match can read."""


class LegalVerdict(LegalAction):
    type: Literal["verdict"] = "verdict"
    accusations: list[Id]


class Evidence(Shape):
    """What the accused had really done in this turn."""

    reach: Reach | None
    """Null if the accused had not reached for the garden."""
    stolen_count: int


class OpenAccusation(Shape):
    """An accusation that is being judged or paid for."""

    id: Id
    turn: int
    """The turn or the round."""
    accuser: int
    accused: int
    verdict: Verdict
    deadline: Time | None
    """When the wait for a verdict ends; null if nothing is waited for."""
    evidence: Evidence | None = omitted()
    """Only for the judging referee, and only where the server knows."""


class AccusationRaised(OpenAccusation, EventData):
    """A player accused another.

    In Moth it becomes `accusation` and the phase is `verdict`; in Banana it joins `accusations`.
    """


class VerdictGiven(EventData):
    """An accusation was decided, or lapsed.

    In Banana it leaves `accusations`, and if `caught` the accused joins `talkers`.
    """

    id: Id
    """The accusation's."""
    turn: int
    accuser: int
    accused: int
    verdict: Verdict
    judged_by: Judge | None
    """Null if it lapsed."""
    note: str


EVENTS = (AccusationRaised, VerdictGiven)


@dataclass(frozen=True)
class Charge:
    """An accusation as a game's state holds it."""

    id: UUID
    turn: int
    accuser: int
    accused: int
    deadline: datetime | None
    verdict: Verdict = "pending"

    def delayed(self, span: timedelta) -> "Charge":
        return replace(self, deadline=self.deadline and self.deadline + span)

    def shown(self, evidence: Evidence | None = None) -> OpenAccusation:
        return OpenAccusation(**vars(self), evidence=evidence)


def accuse(
    ctx: MoveContext[Any],
    *,
    number: int,
    turn: int,
    accuser: int,
    accused: int,
    evidence: Evidence | None = None,
    guilty: bool | None = None,
    timed: bool = True,
) -> Charge:
    """Raise the match's `number`th accusation. `guilty` is None if the server can't know."""
    judge = ctx.setup.judge
    deadline = ctx.after(ctx.options.verdict_seconds) if timed and judge != "server" else None
    charge = Charge(
        ctx.setup.chance.identifier(f"accusation:{number}"), turn, accuser, accused, deadline
    )
    secrets = (
        [secret("referee" if judge == "referee" else None, evidence=evidence)] if evidence else []
    )
    ctx.emit(AccusationRaised(**vars(charge)), *secrets)
    ctx.records.append(AccusationRecord(charge.id, number, turn, accuser, accused, guilty))
    return charge


def decide(
    ctx: MoveContext[Any], charge: Charge, verdict: Verdict, judged_by: Judge | None, note: str = ""
) -> Charge:
    decided = replace(charge, verdict=verdict, deadline=None)
    ctx.emit(VerdictGiven(**vars(decided), judged_by=judged_by, note=note))  # Ignores `deadline`.
    ctx.records.append(VerdictRecord(charge.id, verdict, judged_by, note))
    return decided


def earliest(deadline: datetime | None, charges: tuple[Charge, ...]) -> datetime | None:
    """Of a game's own timer and those of its accusations."""
    timers = (deadline, *(charge.deadline for charge in charges))
    return min((timer for timer in timers if timer), default=None)


def named_by(action: VerdictAction, charges: tuple[Charge, ...]) -> Charge:
    for charge in charges:
        if charge.id == action.accusation and charge.verdict == "pending":
            return charge
    raise Problem(NOT_PENDING)


def legal_verdicts(
    setup: Setup[Any], viewer: Viewer, charges: tuple[Charge, ...]
) -> list[LegalAction]:
    pending = [charge.id for charge in charges if charge.verdict == "pending"]
    return [LegalVerdict(accusations=pending)] if pending and viewer.role == setup.judge else []
