"""A Moth player. It steals when its hand runs low, feints with a good one, and listens."""

from collections.abc import Mapping

from apikit.shapes import Json
from games.engine.chance import Chance
from games.engine.protocol import Action, Bot, Intent, Sight
from games.engine.records import TurnRecord
from games.rules.moth import actions
from games.rules.moth.options import MothOptions
from games.rules.moth.view import MothState

# By loudness, how often in a hundred rustles a table of bots accuses. Only a theft reaches 4.
SUSPICION = {1: 15, 2: 30, 3: 55, 4: 100}
GOOD_CARD = 4
MEAN_CARD = 3

TO_CHOOSE = (1.2, 2.8)
TO_REACH = (0.9, 2.0)
TO_REACT = (0.7, 1.8)
TO_ANNOUNCE = (0.6, 1.4)


def decide(sight: Sight[MothOptions], chance: Chance) -> Intent | None:
    """Each roll is labelled with the turn, so a repeated call gives the same decision."""
    state: MothState = sight.state
    hand = sorted(state.hand or ())
    if "pay" in sight.legal:
        return Intent(actions.PayAction(cards=hand[: actions.PENALTY_CARDS]), TO_CHOOSE)
    if "lay" in sight.legal:
        return Intent(actions.LayAction(card=hand[-1]), TO_CHOOSE)
    if "steal" in sight.legal:
        return Intent(_after_laying(state, hand, chance), TO_REACH)
    if announce := sight.legal.get("announce"):
        return Intent(actions.AnnounceAction(), TO_ANNOUNCE, not_before=announce.not_before)
    if "accuse" in sight.legal and _suspects(state, sight.seat, chance):
        return Intent(actions.AccuseAction(turn=state.turn), TO_REACT, by=state.catch_until)
    return None


def _after_laying(state: MothState, hand: list[int], chance: Chance) -> Action:
    assert state.laid
    spare = state.garden - state.laid  # Taking more would eat its own nectar.
    if spare <= 0 or (not hand and _is_ahead(state, state.active, state.laid)):
        return actions.AnnounceAction()
    is_needy = not hand or hand[-1] < GOOD_CARD
    steals, feints = (45, 20) if is_needy else (10, 35)
    roll = chance.roll(f"reach:{state.turn}", 100)
    if roll < steals:
        greed = (1, 1, 1, 2, 2, 3)[chance.roll(f"greed:{state.turn}", 6)]
        return actions.StealAction(count=min(greed, spare))
    return actions.FeintAction() if roll < steals + feints else actions.AnnounceAction()


def _suspects(state: MothState, seat: int, chance: Chance) -> bool:
    if state.rustle is None:
        return False
    percent = SUSPICION[state.rustle]
    if percent < 100:
        # A wrong accusation that empties its hand ends the deal.
        if state.hand_sizes[seat] <= actions.PENALTY_CARDS and not _is_ahead(state, seat):
            return False
        percent //= len(state.hand_sizes) - 1
    return chance.roll(f"accuse:{state.turn}", 100) < percent


def _is_ahead(state: MothState, seat: int, cards_to_come: int = 0) -> bool:
    """In this deal. Of the others' nectar it knows only the size."""
    others = (size for other, size in enumerate(state.nectar_sizes) if other != seat)
    return sum(state.nectar or ()) + MEAN_CARD * cards_to_come > MEAN_CARD * max(others)


def missed(options: MothOptions, told: Mapping[str, Json]) -> int | None:
    if "verdict_given" in told:  # A penalty with no choice in it is paid at once.
        return None
    return next((data["seat"] for data in told.values() if data.get("automatic")), None)


def tally(turn: TurnRecord) -> list[tuple[str, bool]]:
    return [("theft uncaught", not turn.caught)] if turn.reach == "steal" else []


BOT = Bot(decide, missed, tally=tally)
