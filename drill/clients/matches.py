"""What each table plays."""

import random
from typing import NamedTuple

from drill.clients.banana import Banana
from drill.clients.caller import Traffic
from drill.clients.moth import Moth
from drill.clients.physical import PhysicalBanana, PhysicalMoth
from drill.clients.referee import referee
from drill.clients.table import Table


class _Sort(NamedTuple):
    game: type[Moth | Banana | PhysicalMoth | PhysicalBanana]
    refereed: float = 0
    """The share of its matches that have a referee."""
    has_bot: bool = False
    is_physical: bool = False


# As many as a quick run has tables.
_SORTS = (
    _Sort(Moth, has_bot=True),
    _Sort(Banana),
    _Sort(Moth, refereed=1),
    _Sort(Banana, refereed=1),
    _Sort(Moth),
    _Sort(Banana),
    _Sort(PhysicalMoth, refereed=0.5, is_physical=True),
    _Sort(PhysicalBanana, refereed=0.5, is_physical=True),
)


async def play_one(traffic: Traffic, chance: random.Random, number: int, length: int) -> None:
    """`number` is the table's, and `length` the deals or rounds."""
    game, refereed, has_bot, is_physical = _SORTS[number % len(_SORTS)]
    judge = referee if chance.random() < refereed else None
    table = Table(traffic, chance, referee=judge, has_bot=has_bot, is_physical=is_physical)
    await game(table).play(length)
