"""You Are a Banana. docs/rules/banana.md gives the rules in words."""

from games.engine.disclosure import EventData
from games.engine.protocol import Game, Rules, Statistic, reasons_in, shapes_in
from games.engine.records import PLACED_CARD
from games.rules.banana import actions, bot, events, limits, pictures, play, rounds, score, view
from games.rules.banana.disputes import DESK
from games.rules.banana.options import BananaOptions
from games.rules.banana.physical import PHYSICAL
from games.rules.banana.rating import RATING
from games.rules.banana.state import State

VIRTUAL: Rules[State, BananaOptions] = Rules(
    state=State,
    start=rounds.start,
    apply=play.apply,
    time_out=play.time_out,
    delay=play.delay,
    due=play.due,
    deadline=play.deadline,
    turn=lambda state: state.round,
    outcome=rounds.outcome,
    view=view.view,
    legal_actions=view.legal_actions,
    action_modules=(actions,),
    events=shapes_in(events, EventData),
    view_shape=view.BananaState,
    turn_shape=events.BananaRound,
    refusals=reasons_in(actions),
    to_move=play.to_move,
    deal_event=events.RoundStarted.event_type,
    maker_keys={
        events.HourglassFlipped.event_type: "flipped_by",
        events.CardPlaced.event_type: PLACED_CARD,
    },
    check_limits=limits.check,
)

GAME = Game(
    name="banana",
    title="You Are a Banana",
    min_players=4,
    max_players=8,
    options=BananaOptions,
    rules={"virtual": VIRTUAL, "physical": PHYSICAL},
    outcome_of=lambda options, scores: score.outcome_of(scores, options.doctor_seat),
    localize=pictures.localize,
    bot=bot.BOT,
    desk=DESK,
    rating_method=RATING,
    merit=lambda finish: finish.won,
    statistics={
        "diagnoses": Statistic("guesses", {"own_turn": True}),
        "right_diagnoses": Statistic("guesses", {"own_turn": True, "correct": True}),
        "guesses": Statistic("guesses", {"own_turn": False}),
        "right_guesses": Statistic("guesses", {"own_turn": False, "correct": True}),
    },
    has_public_points=True,
)
