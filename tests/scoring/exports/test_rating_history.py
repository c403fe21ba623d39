import random
from dataclasses import replace

from accounts.models import User
from accounts.public_names import neutral_name
from apikit import clock as real_clock
from games.models import Match, Member
from scoring.exports.tables import TABLES
from scoring.ratings import updater, user_data
from tests.scoring.exports.downloads import exporter, pick, rows
from tests.scoring.ratings.support import START, finish, revise, season, users, void

OF_THE_API = ("match_id", "ended_at", "rating", "change", "mu", "sigma", "counted", "provisional")


def test_a_player_gets_their_own_history_as_the_api_gives_it(world, monkeypatch):
    monkeypatch.setitem(TABLES, "ratings", replace(TABLES["ratings"], matches_at_once=3))
    ada, analyst, others = world.guest(), exporter(world), users(3)
    user = User.objects.get(pk=ada.user["id"])
    season("moth", others[:2])
    finish("moth", [others[2], user], [1, 2], ranked=True)
    for second, scores in enumerate(([5, 1], [2, 9], [3, 3])):
        finish("moth", [user, others[0]], scores, second // 2, ranked=second != 1)
    finish("banana", [*others, user], [0, 1, 1, 1], 5)
    finish("moth", [user, others[0]], [1, 0], 6, rated=False)
    Member.objects.bulk_create(
        Member(match=match, user=user, role="spectator", joined_at=match.ended_at)
        for match in Match.objects.all()
    )
    own = rows(ada, "ratings")  # No worker has run.
    assert len(own) == 8
    for game, pool in (("moth", "rated"), ("moth", "ranked"), ("banana", "rated")):
        told = [pick(one, *OF_THE_API) for one in ada.all(f"me/ratings/{game}/?pool={pool}")]
        found = [pick(row, *OF_THE_API) for row in own if pick(row, "game", "pool") == (game, pool)]
        assert sorted(found) == sorted(told)
    assert {row["counted"] for row in own} == {row["provisional"] for row in own} == {True, False}
    everyone = rows(analyst, "ratings", everything="true")
    assert [row for row in everyone if row["user_id"] == ada.user["id"]] == own
    assert len(everyone) == 6 * 4 + 3 * 4 + 2 + 4
    assert [pick(row, "pool", "seat") for row in everyone[:4]] == [
        (pool, seat) for pool in ("rated", "ranked") for seat in (0, 1)
    ]


def test_updated_since_gives_every_match_whose_ratings_changed_and_none_before(world, clock):
    chance, analyst, people = random.Random(4), exporter(world), users(6)
    played = [
        finish("moth", chance.sample(people, 2), [chance.randrange(2), 1], n, ranked=n % 4 > 0)
        for n in range(45)
    ]

    def by_match(**query):
        updater.catch_up()
        found = {}
        for row in rows(analyst, "ratings", everything="true", **query):
            found.setdefault(row["match_id"], []).append(row)
        return found

    copy = by_match()
    for first, change in (
        (20, lambda: revise(played[20], [9, 0])),
        (10, lambda: void(played[10])),
        (0, lambda: user_data.hooks.before_delete(people[0])),
    ):
        clock.advance(600)
        change()
        changed = by_match(updated_since=real_clock.format_time(real_clock.now()))
        assert len(changed) > 5
        assert not changed.keys() & set(map(str, played[:first]))
        if first == 10:
            del copy[str(played[10])]  # The match itself has changed.
        copy |= changed
        assert copy == by_match()


def test_a_name_that_strangers_may_not_see_is_veiled_on_both_ladders(world, settings):
    ada = world.guest()
    user = User.objects.get(pk=ada.user["id"])
    match = finish("moth", [*users(1), user], [1, 2], ranked=True)
    Member.objects.create(match_id=match, user=user, role="player", joined_at=START)
    Match.objects.update(among_strangers=True)
    settings.BARRED_NAMES = ["Someone"]
    assert [row["name"] for row in rows(ada, "ratings")] == [neutral_name(user.pk)] * 2


def test_a_void_match_loses_its_rows_before_the_updater_runs(world, monkeypatch):
    match, analyst = finish("moth", users(2), [1, 2]), exporter(world)
    assert len(rows(analyst, "ratings", everything="true")) == 2
    monkeypatch.setattr(updater, "ROUNDS_FOR_A_READER", 0)
    void(match)
    assert rows(analyst, "ratings", everything="true") == []
