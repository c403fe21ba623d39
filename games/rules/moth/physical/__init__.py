"""Cheating Moth with the real box. docs/physical-cards.md gives the reports in words."""

from games.engine import corrections, rejudging, sheet, totals
from games.engine.protocol import Rules, reasons_in
from games.rules.moth.options import MothOptions
from games.rules.moth.physical import actions, events, play, view
from games.rules.moth.physical.state import State

PHYSICAL: Rules[State, MothOptions] = Rules(
    state=State,
    start=play.start,
    apply=play.apply,
    time_out=play.time_out,
    delay=sheet.delay,
    due=sheet.due,
    deadline=sheet.deadline,
    turn=lambda state: state.turn.number,
    outcome=play.outcome,
    view=lambda setup, state, viewer: view.view(state),
    legal_actions=view.legal_actions,
    action_modules=(actions, rejudging, totals),
    events=events.EVENTS,
    view_shape=events.PhysicalMothState,
    turn_shape=events.PhysicalMothTurn,
    refusals=(
        *sheet.REFUSALS,
        *corrections.REFUSALS,
        rejudging.DISPUTED,
        *reasons_in(actions),
        *reasons_in(totals),
    ),
    has_secret_turns=False,  # The table need not report turns, and the server knows no secret.
)
