"""Ratings from scratch, by the Bradley-Terry formulas of Weng and Lin.

It shares no code with `scoring` or with openskill.
"""

from collections import Counter
from math import exp, sqrt

import pytest
from django.db.models import F

from games.models import Match
from scoring.ratings.models import Ledger, Rating

MU, SIGMA, BETA, TAU = 25, 25 / 3, 25 / 6, 25 / 300


def updated(own, opponents):
    """`opponents` holds (mu, sigma, outcome), the outcome being 1, 0.5 or 0 for `own`."""
    mu, variance, step, shrink = own[0], own[1] ** 2 + TAU**2, 0, 0
    for other_mu, other_sigma, outcome in opponents:
        spread = sqrt(variance + other_sigma**2 + TAU**2 + 2 * BETA**2)
        odds = 1 / (1 + exp((other_mu - mu) / spread))
        step += variance / spread * (outcome - odds)
        shrink += (sqrt(variance) / spread) ** 3 * odds * (1 - odds)
    return mu + step, sqrt(variance * max(1 - shrink, 0.0001))


def moth(match, skills, lines):
    return [
        updated(
            skills[seat],
            [
                (*skills[other], (line.points > rival.points) + (line.points == rival.points) / 2)
                for other, rival in enumerate(lines)
                if other != seat
            ],
        )
        for seat, line in enumerate(lines)
    ]


def banana(match, skills, lines):
    doctor = match.options["doctor_seat"]
    team = skills[:doctor] + skills[doctor + 1 :]
    team_mu = sum(mu for mu, _ in team) / len(team)
    team_sigma = sqrt(sum(sigma**2 for _, sigma in team) / len(team))
    doctor_won = lines[doctor].won
    after = []
    for mu, sigma in team:
        moved, sigma = updated((team_mu, sigma), [(*skills[doctor], not doctor_won)])
        after.append((mu + (moved - team_mu) / len(team), sigma))
    after.insert(doctor, updated(skills[doctor], [(team_mu, team_sigma, doctor_won)]))
    return after


def from_scratch():
    players, newcomer = {}, (MU, SIGMA, 0, 0)
    counted = Match.objects.filter(status="finished", rated=True)
    for match in sorted(
        counted.prefetch_related("results__scores__seat"), key=lambda m: (m.ended_at, m.pk)
    ):
        result = max(match.results.all(), key=lambda result: result.revision)
        lines = sorted(result.scores.all(), key=lambda line: line.seat.number)
        before = [players.get((match.game, line.seat.user_id), newcomer) for line in lines]
        after = {"moth": moth, "banana": banana}[match.game](match, [b[:2] for b in before], lines)
        for line, (_, _, matches, wins), skill in zip(lines, before, after, strict=True):
            if line.seat.user_id:
                players[match.game, line.seat.user_id] = (*skill, matches + 1, wins + line.won)
    return players


def assert_ratings_are_as_from_scratch():
    stored = {(r.game, r.user_id): (r.mu, r.sigma, r.matches, r.wins) for r in Rating.objects.all()}
    expected = {key: pytest.approx(value, rel=1e-9) for key, value in from_scratch().items()}
    assert stored == expected
    assert stored
    assert_players_are_counted()


def assert_players_are_counted():
    counted = {
        (ledger.game, rating): players
        for ledger in Ledger.objects.filter(counted_version=F("version"))
        for rating, players in ledger.counts
    }
    assert counted == Counter(Rating.objects.values_list("game", "rating"))
