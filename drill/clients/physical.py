"""Matches with physical cards: one table reports, corrects itself, and lets its clock run out."""

from drill.clients.referee import verdict_on
from drill.clients.table import Table
from drill.logs import Json

DOCTOR = 0
TURNS_IN_A_DEAL = 6
# No value is both laid and won, so no count can exceed the box's ten of each.
LAID, NECTAR = (1, 2), [3, 4, 5] * 10


class _Physical:
    def __init__(self, table: Table) -> None:
        self.table = table

    async def _report(self, action: Json) -> None:
        if not await self.table.move("table", action):
            await self.table.read()

    async def _await_verdict(self, accusation: Json) -> None:
        if self.table.match["judge"] == "table" and not self.table.dawdles(0.2):
            await self._report(verdict_on(self.table, accusation))
        else:
            await self.table.sit_out()


class PhysicalMoth(_Physical):
    async def play(self, deals: int) -> None:
        options = {"deals": deals, "turn_clock": True, "turn_seconds": self.table.short_seconds}
        await self.table.play("moth", self.table.chance.randint(2, 6), options, self._step)

    async def _step(self) -> None:
        table, state, chance = self.table, self.table.state, self.table.chance
        turn, active = {"turn": state["turn"]}, state["active"]
        if state["phase"] == "verdict":
            await self._await_verdict(state["accusation"])
        elif not state["time_up"] and table.dawdles(0.05):
            await table.sit_out()
        elif len(state["turns"]) >= TURNS_IN_A_DEAL:
            cards = iter(chance.sample(NECTAR, len(NECTAR)))
            piles = [[next(cards) for _ in range(size)] for size in state["nectar_sizes"]]
            await self._report({"type": "report_nectar", "nectar_by_seat": piles, **turn})
        elif not state["caught"] and table.happens(0.25):
            accuser = chance.choice([seat for seat in table.seats if seat != active])
            accusation = {"type": "report_accusation", "accuser": accuser, "accused": active}
            await self._report(accusation | turn)
        elif state["turns"] and table.happens(0.1):
            number, card = state["turn"] - 1, chance.choice(LAID)
            await self._report({"type": "correct_turn", "number": number, "card": card})
        else:
            await self._report({"type": "report_turn", "card": chance.choice(LAID), **turn})
        await table.think()


class PhysicalBanana(_Physical):
    async def play(self, rounds: int) -> None:
        seconds = self.table.short_seconds
        options = {"rounds": rounds, "round_seconds": seconds, "pause_seconds": seconds}
        options["turn_clock"] = True
        await self.table.play("banana", self.table.chance.randint(4, 7), options, self._step)

    async def _step(self) -> None:
        table, state, chance = self.table, self.table.state, self.table.chance
        number = {"round": state["round"]}
        if state["phase"] == "verdict":
            pending = (one for one in state["accusations"] if one["verdict"] == "pending")
            await self._await_verdict(next(pending))
        elif state["phase"] == "ready":
            await self._report({"type": "flip_hourglass", **number})
        elif table.happens(0.2):
            accusation = {"accuser": DOCTOR, "accused": chance.choice(table.seats[1:])}
            await self._report({"type": "report_talking", **accusation, **number})
        elif state["phase"] == "reveal":
            seat = state["unreported"][0]
            guesses = [{"seat": DOCTOR, "number": seat}] if table.happens(0.5) else []
            patients = [{"seat": seat, "symptom": seat, "guesses": guesses}]
            await self._report({"type": "report_cards", "patients": patients, **number})
        elif table.dawdles(0.7):
            await table.sit_out()
        else:
            await self._report({"type": "stop_hourglass", **number})
        await table.think()
