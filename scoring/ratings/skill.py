"""How one match changes its players' skills. Pure; docs/ratings.md gives the reasons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# Not openskill's default, Plackett-Luce, in which a shared first place can earn less than a third.
_MODEL = BradleyTerryFull()

FIRST_RATING = 1000
POINTS_PER_MU = 40


class Skill(NamedTuple):
    mu: float
    sigma: float


class Finish(NamedTuple):
    """How one seat ended a match."""

    points: int
    won: bool


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


def _contest(skills: Sequence[Skill], ranks: list[float]) -> list[Skill]:
    """The lowest rank is the best, and equal ranks are a tie."""
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(player.mu, player.sigma) for (player,) in teams]


def free_for_all(skills: Sequence[Skill], finishes: Sequence[Finish]) -> list[Skill]:
    return _contest(
        skills, [sum(other.points > own.points for other in finishes) for own in finishes]
    )


def two_sides(skills: Sequence[Skill], finishes: Sequence[Finish]) -> list[Skill]:
    """A side is as strong as its average member, and its members share what it wins or loses.

    As openskill's teams they would be as strong as their sum, and a lone doctor would be given no
    chance against seven patients.
    """
    sides = {
        won: [skill for skill, finish in zip(skills, finishes, strict=True) if finish.won == won]
        for won in (True, False)
    }
    average = {
        won: Skill(fmean(one.mu for one in side), sqrt(fmean(one.sigma**2 for one in side)))
        for won, side in sides.items()
    }

    def after(skill: Skill, won: bool) -> Skill:
        stand_in = Skill(average[won].mu, skill.sigma)
        moved, _ = _contest([stand_in, average[not won]], [0, 1] if won else [1, 0])
        return Skill(skill.mu + (moved.mu - stand_in.mu) / len(sides[won]), moved.sigma)

    return [after(skill, finish.won) for skill, finish in zip(skills, finishes, strict=True)]


@dataclass(frozen=True)
class Method:
    rate: Callable[[Sequence[Skill], Sequence[Finish]], list[Skill]]
    caution: int
    """How many sigmas below mu a player is rated."""

    def rating(self, skill: Skill) -> int:
        gain = skill.mu - NEWCOMER.mu - self.caution * (skill.sigma - NEWCOMER.sigma)
        return round(FIRST_RATING + POINTS_PER_MU * gain)


_FREE_FOR_ALL = Method(free_for_all, caution=3)
# With more caution, what a patient gains in certainty would outweigh their share of a loss.
_OTHER_METHODS = {"banana": Method(two_sides, caution=1)}


def method_of(game: str) -> Method:
    return _OTHER_METHODS.get(game, _FREE_FOR_ALL)
