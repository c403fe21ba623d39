"""Many bots at once: what their moves share, and who goes first."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from apikit.models import Failure
from games import lobby, referee
from games.bots import playing
from games.bots.player import BotPlayer
from games.catalog import GAMES
from games.models import Move
from games.rules.banana.actions import FlipAction
from tests.games.bots.tables import add_bots
from tests.support.people import DECK, wait_until

pytestmark = pytest.mark.usefixtures("db", "clock")


def table(host=None):
    """Three bots are due within five seconds. The host is the doctor."""
    host, game = host or User.objects.create(name="Host"), GAMES["banana"]
    seated = [lobby.Participant(host), *[lobby.Participant(None, name="Bot", bot=True)] * 3]
    match_id = lobby.open_lobby(game, game.options(gestures=True), seated, host=host).match.pk
    lobby.start(match_id, host)
    referee.act(match_id, host.pk, FlipAction())
    return match_id


def moved():
    """The match of each move of a bot, in order."""
    return list(
        Move.objects.filter(seat_number__gt=0).order_by("pk").values_list("match", flat=True)
    )


def test_more_matches_take_no_more_queries(clock):
    counts = []
    for added in (1, 4):
        for _ in range(added):
            table()
        clock.advance(5)
        with CaptureQueriesContext(connection) as queries:
            playing.move_due()
        counts.append(len(queries))
    assert len(moved()) == 3 * (1 + 5)
    assert counts[0] == counts[1]


def test_a_host_with_many_overdue_matches_goes_only_once_before_the_others(clock, monkeypatch):
    monkeypatch.setattr(playing, "MOVES_IN_A_TRANSACTION", 3)
    greedy = User.objects.create(name="Greedy")
    many = [table(greedy) for _ in range(6)]
    clock.advance(5)
    others = [table(), table()]
    clock.advance(5)
    playing.move_due()
    order = list(dict.fromkeys(moved()))
    assert (set(order[1:3]), set(order)) == (set(others), {*many, *others})


def test_a_transaction_has_a_bounded_number_of_moves(clock):
    for _ in range(10):
        table()
    clock.advance(5)
    assert [len(batch) for batch in playing._due_batches()] == [7, 3]


def test_of_bots_that_are_due_together_only_the_first_accuses(world, clock, monkeypatch):
    monkeypatch.setattr("games.rules.moth.bot._suspects", lambda state, *_: state.rustle)
    party = world.lobby("moth", 1, options={"deck": DECK, "catch_seconds": 10})
    add_bots(party, 3)
    party.start().act(0, "lay", card=1)
    party.act(0, "steal", count=1)
    clock.advance(2)
    assert playing.BOTS.due().count() == 3
    playing.move_due()
    assert [move.action["type"] for move in Move.objects.filter(seat_number__gt=0)] == ["accuse"]
    assert not Failure.objects.exists()


def test_a_match_that_fails_after_others_have_moved_spoils_none_of_them(clock, monkeypatch):
    sound = [table(), table()]
    clock.advance(5)
    bad, choose = table(), BotPlayer.choose
    secrets = {one.secret.encode() for one in playing.BOTS.rows.filter(seat__match=bad)}
    monkeypatch.setattr(
        BotPlayer,
        "choose",
        lambda bot, *at: 1 / 0 if bot.chance.key in secrets else choose(bot, *at),
    )
    clock.advance(5)
    playing.move_due()
    assert sorted(moved()) == sorted(sound * 3)
    assert Failure.objects.get().key == bad.hex


@pytest.mark.django_db(transaction=True)
def test_a_held_match_keeps_no_other_waiting_and_moves_afterwards(clock):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite has one writer at a time.")
    held, free, is_held = table(), table(), threading.Event()

    def hold():
        with referee.locked(held):
            is_held.set()
            wait_until(moved)
        connection.close()

    clock.advance(5)
    with ThreadPoolExecutor(1) as pool:
        holding = pool.submit(hold)
        assert is_held.wait(60)
        playing.move_due()
        holding.result()
    assert moved() == [free] * 3 + [held] * 3
