"""A match on the pure rules, played by hand."""

from datetime import timedelta

import pytest

from apikit.problems import Problem
from games.engine.disclosure import Viewer
from tests.games.rules.playout import START, driver_for, parse, told


def _viewer(who):
    return Viewer("player", who) if isinstance(who, int) else Viewer(who)


class Table:
    """`who` is a seat or a role."""

    def __init__(self, game, players, **settings):
        self.driver, self.now = driver_for(game, players, **settings), START
        self.step = self.driver.start(START)

    @property
    def state(self):
        return self.step.position.state

    @property
    def outcome(self):
        return self.driver.outcome(self.step.position)

    @property
    def seconds_left(self):
        return (self.driver.deadline(self.step.position) - self.now).total_seconds()

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def act(self, who, type, **fields):
        self.step = self.driver.act(
            self.step.position, _viewer(who), parse({"type": type, **fields}), self.now
        )

    def refusal(self, who, type, **fields):
        with pytest.raises(Problem) as refused:
            self.act(who, type, **fields)
        return refused.value.reason.code

    def time_out(self):
        self.now = self.driver.due(self.step.position)
        self.step = self.driver.time_out(self.step.position, self.now)

    def view(self, who="spectator"):
        return self.driver.view(self.step.position, _viewer(who))

    def told(self, who="spectator"):
        """The last move's events, by type."""
        return dict(told(self.step, _viewer(who)))
