import itertools
import random
from statistics import correlation, fmean

import pytest

from games.catalog import GAMES
from games.engine.skill import FIRST_RATING, NEWCOMER, Finish, Skill

MOTH, BANANA = GAMES["moth"].rating_method, GAMES["banana"].rating_method


def moth(skills, scores):
    return MOTH.rate(skills, [Finish(score, score == max(scores)) for score in scores])


def banana(skills, doctor_wins):
    """The doctor is first."""
    return BANANA.rate(skills, [Finish(0, (n == 0) == doctor_wins) for n in range(len(skills))])


@pytest.mark.parametrize("players", range(2, 7))
def test_among_equals_more_points_earn_more_and_a_tie_earns_the_same(players):
    for scores in itertools.combinations_with_replacement(range(players), players):
        ratings = [MOTH.rating(skill) for skill in moth([NEWCOMER] * players, scores)]
        for seat in range(1, players):
            tied = scores[seat] == scores[seat - 1]
            assert ratings[seat] == ratings[seat - 1] if tied else ratings[seat] > ratings[seat - 1]


def test_a_tie_with_a_stronger_player_is_a_gain():
    weaker, stronger = moth([Skill(20, 4), Skill(30, 4)], [7, 7])
    assert weaker.mu > 20
    assert stronger.mu < 30


@pytest.mark.parametrize("patients", range(3, 8))
@pytest.mark.parametrize("skill", [NEWCOMER, Skill(31, 2.5)])
def test_equal_players_have_even_odds_in_banana(patients, skill):
    won, lost = (banana([skill] * (1 + patients), outcome) for outcome in (True, False))
    for seat in (0, 1):
        # Even odds: a win brings just what a loss takes, and both roles grow as certain.
        assert won[seat].mu + lost[seat].mu == pytest.approx(2 * skill.mu)
        assert won[seat].sigma == lost[seat].sigma == pytest.approx(won[0].sigma)
    assert fmean(one.mu for one in won) == pytest.approx(skill.mu)
    assert won[0].mu > skill.mu > won[1].mu


@pytest.mark.parametrize("patients", range(3, 8))
def test_a_newcomer_rises_by_a_win_and_falls_by_a_loss_in_either_role(patients):
    won, lost = (banana([NEWCOMER] * (1 + patients), outcome) for outcome in (True, False))
    assert BANANA.rating(won[0]) > FIRST_RATING > BANANA.rating(lost[0])
    assert BANANA.rating(lost[1]) > FIRST_RATING > BANANA.rating(won[1])


@pytest.mark.parametrize("patients", [3, 7])
def test_someone_who_is_always_the_doctor_does_not_drift(patients):
    skills = [NEWCOMER] * (1 + patients)
    for doctor_wins in [True, False, False, True] * 50:
        skills = banana(skills, doctor_wins)
    assert abs(BANANA.rating(skills[0]) - BANANA.rating(skills[1])) < 25


def test_banana_ratings_find_the_better_players():
    chance = random.Random(1)
    truth = [chance.gauss(25, 6) for _ in range(20)]
    skills = [NEWCOMER] * len(truth)
    for _ in range(600):
        seated = chance.sample(range(len(truth)), chance.randint(4, 8))
        lead = truth[seated[0]] - fmean(truth[player] for player in seated[1:])
        after = banana([skills[player] for player in seated], lead + chance.gauss(0, 6) > 0)
        for player, skill in zip(seated, after, strict=True):
            skills[player] = skill
    assert correlation(truth, [BANANA.rating(skill) for skill in skills]) > 0.85
