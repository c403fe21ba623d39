"""A Banana player. A patient mimes, bluffs and guesses; the doctor watches each in turn."""

from collections.abc import Iterator, Mapping

from apikit.shapes import Json
from games.engine.chance import Chance
from games.engine.protocol import Action, Bot, Intent, Sight
from games.engine.records import TurnRecord
from games.rules.banana import actions
from games.rules.banana.options import NUMBERS, BananaOptions
from games.rules.banana.view import BananaState

BananaSight = Sight[BananaOptions]

# Of a hundred cues, this many suit a decoy and not the symptom.
BLUFFS = 35
# It guesses from no fewer cues than this, and the doctor then looks elsewhere.
ENOUGH_CUES = 3

TO_READ_THE_BOARD = (4.0, 6.0)
SECONDS_TO_REVEAL_A_PATIENT = 2.5
MOST_SECONDS_A_MOVE = 3.5
FEWEST_MOVES_A_ROUND = 15


def decide(sight: BananaSight, chance: Chance) -> Intent | None:
    state: BananaState = sight.state
    if "flip" in sight.legal:
        return Intent(actions.FlipAction(), TO_READ_THE_BOARD)
    if "next_round" in sight.legal:
        reveal = SECONDS_TO_REVEAL_A_PATIENT * len(state.scores)
        return Intent(actions.NextRoundAction(), (reveal, reveal + 2))
    slowest = min(MOST_SECONDS_A_MOVE, sight.options.round_seconds / FEWEST_MOVES_A_ROUND)
    pace = (slowest / 2, slowest)
    if "watch" in sight.legal:
        action = _guess(sight, chance) or _look_around(sight, chance)
        return Intent(action, pace) if action else None
    if gesture := sight.legal.get("gesture"):
        # Guessing takes every other move at most, or the others would have little to go by.
        wants_to_guess = gesture.not_before or chance.roll(f"guess:{sight.now}", 2)
        if wants_to_guess and (action := _guess(sight, chance)):
            return Intent(action, pace)
        return Intent(_mime(sight, chance), pace, not_before=gesture.not_before)
    return None


def _mime(sight: BananaSight, chance: Chance) -> Action:
    state: BananaState = sight.state
    assert state.symptom
    others = [number for number in NUMBERS if number != state.symptom]
    decoy = others[chance.roll(f"decoy:{state.round}", len(others))]
    number = decoy if chance.roll(f"bluff:{sight.now}", 100) < BLUFFS else state.symptom
    cues = state.board[number - 1].cues
    assert cues
    return actions.GestureAction(cue=cues[chance.roll(f"cue:{sight.now}", len(cues))])


def _cues_seen(state: BananaState, patient: int) -> list[str]:
    return [made.cue for made in state.gestures if made.seat == patient and made.cue]


def _guess(sight: BananaSight, chance: Chance) -> Action | None:
    """No two patients share a symptom, so the best fit of all chooses its number first."""
    state: BananaState = sight.state
    lying = {card.target: card.number for card in state.placed if card.seat == sight.seat}
    numbers = [n for n in chance.shuffle(f"ties:{state.round}", NUMBERS) if n != state.symptom]
    fits = []
    for patient in sight.legal["place"].targets:
        if len(seen := _cues_seen(state, patient)) >= ENOUGH_CUES:
            for number in numbers:
                suiting = state.board[number - 1].cues or ()
                fit = sum(cue in suiting for cue in seen) / len(seen)
                fits.append((fit, lying.get(patient) == number, patient, number))
    fits.sort(key=lambda entry: entry[:2], reverse=True)
    while fits:
        _, is_lying, patient, number = fits[0]
        if not is_lying:
            return actions.PlaceAction(target=patient, number=number)
        fits = [entry for entry in fits if entry[2] != patient and entry[3] != number]
    return None


def _look_around(sight: BananaSight, chance: Chance) -> Action | None:
    """With a free place, or enough of its oldest choice, it turns to whom it knows least."""
    state: BananaState = sight.state
    miming = {made.seat for made in state.gestures}
    watched = state.watching_all or ([] if state.watching is None else [state.watching])
    if len(watched) == sight.options.watched and watched[0] in miming:
        latest = [made for made in state.gestures if made.seat == watched[0]][-ENOUGH_CUES:]
        is_still = (sight.now - latest[-1].at).total_seconds() > 3 * MOST_SECONDS_A_MOVE
        if sum(made.cue is not None for made in latest) < ENOUGH_CUES and not is_still:
            return None
    guessed = {card.target for card in state.placed if card.seat == sight.seat}
    others = [seat for seat in sight.legal["watch"].targets if seat not in watched]
    if not others:
        return None
    target = min(
        chance.shuffle(f"watch:{sight.now}", others),
        key=lambda seat: (seat not in miming, seat in guessed, len(_cues_seen(state, seat))),
    )
    return actions.WatchAction(target=target) if target in miming else None


def missed(options: BananaOptions, told: Mapping[str, Json]) -> int | None:
    """Patients owe no move, so only the doctor can miss a deadline."""
    return options.doctor_seat if any(data.get("automatic") for data in told.values()) else None


def tally(turn: TurnRecord) -> Iterator[tuple[str, bool]]:
    """A card that was never placed counts as a wrong one."""
    right = {(guess.guesser, guess.target) for guess in turn.guesses if guess.correct}
    patients = {symptom.seat for symptom in turn.symptoms}
    for target in patients:
        yield "doctor right", (turn.seat, target) in right
        yield from (("patient right", (seat, target) in right) for seat in patients - {target})


BOT = Bot(decide, missed, needs={"gestures": True}, unseen=("watch",), tally=tally)
