"""The three ways in which the board changes between rounds."""

from dataclasses import replace
from typing import Literal

from games.engine.chance import Chance
from games.rules.banana.options import SLOTS
from games.rules.banana.pictures import CARDS, PICTURES, Picture
from games.rules.banana.state import Board

BoardChange = Literal["replace", "swap", "turn_over"]

EMPTY = Board(pictures=(), pile=(), shuffles=0)


def changed(board: Board, change: BoardChange, chance: Chance, round_number: int) -> Board:
    if change == "turn_over":
        return replace(board, pictures=tuple(picture ^ 1 for picture in board.pictures))
    if change == "swap":
        return _swapped(board, chance.shuffle(f"swap:{round_number}", range(SLOTS)))
    return _replaced(board, chance, round_number)


def pictures_of(board: Board) -> list[Picture]:
    return [PICTURES[picture] for picture in board.pictures]


def _swapped(board: Board, ring: tuple[int, ...]) -> Board:
    """Each picture moves to the next slot of the ring, so none stays where it was."""
    source = {slot: ring[place - 1] for place, slot in enumerate(ring)}
    return replace(board, pictures=tuple(board.pictures[source[slot]] for slot in range(SLOTS)))


def _replaced(board: Board, chance: Chance, round_number: int) -> Board:
    old = {picture // 2 for picture in board.pictures}
    cards: list[int] = []
    pile, shuffles = list(board.pile), board.shuffles
    while len(cards) < SLOTS:
        if not pile:
            shuffles += 1
            pile = list(chance.shuffle(f"pictures:{shuffles}", CARDS))
        # A reshuffled pile includes the cards on the board. Skip them until a later round.
        cards.append(next(card for card in pile if card not in old and card not in cards))
        pile.remove(cards[-1])
    pictures = tuple(
        2 * card + chance.roll(f"side:{round_number}:{slot}", 2)
        for slot, card in enumerate(cards, start=1)
    )
    return Board(pictures, tuple(pile), shuffles)
