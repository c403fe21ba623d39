"""You Are a Banana with the real box. docs/physical-cards.md gives the reports in words."""

from games.engine import corrections, rejudging, sheet, totals
from games.engine.protocol import Rules, reasons_in
from games.rules.banana.events import PhysicalBananaRound
from games.rules.banana.options import BananaOptions
from games.rules.banana.physical import actions, events, play, view
from games.rules.banana.physical.state import State

PHYSICAL: Rules[State, BananaOptions] = Rules(
    state=State,
    start=play.start,
    apply=play.apply,
    time_out=play.time_out,
    delay=sheet.delay,
    due=sheet.due,
    deadline=sheet.deadline,
    turn=lambda state: state.round.number,
    outcome=play.outcome,
    view=lambda setup, state, viewer: view.view(setup, state),
    legal_actions=view.legal_actions,
    action_modules=(actions, rejudging, totals),
    events=events.EVENTS,
    view_shape=events.PhysicalBananaState,
    turn_shape=PhysicalBananaRound,
    refusals=(
        *sheet.REFUSALS,
        *corrections.REFUSALS,
        rejudging.DISPUTED,
        *reasons_in(actions),
        *reasons_in(totals),
    ),
)
