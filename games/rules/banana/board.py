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
    cards, pile, shuffles = board.pile[:SLOTS], board.pile[SLOTS:], board.shuffles
    if len(cards) < SLOTS:
        shuffles += 1
        shuffled = chance.shuffle(f"pictures:{shuffles}", CARDS)
        in_sight = {*cards, *(picture // 2 for picture in board.pictures)}
        drawn = [card for card in shuffled if card not in in_sight][: SLOTS - len(cards)]
        cards, pile = (*cards, *drawn), tuple(card for card in shuffled if card not in drawn)
    pictures = tuple(
        2 * card + chance.roll(f"side:{round_number}:{slot}", 2)
        for slot, card in enumerate(cards, start=1)
    )
    return Board(pictures, pile, shuffles)
