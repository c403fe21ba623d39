"""Correcting an accusation or its verdict, as every game with physical cards does it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Literal, get_args
from uuid import UUID

from apikit.problems import Problem, Reason
from apikit.shapes import Id, Shape
from games.engine import judging
from games.engine.corrections import (
    NOT_CORRECTABLE,
    Correction,
    LegalCorrection,
    accepts,
    closes_at,
)
from games.engine.disclosure import EventData, Viewer
from games.engine.judging import Charge, Decision, Note, OpenAccusation
from games.engine.protocol import LegalAction, MoveContext, SeatNumber, Setup, SharedAction
from games.engine.records import AccusationCorrection, VerdictRecord
from games.engine.sheet import AnySheet, Sheet, require_two_seats

# Each choice in `legal_actions` is found by trying it, so their number is bounded.
LATEST_CORRECTABLE = 20

DISPUTED = Reason(
    409, "already_disputed", "This verdict is disputed, so only an admin can change its effect."
)

# A game's part: put the changed accusation on its sheet, or refuse what that makes impossible.
PutCharge = Callable[[AnySheet, Charge], AnySheet]


class AccusationChange(SharedAction, Correction):
    roles = frozenset({"table"})

    accusation: Id
    note: Note = ""
    """The reason, which everyone in the match can read."""


class CorrectVerdictAction(AccusationChange):
    """Physical cards: change a verdict that was entered by mistake. For the `judge`."""

    roles = frozenset({"referee", "table"})

    type: Literal["correct_verdict"] = "correct_verdict"
    verdict: Decision


class CorrectAccusationAction(AccusationChange):
    """Physical cards: change who accused whom. For the table, until a referee has judged it."""

    type: Literal["correct_accusation"] = "correct_accusation"
    accuser: SeatNumber
    accused: SeatNumber


class RetractAccusationAction(AccusationChange):
    """Physical cards: make an accusation `lapsed`. For the table, until a referee has judged it."""

    type: Literal["retract_accusation"] = "retract_accusation"


class VerdictChoices(Shape):
    id: Id
    verdicts: list[Decision]


class AccusedChoices(Shape):
    id: Id
    accused: list[int]
    """The seats to choose from. The accuser may be any other seat."""


class LegalCorrectVerdict(LegalCorrection):
    type: Literal["correct_verdict"] = "correct_verdict"
    choices: list[VerdictChoices]


class LegalCorrectAccusation(LegalCorrection):
    type: Literal["correct_accusation"] = "correct_accusation"
    choices: list[AccusedChoices]


class LegalRetractAccusation(LegalCorrection):
    type: Literal["retract_accusation"] = "retract_accusation"
    accusations: list[Id]


class AccusationCorrected(EventData):
    """With physical cards: an accusation's seats or its verdict were corrected."""

    before: OpenAccusation
    after: OpenAccusation
    note: str


_LEGAL_SHAPES = (LegalCorrectVerdict, LegalCorrectAccusation, LegalRetractAccusation)


def correct(
    ctx: MoveContext[Any],
    sheet: AnySheet,
    action: AccusationChange,
    put_charge: PutCharge[AnySheet],
) -> AnySheet:
    setup, verdict = ctx.setup, None
    is_verdict = isinstance(action, CorrectVerdictAction)
    candidates = _judged(setup, sheet) if is_verdict else _correctable_by_table(setup, sheet)
    before = next((charge for charge in candidates if charge.id == action.accusation), None)
    if before is None:
        raise Problem(NOT_CORRECTABLE)
    if isinstance(action, CorrectAccusationAction):
        require_two_seats(sheet, action.accuser, action.accused)
        after = replace(before, accuser=action.accuser, accused=action.accused)
    elif isinstance(action, CorrectVerdictAction):
        after = replace(before, verdict=action.verdict)
        verdict = VerdictRecord(before.id, action.verdict, setup.judge, action.note)
    elif before.verdict == "pending":
        after = judging.decide(ctx, before, "lapsed", None, action.note)
    else:
        after = replace(before, verdict="lapsed")
        verdict = VerdictRecord(before.id, "lapsed", None, action.note)
    ctx.emit(AccusationCorrected(before=before.shown(), after=after.shown(), note=action.note))
    ctx.records.append(AccusationCorrection(after.id, after.accuser, after.accused, verdict))
    return put_charge(sheet, after)


def legal_corrections(
    setup: Setup[Any], sheet: AnySheet, viewer: Viewer, put_charge: PutCharge[AnySheet]
) -> list[LegalAction]:
    def fitting(charge: Charge, field: str, values: Any) -> list[Any]:
        return [
            one for one in values if accepts(put_charge, sheet, replace(charge, **{field: one}))
        ]

    judged = _judged(setup, sheet) if viewer.role == setup.judge else []
    reported = _correctable_by_table(setup, sheet) if viewer.role == "table" else []
    until = closes_at(sheet)
    legal: list[LegalAction] = []
    if verdicts := [
        VerdictChoices(id=charge.id, verdicts=found)
        for charge in judged
        if (found := fitting(charge, "verdict", get_args(Decision)))
    ]:
        legal.append(LegalCorrectVerdict(choices=verdicts, until=until))
    if seats := [
        AccusedChoices(id=charge.id, accused=fitting(charge, "accused", range(sheet.players)))
        for charge in reported
    ]:
        legal.append(LegalCorrectAccusation(choices=seats, until=until))
    if ids := [charge.id for charge in reported if fitting(charge, "verdict", ["lapsed"])]:
        legal.append(LegalRetractAccusation(accusations=ids, until=until))
    return legal


def without_disputed(
    legal: list[LegalAction], disputed: Callable[[], Collection[UUID]]
) -> list[LegalAction]:
    """The rules know nothing of disputes. `disputed` costs a query, so it is called lazily."""
    if not any(type(action) in _LEGAL_SHAPES for action in legal):
        return legal
    excluded = disputed()
    kept: list[LegalAction] = []
    for action in legal:
        if isinstance(action, LegalRetractAccusation):
            ids = [one for one in action.accusations if one not in excluded]
            kept += [action.model_copy(update={"accusations": ids})] if ids else []
        elif isinstance(action, LegalCorrectVerdict | LegalCorrectAccusation):
            choices = [one for one in action.choices if one.id not in excluded]
            kept += [action.model_copy(update={"choices": choices})] if choices else []
        else:
            kept.append(action)
    return kept


def _judged(setup: Setup[Any], sheet: Sheet) -> list[Charge]:
    """A table may also undo its own retraction. A referee may not decide one that lapsed."""
    barred = ("pending",) if setup.judge == "table" else ("pending", "lapsed")
    return [one for one in sheet.charges[-LATEST_CORRECTABLE:] if one.verdict not in barred]


def _correctable_by_table(setup: Setup[Any], sheet: Sheet) -> list[Charge]:
    allowed = ("pending", "caught", "wrong") if setup.judge == "table" else ("pending",)
    return [one for one in sheet.charges[-LATEST_CORRECTABLE:] if one.verdict in allowed]
