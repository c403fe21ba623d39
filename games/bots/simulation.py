"""Whole matches between bots, on the pure rules and a clock that does not wait."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from games.bots.player import BotPlayer, Plan
from games.engine.chance import Chance
from games.engine.disclosure import Viewer
from games.engine.driver import Driver, Step
from games.engine.protocol import Action, Bot, Game, Options, Setup
from games.engine.records import AccusationRecord, Outcome, Record, TurnRecord

START = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class SimulatedMove:
    at: datetime
    step: Step
    actor: Viewer | None = None
    action: Action | None = None
    """None for the start and for a timeout."""


@dataclass(frozen=True)
class Simulated:
    bot: Bot[Any]
    moves: list[SimulatedMove]
    outcome: Outcome

    @property
    def records(self) -> list[Record]:
        return [record for move in self.moves for record in move.step.records]


def simulate(
    game: Game,
    players: int,
    options: Options,
    seed: str,
    rivals: Mapping[int, Bot[Any]] | None = None,
) -> Simulated:
    """`rivals` play their seats in place of the game's own bot."""
    assert game.bot
    driver = Driver(game.rules["virtual"], Setup(players, options, "server", Chance.of(seed, ())))
    bots = [
        BotPlayer(
            (rivals or {}).get(seat, game.bot), driver, seat, Chance(f"{seed} {seat}".encode())
        )
        for seat in range(players)
    ]
    now, plans = START, [Plan()] * players
    moves = [SimulatedMove(now, driver.start(now))]
    while not (outcome := driver.outcome(position := moves[-1].step.position)):
        if moves[-1].step.events:
            plans = [bot.plan(plans[bot.seat], position, now) for bot in bots]
        timer = driver.due(position)
        assert timer
        now, seat = min([(timer, -1), *((p.due_at, n) for n, p in enumerate(plans) if p.due_at)])
        if now == timer:
            moves.append(SimulatedMove(now, driver.time_out(position, now)))
            continue
        bot = bots[seat]
        if action := bot.choose(position, now):
            step = driver.act(position, bot.viewer, action, now)
            moves.append(SimulatedMove(now, step, bot.viewer, action))
        plans[seat] = bot.plan(Plan(), moves[-1].step.position, now)
    return Simulated(game.bot, moves, outcome)


@dataclass
class Tally:
    """Adds up matches from their records, which all games write alike."""

    players: int
    matches: int = 0
    turns: int = 0
    seconds: float = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By seat. A shared win counts for each who shares it."""
    tries: Counter[str] = field(default_factory=Counter)
    successes: Counter[str] = field(default_factory=Counter)

    def add(self, match: Simulated) -> None:
        self.matches += 1
        self.seconds += (match.moves[-1].at - START).total_seconds()
        self.wins.update(match.outcome.winners)
        for record in match.records:
            if isinstance(record, AccusationRecord):
                self._note("accusation right", bool(record.guilty))
            elif isinstance(record, TurnRecord):
                self.turns += 1
                for name, succeeded in match.bot.tally(record):
                    self._note(name, succeeded)

    def rate(self, name: str) -> float:
        return self.successes[name] / self.tries[name]

    def _note(self, name: str, succeeded: bool) -> None:
        self.tries[name] += 1
        self.successes[name] += succeeded
