"""A match of Moth: thefts, feints, races to accuse, slips, and players who doze off."""

import asyncio

from drill.clients.table import Table
from drill.logs import Json


class Moth:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.is_hasty = table.happens(0.5) and not table.traffic.is_slow
        self._hands: dict[tuple[int, int], list[int]] = {}
        """By deal and seat. A timer may outdate one, and the refusal is then part of the drill."""
        self._dozer: int | None = None

    async def play(self, deals: int) -> None:
        table = self.table
        # A bot takes as long as a person, unless the clock is short.
        seconds = table.short_seconds if self.is_hasty or table.has_bot else 30
        players = table.chance.randint(2, 3 if table.has_bot else 5)
        options = {"turn_seconds": seconds, "penalty_seconds": seconds, "catch_seconds": 0}
        await table.play("moth", players, options | {"deals": deals}, self._step)

    async def _step(self) -> None:
        table = self.table
        await table.think()
        state, turn = table.state, table.state["turn"]
        seat = state["payer"] if state["phase"] == "penalty" else state["active"]
        if state["phase"] == "over":
            return  # A referee's verdict has ended it.
        if state["phase"] == "verdict" or seat not in table.seats or self._dozes(seat):
            self._hands.clear()
            await table.sit_out()
        elif table.happens(0.03):
            # A turn that is over or yet to come, and more cards than there are.
            slips: list[Json] = [
                {"type": "announce", "turn": turn - 1 or 1000},
                {"type": "steal", "count": 51},
            ]
            await table.move(seat, table.chance.choice(slips), illegal=True)
        elif state["phase"] == "cheat":
            await self._cheat(seat, turn)
        else:
            await self._give_cards(seat, state)

    def _dozes(self, seat: int) -> bool:
        """Sometimes for long enough that a bot stands in."""
        if self._dozer is None and self.is_hasty and self.table.dawdles(0.04):
            self._dozer = seat
        elif self._dozer == seat and not self.table.dawdles(0.6):
            self._dozer = None
        return self._dozer == seat

    async def _give_cards(self, seat: int, state: Json) -> None:
        chance, is_penalty = self.table.chance, state["phase"] == "penalty"
        hand = self._hands.pop((state["deal"], seat), None)
        if is_penalty or not hand:
            hand = (await self.table.read(seat))["state"]["hand"]
        if len(hand) < 1 + is_penalty:
            return  # The match has moved on.
        action: Json = (
            {"type": "pay", "cards": chance.sample(hand, 2)}
            if is_penalty
            else {"type": "lay", "card": chance.choice(hand), "face_up": chance.random() < 0.2}
        )
        await self._race({seat: action}, state["turn"])

    async def _cheat(self, seat: int, turn: int) -> None:
        table, state = self.table, self.table.state
        moves: dict[int, Json] = {seat: {"type": "announce"}}
        if state["rustle"] is None and table.happens(0.5):
            steals = state["garden"] and table.happens(0.6)
            count = table.chance.randint(1, 2)
            moves[seat] = {"type": "steal", "count": count} if steals else {"type": "feint"}
        elif not state["accused"] and table.happens(0.4 if state["rustle"] else 0.05):
            racers = table.chance.sample(table.seats, min(3, len(table.seats)))
            moves = {racer: moves.get(racer, {"type": "accuse"}) for racer in racers}
        await self._race(moves, turn)

    async def _race(self, moves: dict[int, Json], turn: int) -> None:
        async with asyncio.TaskGroup() as race:
            runs = {
                seat: race.create_task(self.table.move(seat, action | {"turn": turn}))
                for seat, action in moves.items()
            }
        views = {seat: view for seat, run in runs.items() if (view := run.result())}
        for seat, view in views.items():
            self._hands[view["state"]["deal"], seat] = view["state"]["hand"]
        if not views:
            await self.table.read()
