import random
from fractions import Fraction

from scoring.standings import Placing, points, standings


def table(**merits):
    return [Placing(name, merit, merit == max(merits.values())) for name, merit in merits.items()]


def test_a_seat_gets_the_share_that_it_beat_and_a_tie_counts_half():
    assert points([12, 9, 9, 4]) == [100, 50, 50, 0]
    assert points([True, False, False, False, False]) == [100, *[Fraction(75, 2)] * 4]
    assert points([3, 3]) == [50, 50]


def test_every_table_gives_fifty_a_head_in_the_order_of_merit():
    chance = random.Random(1)
    for _ in range(300):
        merits = [chance.randrange(-2, 5) for _ in range(chance.randint(2, 8))]
        given = points(merits)
        assert sum(given) == 50 * len(merits)
        assert [gain for _, gain in sorted(zip(merits, given, strict=True))] == sorted(given)


def test_equal_points_are_ranked_by_wins_and_then_share_a_rank():
    rows = standings([table(a=3, b=2, c=1), table(c=3, b=2, a=1), table(d=1, e=1, f=0)])
    assert [(row.entrant, row.rank, row.points, row.matches, row.wins) for row in rows] == [
        ("a", 1, 100, 2, 1),
        ("c", 1, 100, 2, 1),
        ("b", 3, 100, 2, 0),
        ("d", 4, 75, 1, 1),
        ("e", 4, 75, 1, 1),
        ("f", 6, 0, 1, 0),
    ]


def test_a_seat_without_a_row_still_counts_as_an_opponent():
    [row] = standings([[Placing(None, 9, True), Placing("a", 5, False), Placing(None, 1, False)]])
    assert (row.entrant, row.points) == ("a", 50)
