"""Runs a game's `Bot` for one seat: builds its view, and times its moves like a person's. Pure."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from games.engine.chance import Chance
from games.engine.disclosure import Viewer
from games.engine.driver import Driver, Position
from games.engine.protocol import Action, Bot, Intent, LegalAction, Sight

# The shortest delay, however short the clock.
QUICKEST_SECONDS = 0.3
# The longest delay, as a share of the time until the deadline.
SHARE_OF_TIME_LEFT = 0.6
_STEPS = 1000


@dataclass(frozen=True, slots=True)
class Plan:
    """When to decide. The action is chosen only then, from the view of that time."""

    due_at: datetime | None = None
    occasion: str = ""


@dataclass(frozen=True, slots=True)
class BotPlayer:
    bot: Bot[Any]
    driver: Driver
    seat: int
    chance: Chance

    @property
    def viewer(self) -> Viewer:
        return Viewer("player", self.seat)

    def plan(self, earlier: Plan, position: Position, now: datetime) -> Plan:
        """Keeps the earlier plan while the deadline and the legal actions stay the same."""
        deadline = self.driver.deadline(position)
        legal = self.driver.legal_actions(position, self.viewer, now)
        occasion = " ".join([str(deadline), *(action.type for action in legal)])
        if earlier.due_at and earlier.occasion == occasion:
            return earlier
        intent = self._intent(position, legal, now)
        if intent is None:
            return Plan()
        start, (least, most) = max(now, intent.not_before or now), intent.seconds
        ends = [end for end in (deadline, intent.by) if end and end > start]
        most_allowed = min(
            [most, *(SHARE_OF_TIME_LEFT * (e - start).total_seconds() for e in ends)]
        )
        drawn = least + (most - least) * self.chance.roll(f"pace:{now}", _STEPS) / _STEPS
        seconds = max(drawn * most_allowed / most, QUICKEST_SECONDS)
        return Plan(start + timedelta(milliseconds=round(seconds * 1000)), occasion)

    def choose(self, position: Position, now: datetime) -> Action | None:
        intent = self._intent(position, self.driver.legal_actions(position, self.viewer, now), now)
        return intent.action if intent and not intent.not_before else None

    def _intent(self, position: Position, legal: list[LegalAction], now: datetime) -> Intent | None:
        if not legal:
            return None
        driver, by_type = self.driver, {one.type: one for one in legal}
        options, state = driver.setup.options.without_secrets(), driver.view(position, self.viewer)
        return self.bot.decide(Sight(self.seat, options, state, by_type, now), self.chance)
