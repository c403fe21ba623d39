"""Changes that a pull by `updated_since` alone would miss."""

from dataclasses import replace

import pytest
from django.db import transaction

from accounts import public_names
from accounts.models import User
from games.models import Match
from scoring.exports import permission
from scoring.exports.tables import TABLES
from tests.games.rules.physical import tables
from tests.matchmaking.support import queued, seated
from tests.privacy.support import account, argue, guest, judged, merge
from tests.scoring.exports.downloads import exporter, fetch, match_ids
from tests.scoring.ratings.support import finish, users, void
from tests.support.people import ok


@pytest.fixture
def night(clock):
    """Pulls long after the last change, so that the next pull's overlap holds nothing."""

    def pull(copy):
        clock.advance(301)
        told = copy.pull()
        copy.assert_equals_the_export()
        return told

    return pull


def row_of(person):
    return User.objects.get(pk=person.user["id"])


def test_rows_go_with_a_retracted_turn_and_with_a_lobbys_only_player(world, copy_of, night):
    table, lobby = tables.moth(world), world.lobby("moth", 1)
    tables.report(table, "report_turn", card=2)
    copy = copy_of(exporter(world), everything=True)
    counts = "SELECT (SELECT count(*) FROM turns), (SELECT count(*) FROM seats)"
    night(copy)
    assert copy.query(counts) == [(1, 4)]
    tables.report(table, "retract_turn")
    ok(lobby.host.post(f"{lobby.path}leave/"), 204)
    assert "what changed since" in night(copy)
    assert copy.query(counts) == [(0, 3)]
    assert night(copy).startswith("Pulled 0 rows")


def test_a_match_comes_when_one_joins_it_and_goes_when_one_leaves(world, copy_of, night):
    """A spectator's coming and going does not change the match."""
    lobby, watcher = world.lobby("moth", 2), world.guest()
    night(copy := copy_of(watcher))
    since = fetch(watcher, "matches.csv").headers["Next-Updated-Since"]
    ok(watcher.post("matches/join/", {"code": lobby.code, "role": "spectator"}))
    assert match_ids(watcher, updated_since=since) == [lobby.id]
    night(copy)
    assert copy.query("SELECT match_id FROM matches") == [(lobby.id,)]
    ok(watcher.post(f"{lobby.path}leave/"), 204)
    night(copy)
    assert copy.query("SELECT * FROM seats") == []


def test_names_follow_blocks_resets_and_the_filter(world, copy_of, night, settings):
    ada, bao, cyrus = people = queued(world, 3, players=3)
    seated(world, people)
    copy, stamp = copy_of(ada), Match.objects.get().updated_at

    def edition(person):
        return fetch(person, "versions.csv").headers["Export-Edition"]

    def shown():
        night(copy)
        return {name for (name,) in copy.query("SELECT name FROM seats")} & {"Ada", "Bao", "Cyrus"}

    assert shown() == {"Ada", "Bao", "Cyrus"}
    others = edition(bao), edition(cyrus)
    ok(ada.post("me/blocks/", {"user_id": bao.user["id"]}), 201)
    assert shown() == {"Ada", "Cyrus"}
    assert (edition(bao), edition(cyrus), Match.objects.get().updated_at) == (*others, stamp)
    public_names.reset_name(row_of(cyrus))
    assert shown() == {"Ada"}
    before = edition(ada)
    settings.BARRED_NAMES = ["Ada"]
    assert edition(ada) != before


def test_a_block_during_a_pull_does_not_outlast_its_lifting(world, wire, clock, copy_of, night):
    ada, bao, _ = people = queued(world, 3, players=3)
    seated(world, people)
    copy = copy_of(ada)

    def block(path):
        if "seats." in path:
            ok(ada.post("me/blocks/", {"user_id": bao.user["id"]}), 201)

    wire.before = block
    clock.advance(301)
    copy.pull()
    assert ("Bao",) not in copy.query("SELECT name FROM seats")
    wire.before = lambda path: None
    ok(ada.delete(f"me/blocks/{bao.user['id']}/"), 204)
    night(copy)


def test_ratings_follow_the_voiding_of_an_earlier_match(world, copy_of, night):
    people, copy = users(2), copy_of(exporter(world), everything=True)
    earlier, later = (finish("moth", people, [9, 1], second) for second in range(2))
    counts = f"SELECT matches FROM ratings WHERE match_id = '{later}'"
    night(copy)
    assert copy.query(counts) == [(2,), (2,)]
    void(earlier)
    night(copy)
    assert copy.query(counts) == [(1,), (1,)]


def test_an_account_gets_the_disputes_that_its_guest_judged_and_left(world, copy_of, night):
    referee, analyst = guest(world, "Rita"), account(world)
    permission.grant(row_of(analyst))
    party, accusation = judged(guest(world, "Ada"), guest(world, "Bao"), referee, "Seen.")
    argue(party, accusation, "I only feinted.", "You stole.")
    ok(referee.post(f"{party.path}leave/"), 204)
    night(copy := copy_of(analyst, everything=True))
    assert copy.query("SELECT reason FROM disputes") == [(None,)]
    assert merge(referee, analyst).is_success
    night(copy)
    assert copy.query("SELECT reason FROM disputes") == [("I only feinted.",)]


def test_the_copy_goes_back_with_a_server_that_lost_its_latest_changes(
    world, copy_of, night, clock
):
    lobby, copy = world.lobby("moth", 1), copy_of(exporter(world), everything=True)
    backup = transaction.savepoint()
    clock.advance(1)
    lobby.join()
    world.lobby("moth", 1)
    night(copy)
    transaction.savepoint_rollback(backup)
    night(copy)
    assert copy.query("SELECT name FROM seats") == [("Ada",)]


def test_an_upgrade_brings_its_tables_and_columns_and_spares_ones_own(
    world, copy_of, night, monkeypatch
):
    copy = copy_of(world.moth().host)
    with monkeypatch.context() as earlier:
        earlier.delitem(TABLES, list(TABLES)[-1])
        earlier.setitem(
            TABLES, "seats", replace(TABLES["seats"], columns=TABLES["seats"].columns[:-1])
        )
        copy.pull()
    copy.query("CREATE TABLE notes AS SELECT 'mine'")
    assert "a whole copy" in night(copy)
    assert copy.query("SELECT * FROM notes") == [("mine",)]
    monkeypatch.setattr("apikit.installation.version", lambda: "99")
    assert "a whole copy" in copy.pull()


def test_a_table_that_was_dropped_from_the_copy_comes_back(world, copy_of, night):
    night(copy := copy_of(world.moth().host))
    copy.query("DROP TABLE seats")
    assert "a whole copy" in night(copy)


def test_the_copy_follows_the_pullers_rights(world, example, copy_of, night):
    world.moth()
    copy = copy_of(exporter(world), everything=True)
    night(copy)
    before = copy.dump()
    permission.revoke(row_of(copy.person))
    with pytest.raises(example.Refused, match="only your own matches"):
        copy.pull()
    assert copy.dump() == before
    copy.everything = False
    assert "a whole copy" in night(copy)
    assert copy.query("SELECT * FROM matches") == []
