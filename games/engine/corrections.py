"""Mending a slip of the finger, with physical cards: the limits that every correction has."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from apikit.clock import format_time
from apikit.problems import Problem, Reason
from apikit.shapes import Time, omitted
from games.engine.protocol import Action, LegalAction
from games.engine.sheet import AnySheet, Sheet

AFTER_THE_END = timedelta(minutes=15)
MOST_CORRECTIONS = 1000

TOO_LATE = Reason(
    409, "too_late", "Corrections closed at {time}. Only an admin can change the result now."
)
TOO_MANY_CORRECTIONS = Reason(
    409, "too_many_corrections", "A match takes at most {limit} corrections. Start another."
)
NOT_CORRECTABLE = Reason(
    409, "not_correctable", "There is no such report that you can change. See `legal_actions`."
)
REFUSALS = (TOO_LATE, TOO_MANY_CORRECTIONS, NOT_CORRECTABLE)


class Correction(Action):
    """Changes an earlier report. It reaches the rules also when the match is over."""


class LegalCorrection(LegalAction):
    until: Time | None = omitted()
    """After the match: when corrections close."""


def closes_at(sheet: Sheet) -> datetime | None:
    return sheet.ended_at and sheet.ended_at + AFTER_THE_END


def counted(sheet: AnySheet, now: datetime) -> AnySheet:
    """Take one more correction, or refuse it."""
    if (until := closes_at(sheet)) and now >= until:
        raise Problem(TOO_LATE, time=format_time(until))
    if sheet.corrections >= MOST_CORRECTIONS:
        raise Problem(TOO_MANY_CORRECTIONS, limit=MOST_CORRECTIONS)
    return replace(sheet, corrections=sheet.corrections + 1)


def accepts(check: Callable[..., object], *arguments: Any) -> bool:
    """For legal actions: ask the very check that would refuse, so that the two can't differ."""
    try:
        check(*arguments)
    except Problem:
        return False
    return True


def carried_over(standing: int, as_played: int, corrected: int) -> int:
    """A standing score, moved by what a correction changed, so that a ruling still counts."""
    return max(standing - as_played + corrected, 0)
