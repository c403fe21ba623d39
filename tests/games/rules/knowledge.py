"""What the properties need to know of each game: its cards, its actions and its secrets."""

import itertools
from collections import Counter
from dataclasses import replace

from games.rules.banana.cues import CUE_IDS
from games.rules.banana.pictures import CARDS
from tests.games.rules.playout import combinations


class Moth:
    # These rightly tell what was secret before.
    revealing_events = frozenset({"accusation_raised", "verdict_given", "deal_ended"})
    unseen_actions = frozenset()

    @staticmethod
    def check_cards(driver, state):
        laid = [state.turn.laid] if state.turn.laid else []
        cards = itertools.chain(*state.hands, *state.nectar, state.garden, state.played, laid)
        assert Counter(cards) == dict.fromkeys(range(1, 6), 10)

    @staticmethod
    def conceivable_actions(state):
        values = range(1, 6)
        return [
            *combinations({"type": ["lay"], "card": values, "face_up": (False, True)}),
            *combinations({"type": ["steal"], "count": range(1, 51)}),
            *combinations(
                {
                    "type": ["accuse"],
                    "turn": range(max(1, state.turn.number - 1), state.turn.number + 2),
                }
            ),
            *combinations(
                {"type": ["pay"], "cards": [list(two) for two in itertools.product(values, values)]}
            ),
            *combinations({"type": ["feint", "announce"]}),
        ]

    @staticmethod
    def pending(state):
        return state.charges

    @staticmethod
    def disguise(chooser, driver, state, viewer):
        """The same table, as far as this viewer can know, with every other secret changed."""
        if state.phase == "over":
            return state
        turn, hands, garden = state.turn, list(state.hands), state.garden
        if viewer.seat != turn.seat:
            knows_the_facts = turn.caught or (turn.accused and turn.reach)
            if turn.reach and not knows_the_facts:
                count = chooser.choice(
                    [n for n in range(5) if turn.loudness - 2 <= max(n, 1) <= turn.loudness]
                )
                count = min(count, len(garden) + len(turn.stolen))
                hands[turn.seat] = (1,) * (len(hands[turn.seat]) - len(turn.stolen) + count)
                garden = (1,) * (len(garden) + len(turn.stolen) - count)
                turn = replace(turn, reach="steal" if count else "feint", stolen=(1,) * count)
            turn = replace(turn, stolen=_others(chooser, turn.stolen))
            if turn.laid and not turn.face_up and not turn.caught:
                turn = replace(turn, laid=chooser.randint(1, 5))

        def piles(real):
            return tuple(
                pile if seat == viewer.seat else _others(chooser, pile)
                for seat, pile in enumerate(real)
            )

        return replace(
            state,
            turn=turn,
            hands=piles(hands),
            nectar=piles(state.nectar),
            garden=_others(chooser, garden),
        )

    @staticmethod
    def disguise_move(chooser, before, disguised, actor, action, viewer):
        """Another player's move that must look like `action`, and the state to make it in."""
        hand = disguised.hands[actor.seat]
        if action.type == "lay" and not action.face_up:
            return disguised, action.model_copy(update={"card": chooser.choice(hand)})
        if action.type == "pay":
            return disguised, action.model_copy(update={"cards": chooser.sample(hand, 2)})
        if action.type == "feint":
            return disguised, {"type": "steal", "count": 1}
        if action.type == "steal":
            return disguised, {"type": "feint"} if action.count == 1 else action
        if action.type == "announce":  # It shows the laid card and the theft's size, but no nectar.
            return replace(before, garden=_others(chooser, before.garden)), action
        return None


def _others(chooser, pile):
    return tuple(sorted(chooser.randint(1, 5) for _ in pile))


class Banana:
    revealing_events = frozenset({"round_scored", "round_started"})
    unseen_actions = frozenset({"watch"})

    @staticmethod
    def check_cards(driver, state):
        on_board = {picture // 2 for picture in state.board.pictures}
        assert len(on_board) == 7
        assert on_board | set(state.board.pile) <= set(CARDS)
        assert len(set(state.board.pile)) == len(state.board.pile)
        sofas = [state.symptoms[seat] for seat in state.patients]
        assert len(set(sofas) & set(range(1, 8))) == driver.setup.players - 1
        assert state.symptoms[state.doctor] is None
        assert len({(card.seat, card.number) for card in state.placed}) == len(state.placed)
        assert len({(card.seat, card.target) for card in state.placed}) == len(state.placed)
        assert all(card.target not in (card.seat, state.doctor) for card in state.placed)
        assert set(state.watching_all) <= set(state.patients)
        assert (
            len(set(state.watching_all)) == len(state.watching_all) <= driver.setup.options.watched
        )
        for seat, count in Counter(made.seat for made in state.gestures).items():
            assert seat in state.patients
            assert count <= 8

    @staticmethod
    def conceivable_actions(state):
        seats, numbers = range(9), range(1, 8)
        return [
            {"type": "flip"},
            *combinations({"type": ["place"], "target": seats, "number": numbers}),
            *combinations({"type": ["withdraw"], "number": numbers}),
            *combinations({"type": ["next_round"], "board": ("replace", "swap", "turn_over")}),
            *combinations({"type": ["accuse_talking", "watch"], "target": seats}),
            *combinations({"type": ["gesture"], "cue": CUE_IDS}),
        ]

    @staticmethod
    def pending(state):
        return state.accusations

    @staticmethod
    def disguise(chooser, driver, state, viewer):
        state = replace(state, board=replace(state.board, pile=state.board.pile[::-1]))
        if viewer.seat != state.doctor:
            gestures = (replace(made, watched=not made.watched) for made in state.gestures)
            watching = chooser.choice([None, *state.patients])
            state = replace(state, gestures=tuple(gestures), watching=watching, watching_too=())
        if viewer.seat not in state.patients:
            gestures = (
                made
                if made.watched and viewer.seat == state.doctor
                else replace(made, cue=chooser.choice(CUE_IDS))
                for made in state.gestures
            )
            state = replace(state, gestures=tuple(gestures))
        if state.phase in ("reveal", "over"):
            return state
        symptoms = tuple(
            symptom if seat == viewer.seat or symptom is None else _shifted(symptom)
            for seat, symptom in enumerate(state.symptoms)
        )
        placed = (
            card if card.seat == viewer.seat else replace(card, number=_shifted(card.number))
            for card in state.placed
        )
        return replace(state, symptoms=symptoms, placed=tuple(sorted(placed)))

    @staticmethod
    def disguise_move(chooser, before, disguised, actor, action, viewer):
        if action.type == "gesture" and viewer.seat not in before.patients:
            if viewer.seat == before.doctor and actor.seat in before.watching_all:
                return disguised, action
            return disguised, action.model_copy(update={"cue": chooser.choice(CUE_IDS)})
        if hasattr(action, "number"):
            return disguised, action.model_copy(update={"number": _shifted(action.number)})
        return disguised, action


def _shifted(number):
    return (number + 2) % 7 + 1


KNOWLEDGE = {"moth": Moth, "banana": Banana}
