"""Statistics that come partly from a tally equal a count of all the player's rows."""

import random
import threading
from uuid import UUID

import httpx
import pytest
from django.core.management import call_command
from django.db import OperationalError, connection, transaction

from accounts.models import User
from games.models import Seat, Turn
from scoring.ratings import counting, tallies
from scoring.ratings.models import Tally
from tests.games.rules.physical.tables import claim, claim_code, report, seated
from tests.scoring.exports.downloads import overturn
from tests.scoring.ratings.support import merge, revise, void
from tests.scoring.ratings.test_statistics import eventful_moth, totals
from tests.support.people import DjangoTransport, World, ok
from tests.support.service import POSTGRES

HOUR, DAY = 3600, 86_400


@pytest.fixture(autouse=True)
def _tally_every_match(monkeypatch):
    monkeypatch.setattr(tallies, "FEWEST_TO_ADD", 1)


def nonzero(found):
    return {(game, name): n for game, counts in found.items() for name, n in counts.items() if n}


def check(user_id):
    seats = Seat.objects.filter(user=user_id)
    for unrated, rows in ((True, seats), (False, seats.filter(match__rated=True))):
        assert nonzero(tallies.totals_of(user_id, unrated)) == nonzero(counting.totals_of(rows))


@pytest.fixture
def old(world, clock):
    """Its two players have tallies that hold it."""
    party = eventful_moth(world)
    party.finish_moth()
    wrong = party[0].all(f"{party.path}accusations/")[0]
    path = f"accusations/{wrong['id']}/disputes/"
    party.dispute_id = ok(party[0].post(path, {"reason": "No."}), 201)["id"]
    party.before = [totals(player) for player in party.players]
    clock.advance(DAY)
    assert [totals(player) for player in party.players] == party.before
    return party


def test_old_matches_are_not_read_again_until_a_rebuild(old):
    Turn.objects.filter(reach="feint").update(reach="")
    assert totals(old[1])["feints"] == 1
    call_command("rebuild_ratings", verbosity=0)
    assert "feints" not in totals(old[1])


def test_a_late_ruling_shows_at_once_also_without_a_remedy(old):
    overturn(old.dispute_id, adjustments=())
    assert totals(old[0])["right_accusations"] == totals(old[1])["times_caught"] == 1


def test_a_merged_guests_old_matches_count_for_the_account(old, world, clock):
    party = eventful_moth(world)
    party.finish_moth()
    clock.advance(DAY)
    account = User.objects.get(pk=party[0].user["id"])
    account.username = "ada"
    account.save()
    assert totals(party[0])["matches"] == 1
    merge(User.objects.get(pk=old[0].user["id"]), account)
    assert totals(party[0])["matches"] == 2


def test_a_tally_of_other_statistics_is_not_used(old):
    Tally.objects.update(definition=1, totals={"unrated": {"moth": {"wins": 9}}})
    assert totals(old[0]) == old.before[0]


def test_statistics_are_served_while_the_database_takes_no_write(old, monkeypatch):
    def refuse(*_):
        raise OperationalError("database is locked")

    Tally.objects.all().delete()
    monkeypatch.setattr(tallies, "_extended", refuse)
    assert totals(old[0]) == old.before[0]


def test_a_deleted_user_leaves_no_tally(old):
    User.objects.get(pk=old[0].user["id"]).delete()
    assert [str(one.user_id) for one in Tally.objects.all()] == [old[1].user["id"]]


@pytest.mark.parametrize("seed", range(3))
def test_any_history_gives_the_count_from_scratch(world, clock, settings, seed):
    settings.ABANDON_MATCH_SECONDS = 100 * DAY
    settings.RATES = settings.RATES | {"merges": None}
    chance, ada = random.Random(seed), world.guest("Ada")
    account = User.objects.get(pk=ada.user["id"])
    User.objects.filter(pk=account.pk).update(username="ada")
    account.refresh_from_db()
    ended, unfinished, unclaimed, guests = [], [], [], []

    def play():
        party = world.lobby("moth", 1)
        ok(ada.post("matches/join/", {"code": party.code}))
        party.players.append(ada)
        ended.append(party.start())
        party.finish_moth()

    def play_as_a_guest():
        party = eventful_moth(world)
        party.finish_moth()
        ended.append(party)
        guests.append(User.objects.get(pk=party[0].user["id"]))

    def watch_a_table():
        party = seated(world, "moth", 2)
        ok(ada.post("matches/join/", {"code": party.code, "role": "spectator"}))
        unfinished.append(party.start())
        unclaimed.append(party)

    def end_a_table():
        report(unfinished.pop(), "report_nectar", nectar_by_seat=[[5], [1]], skipped_turns=True)

    def take_a_seat():
        party = unclaimed.pop()
        ok(claim(ada, claim_code(party, 0)))

    for _ in range(20):
        possible = [play, play_as_a_guest, watch_a_table]
        possible += [end_a_table] * 2 * bool(unfinished) + [take_a_seat] * bool(unclaimed)
        possible += [lambda: merge(guests.pop(0), account)] * bool(guests)
        if ended:
            chance.shuffle(ended)
            possible.append(lambda: revise(UUID(ended[-1].id), chance.sample(range(9), 2)))
            possible.append(lambda: void(UUID(ended.pop().id)))
        chance.choice(possible)()
        clock.advance(chance.choice((1, 5 * HOUR, 13 * HOUR, DAY)))
        if chance.random() < 0.7:
            check(account.pk)
    check(account.pk)
    assert Tally.objects.get(user=account).totals


@pytest.mark.skipif(not POSTGRES, reason="SQLite has one writer at a time")
def test_a_first_count_during_an_uncommitted_voiding_is_not_kept(transactional_db, clock):
    world = World(httpx.Client(transport=DjangoTransport(), base_url="http://testserver"))
    party = eventful_moth(world)
    party.finish_moth()
    clock.advance(DAY)

    def read():
        tallies.totals_of(UUID(party[0].user["id"]), True)
        connection.close()

    reader = threading.Thread(target=read)
    with transaction.atomic():
        void(UUID(party.id))
        reader.start()
        reader.join(0.5)
    reader.join()
    assert totals(party[0]) == {}
