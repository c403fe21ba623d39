import io
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from games.models import Match, Result
from scoring.ratings import batch, updater
from scoring.ratings.models import Chore, Entry, Rating
from tests.scoring.ratings.recomputation import assert_ratings_are_as_from_scratch
from tests.scoring.ratings.support import START, finish, revise, users, void
from tests.support.people import at_once, wait_until


def random_match(chance, people, second):
    game = chance.choice(["moth", "banana"])
    count = chance.randint(2, 6) if game == "moth" else chance.randint(4, 8)
    seated = chance.sample([*people, None, None], count)
    doctor, rated = chance.randrange(count), chance.random() < 0.9
    return finish(game, seated, scores(chance, count), second, rated=rated, doctor=doctor), count


def scores(chance, count):
    return [chance.choice([0, 0, 0, 1, 2, 9]) for _ in range(count)]


def on_own_connection(call):
    def run():
        try:
            return call()
        finally:
            connection.close()

    return run


@pytest.fixture
def rated_matches(monkeypatch):
    """A list that grows by one whenever a match is rated."""
    calls, rate = [], batch._rate
    monkeypatch.setattr(batch, "_rate", lambda *given: calls.append(given) or rate(*given))
    return calls


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_ratings_equal_a_recomputation(db, monkeypatch, seed):
    """Matches come out of order and at the same instant, amid rulings and half-done work."""
    chance, people, standing = random.Random(seed), users(12), {}
    monkeypatch.setattr(batch, "MOST_MATCHES", (2, 3, 7, 40)[seed])
    monkeypatch.setattr(batch, "MOST_NEW_MATCHES", (3, 9, 7, 40)[seed])
    monkeypatch.setattr(batch, "MOST_CHORES", (500, 2, 5, 500)[seed])
    for step in range(1, 61):
        roll = chance.random()
        if roll < 0.6 or len(standing) < 5:
            standing.update([random_match(chance, people, step // 3 - chance.choice([0, 0, 9]))])
        elif roll < 0.85:
            match_id = chance.choice(list(standing))
            revise(match_id, scores(chance, standing[match_id]))
        elif roll < 0.96 or len(people) < 9:
            void(match_id := chance.choice(list(standing)))
            del standing[match_id]
        else:
            people.pop(chance.randrange(len(people))).delete()
        if chance.random() < 0.4:
            updater._round(chance.choice(["moth", "banana"]))
        if step % 20 == 0:
            updater.catch_up()
            assert_ratings_are_as_from_scratch()


def test_a_ruling_is_worked_forward_only_as_far_as_it_reaches(db, monkeypatch, rated_matches):
    monkeypatch.setattr(batch, "MOST_MATCHES", 3)
    regulars, visitors = users(2), users(2)
    early = finish("moth", visitors, [5, 3])
    history = [finish("moth", regulars, [second % 3, 1], second) for second in range(1, 20)]
    updater.catch_up()

    for match_id, expected in ((history[-2], 2), (early, 3)):
        rated_matches.clear()
        revise(match_id, [7, 0] if match_id != early else [0, 7])
        updater.catch_up()
        assert len(rated_matches) == expected
        assert_ratings_are_as_from_scratch()


def test_a_new_result_does_not_wait_for_an_old_ruling(db, monkeypatch):
    monkeypatch.setattr(batch, "MOST_MATCHES", 2)
    regulars, newcomers = users(2), users(2)
    history = [finish("moth", regulars, [1, 0], second) for second in range(12)]
    updater.catch_up()
    void(history[0])
    updater._round("moth")
    finish("moth", newcomers, [1, 0], 99)
    updater._round("moth")
    assert Rating.objects.filter(user__in=newcomers).count() == 2
    assert Chore.objects.exists()


def test_a_ruling_during_a_computation_is_not_lost(db):
    match_id = finish("moth", users(2), [5, 3])
    changes = batch.work_out("moth", batch.SortKey(START, match_id))
    revise(match_id, [3, 5])
    updater._write("moth", None, changes)
    updater.catch_up()
    assert_ratings_are_as_from_scratch()


def test_a_follower_that_was_overtaken_writes_nothing(db):
    match_id = finish("moth", users(2), [5, 3])
    outdated = batch.work_out("moth", batch.SortKey(START, match_id))
    revise(match_id, [3, 5])
    updater.catch_up()
    updater._write("moth", None, outdated)
    assert_ratings_are_as_from_scratch()


def test_an_edited_end_time_does_not_jam_the_follower(db):
    seated = users(2)
    first, _ = finish("moth", seated, [5, 3], 1), finish("moth", seated, [3, 5], 2)
    updater.catch_up()
    Match.objects.filter(pk=first).update(ended_at=START + timedelta(seconds=3))
    updater.rebuild()
    assert_ratings_are_as_from_scratch()


def test_the_command_mends_whatever_is_wrong(db):
    chance, people, out = random.Random(5), users(9), io.StringIO()
    for second in range(15):
        random_match(chance, people, second)
    updater.catch_up()
    finish("moth", people[:2], [1, 0], 7)
    Chore.objects.all().delete()
    Entry.objects.filter(user=people[0]).delete()
    Entry.objects.filter(user=people[1]).update(mu=99)
    Rating.objects.update(wins=99, rating=99)
    Rating.objects.create(
        game="moth", user=users(1)[0], mu=1, sigma=1, matches=1, wins=1, rating=5000
    )
    call_command("rebuild_ratings", stdout=out)
    assert_ratings_are_as_from_scratch()
    assert out.getvalue() == f"Rebuilt {Rating.objects.count()} rating(s).\n"


@pytest.mark.django_db(transaction=True)
def test_several_followers_keep_up_with_several_writers(monkeypatch):
    monkeypatch.setattr(batch, "MOST_MATCHES", 4)
    people, finished = users(9), []

    def write(seed):
        chance = random.Random(seed)
        try:
            for second in range(12):
                match_id, count = random_match(chance, people, second)
                if second % 4 == 0:
                    revise(match_id, scores(chance, count))
        finally:
            finished.append(seed)

    def follow():
        wait_until(lambda: updater.catch_up() or len(finished) == 2, seconds=120)
        updater.catch_up()

    at_once(map(on_own_connection, [lambda: write(1), lambda: write(2), follow, follow, follow]))
    assert_ratings_are_as_from_scratch()


@pytest.mark.django_db(transaction=True)
def test_a_result_that_commits_after_a_later_one_takes_its_place_before_it():
    if connection.vendor == "sqlite":
        pytest.skip("SQLite has one writer at a time.")
    seated, written, may_commit = users(2), threading.Event(), threading.Event()

    def slow():
        with transaction.atomic():
            finish("moth", seated, [5, 3], 1)
            written.set()
            assert may_commit.wait(60)

    with ThreadPoolExecutor(1) as pool:
        pending = pool.submit(on_own_connection(slow))
        assert written.wait(60)
        later = finish("moth", seated, [3, 5], 2)
        updater.catch_up()
        counts = [rating.matches for rating in Rating.objects.all()]
        may_commit.set()
        pending.result()
    assert counts == [1, 1]
    assert Result.objects.latest("id").match_id == later
    updater.catch_up()
    assert_ratings_are_as_from_scratch()
