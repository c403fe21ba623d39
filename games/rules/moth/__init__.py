"""Cheating Moth. docs/rules/moth.md gives the rules in words."""

from games.engine.disclosure import EventData
from games.engine.protocol import Game, Rules, Statistic, reasons_in, shapes_in
from games.rules.moth import actions, bot, disputes, events, play, turns, view
from games.rules.moth.options import MothOptions
from games.rules.moth.physical import PHYSICAL
from games.rules.moth.state import State

VIRTUAL: Rules[State, MothOptions] = Rules(
    state=State,
    start=turns.start,
    apply=play.apply,
    time_out=play.time_out,
    delay=play.delay,
    due=lambda state: state.deadline,
    deadline=lambda state: state.deadline,
    turn=lambda state: state.turn.number,
    outcome=turns.outcome,
    view=view.view,
    legal_actions=view.legal_actions,
    action_modules=(actions,),
    events=shapes_in(events, EventData),
    view_shape=view.MothState,
    turn_shape=events.MothTurn,
    refusals=reasons_in(actions),
    to_move=play.to_move,
    deal_event=events.CardsDealt.event_type,
    maker_keys={
        events.CardLaid.event_type: "laid_by",
        events.Rustle.event_type: "reached_by",
        events.Announced.event_type: "announced_by",
    },
)

GAME = Game(
    name="moth",
    title="Cheating Moth",
    min_players=2,
    max_players=6,
    options=MothOptions,
    rules={"virtual": VIRTUAL, "physical": PHYSICAL},
    outcome_of=lambda options, scores: turns.outcome_of(scores),
    bot=bot.BOT,
    desk=disputes.DESK,
    statistics={
        "thefts": Statistic("turns", {"reach": "steal"}),
        "cards_stolen": Statistic("turns", sum_of="stolen_count"),
        "feints": Statistic("turns", {"reach": "feint"}),
    },
)
