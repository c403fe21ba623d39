"""A match of Banana: all place, move and withdraw cards at once, until the sand runs out."""

import asyncio
import time
from datetime import datetime

from drill.clients.table import Table
from drill.logs import Json

DOCTOR = 0
SECONDS_TO_SPARE = 0.2


class Banana:
    def __init__(self, table: Table) -> None:
        self.table = table

    async def play(self, rounds: int) -> None:
        pause = self.table.short_seconds
        seconds = pause * self.table.chance.randint(1, 2)
        options = {"rounds": rounds, "round_seconds": seconds, "pause_seconds": pause}
        await self.table.play("banana", self.table.chance.randint(4, 7), options, self._step)

    async def _step(self) -> None:
        table, state = self.table, self.table.state
        if state["phase"] == "running":
            await self._run_the_round(state["round"])
        elif state["phase"] == "verdict" or table.dawdles(0.25):
            await table.sit_out()
        else:
            await table.think()
            call = "flip" if state["phase"] == "ready" else "next_round"
            if not await table.move(DOCTOR, {"type": call, "round": state["round"]}):
                await table.read()

    async def _run_the_round(self, number: int) -> None:
        table = self.table
        deadline = datetime.fromisoformat(table.match["deadline"]).timestamp()
        # Most rounds are left to the worker. In the others, late cards race it for the lock.
        until = deadline + (SECONDS_TO_SPARE if table.happens(0.3) else -SECONDS_TO_SPARE)
        async with asyncio.TaskGroup() as players:
            for seat in table.seats:
                players.create_task(self._guess(seat, number, until))
        if table.state["phase"] == "running":
            await table.sit_out()

    async def _guess(self, seat: int, number: int, until: float) -> None:
        table, chance = self.table, self.table.chance
        patients = [other for other in table.seats if other not in (seat, DOCTOR)]
        card = None
        while not table.traffic.is_closing:
            await table.think(slowness=2)
            if time.time() >= until:
                return
            action: Json
            if is_slip := table.happens(0.02):
                action = {"type": "place", "target": seat, "number": 1}
            elif table.match["judge"] == "referee" and table.happens(0.08):
                action = {"type": "accuse_talking", "target": chance.choice(patients)}
            elif card and table.happens(0.15):
                action, card = {"type": "withdraw", "number": card}, None
            else:
                card = chance.randint(1, 7)
                action = {"type": "place", "target": chance.choice(patients), "number": card}
            await table.move(seat, action | {"round": number}, illegal=is_slip)
