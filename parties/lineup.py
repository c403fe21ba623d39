"""Who plays a party's next match, and in which seat. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from apikit.typed_text import fold


@dataclass(frozen=True)
class Named:
    """A player without a user: a bot, or someone seated by name, in whatever spelling."""

    name: str = field(compare=False)
    number: int = 1
    """2 for `Sara (2)`."""
    is_bot: bool = False
    _folded: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_folded", fold(self.name))


Player = UUID | Named


@dataclass(frozen=True)
class Played:
    """A match that was started."""

    game: str
    players: Sequence[Player | None]
    """By seat. None stands for a deleted user."""
    leader: Player | None
    """Who moved first, or was the doctor."""


def by_turn_to_play(candidates: Sequence[Player], history: Sequence[Played]) -> list[Player]:
    """First who has waited longest; of those who played last, first who sat out most lately."""

    def turn(player: Player) -> tuple[int, int]:
        took_part = [player in match.players for match in history]
        return _latest(took_part), -_latest([not did for did in took_part])

    return sorted(candidates, key=turn)


def seating(
    players: Sequence[Player],
    last_seating: Sequence[Player | None],
    game: str,
    history: Sequence[Played],
    leader_seat: int,
) -> list[Player]:
    """Neighbours stay neighbours. The table is turned so that `leader_seat` falls to whoever has
    not led this game for longest.
    """
    circle = [one for one in last_seating if one is not None and one in players]
    circle += [one for one in players if one not in circle]
    if not circle:
        return []
    leaders = [match.leader for match in history if match.game == game]
    leader = min(circle, key=lambda one: _latest([one == other for other in leaders]))
    first = (circle.index(leader) - leader_seat) % len(circle)
    return circle[first:] + circle[:first]


def _latest(flags: Sequence[bool]) -> int:
    return max((place for place, flag in enumerate(flags) if flag), default=-1)
