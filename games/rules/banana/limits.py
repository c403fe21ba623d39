"""The limit on one seat's moves in a round. The other moves of Banana can't be repeated."""

from dataclasses import replace

from apikit.problems import Problem
from games.engine.disclosure import Viewer
from games.engine.protocol import Action
from games.rules.banana import actions
from games.rules.banana.state import State

MOST_MOVES = 2000

_COUNTED = frozenset(("place", "withdraw", "accuse_talking", "gesture", "watch"))


def counted(state: State, seat: int, action: Action) -> State:
    if action.type not in _COUNTED:
        return state
    made = list(state.moves_made or (0,) * len(state.scores))
    made[seat] += 1
    return replace(state, moves_made=tuple(made))


def allows(state: State, seat: int | None, action_type: str) -> bool:
    made = state.moves_made[seat] if state.moves_made and seat is not None else 0
    return made < MOST_MOVES or action_type not in _COUNTED


def check(state: State, actor: Viewer, action: Action) -> None:
    if not allows(state, actor.seat, action.type):
        raise Problem(actions.TOO_MANY_MOVES, limit=MOST_MOVES)
