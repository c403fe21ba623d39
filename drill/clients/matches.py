"""What each table plays. The list is as long as a quick run has tables."""

import random

from drill.clients.banana import Banana
from drill.clients.caller import Traffic
from drill.clients.moth import Moth
from drill.clients.physical import PhysicalBanana, PhysicalMoth
from drill.clients.referee import referee
from drill.clients.table import Table


async def play_one(traffic: Traffic, chance: random.Random, number: int, length: int) -> None:
    """`number` is the table's, and `length` the deals or rounds."""
    sometimes = referee if chance.random() < 0.5 else None
    games: list[Moth | Banana | PhysicalMoth | PhysicalBanana] = [
        Moth(Table(traffic, chance, has_bot=True)),
        Banana(Table(traffic, chance)),
        Moth(Table(traffic, chance, referee=referee)),
        Banana(Table(traffic, chance, referee=referee)),
        Moth(Table(traffic, chance)),
        Banana(Table(traffic, chance)),
        PhysicalMoth(Table(traffic, chance, referee=sometimes, is_physical=True)),
        PhysicalBanana(Table(traffic, chance, referee=sometimes, is_physical=True)),
    ]
    await games[number % len(games)].play(length)
