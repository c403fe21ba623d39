"""Two web servers on one database. Their slow check is off, so only news can wake a stream."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle

import httpx
import psutil
import psycopg
import pytest

from games.live.pubsub import LISTENER_NAME
from tests.privacy.support import SLOW_MOTH, gather
from tests.support.people import NAMES, Person, World, at_once, ok, wait_until
from tests.support.service import POSTGRES, ROOT, Service
from tests.system.live.streams import Stream


@pytest.fixture(scope="module")
def servers(tmp_path_factory, migrated):
    with (
        Service(tmp_path_factory.mktemp("near"), copy_of=migrated, forked=True) as near,
        Service(tmp_path_factory.mktemp("far"), forked=True) as far,
    ):
        near.environment["BANANAMOTH_STREAM_CHECK_SECONDS"] = "100000"
        far.environment = near.environment
        yield near.start(), far.start("--no-worker")


def test_moves_and_timers_reach_a_stream_in_another_process(servers):
    near, far = servers
    party = near.world.banana(round_seconds=1)
    with Stream(party[1], party, server=far.url) as stream:
        stream.until(party.act(party.view()["state"]["doctor"], "flip")["seq"])
        assert any(frame.data["type"] == "round_scored" for frame in stream)


def test_a_users_limit_holds_across_processes_in_a_race(servers):
    party = servers[0].world.lobby("moth", 1)
    streams = at_once(partial(Stream, party[0], party, server=one.url) for one in servers * 7)
    statuses = sorted(stream.response.status_code for stream in streams)
    for stream in streams:
        stream.close()
    assert statuses == [200] * 8 + [429] * 6

    def is_admitted():
        with Stream(party[0], party) as stream:
            return stream.response.status_code == 200

    wait_until(is_admitted)


def test_presence_counts_streams_in_every_process(servers):
    near, far = servers
    party = near.world.lobby("moth", 2)
    with Stream(party[0], party, server=far.url):
        with Stream(party[1], party), Stream(party[0], party):
            assert party.view()["connected"]["seats"] == [0, 1]
        wait_until(lambda: party.view()["connected"]["seats"] == [0])
    wait_until(lambda: party.view()["connected"]["seats"] == [])


def test_moves_succeed_with_more_streams_than_the_database_has_connections(servers):
    near, far = servers
    party = near.world.moth()
    watchers, seq = [party.join(role="spectator") for _ in range(26)], party.view()["seq"]
    with ExitStack() as stack:
        limits = httpx.Limits(max_connections=None)
        crowd = World(stack.enter_context(httpx.Client(limits=limits, timeout=60, trust_env=False)))
        streams = [
            stack.enter_context(
                Stream(Person(crowd, one.token), party, f"after={seq}", {}, far.url)
            )
            for one in watchers * 8
        ]
        move = {"type": "lay", "card": 3}
        seq = ok(party[0].post(f"{far.url}/api/v1/{party.path}actions/", move))["seq"]
        assert all(stream.until(seq) for stream in streams)
        # Django gives each thread at most one connection.
        assert psutil.Process(far.children()[-1]).num_threads() < 20


@pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")
@pytest.mark.parametrize("lost", [LISTENER_NAME, "%"], ids=["the listeners", "all"])
def test_lost_database_connections_heal_without_a_missed_event(servers, lost):
    near, far = servers
    party = near.world.moth()
    sessions = """FROM pg_stat_activity WHERE datname = current_database()
        AND pid <> pg_backend_pid() AND application_name LIKE %s"""
    with (
        Stream(party[0], party),
        Stream(party[1], party, server=far.url) as stream,
        psycopg.connect(near.environment["DATABASE_URL"], autocommit=True) as database,
    ):

        def both_listen():
            return database.execute(f"SELECT count(*) {sessions}", [LISTENER_NAME]).fetchone() == (
                2,
            )

        wait_until(both_listen)
        database.execute(f"SELECT pg_terminate_backend(pid, 30000) {sessions}", [lost])
        events = stream.until(party.act(0, "lay", card=3)["seq"])
        wait_until(both_listen)
        events += stream.until(party.act(0, "announce")["seq"])
    assert events == party.events(1)


def test_a_stop_ends_streams_and_polls_and_the_example_listener_resumes(servers, monkeypatch):
    near, far = servers
    monkeypatch.setattr(sys, "path", [str(ROOT / "examples"), *sys.path])
    import listen

    party = near.world.lobby("moth", 3, options={"catch_seconds": 0})
    seq, client = party.view()["seq"], listen.Client(far.url, party[0].token)
    events, views = listen.events(client, party.id), listen.matches(client, party.id)
    heard, _ = [next(events)], [next(views), next(views)]
    with Stream(party[1], party, f"after={seq}", server=far.url) as stream:
        with ThreadPoolExecutor(1) as pool:
            path = f"{far.url}/api/v1/{party.path}events/?after={seq}&wait=50"
            poll = pool.submit(party[2].get, path)
            wait_until(lambda: party.view()["connected"]["seats"] == [0, 1, 2])
            assert far.stop() == 0
        # Had the server waited for them and then cut them off, these would be broken answers.
        assert stream.rest() == ok(poll.result())["results"] == []
    assert {0, 1}.isdisjoint(party.view()["connected"]["seats"])
    assert "graceful shutdown exceeded" not in far.log
    result = party.start().finish_moth()["result"]
    far.start("--no-worker")
    assert [event["seq"] for event in (*heard, *events)] == [one["seq"] for one in party.events()]
    assert list(views)[-1]["result"] == result


def test_notices_come_once_and_in_order_while_two_servers_end_the_same_users_matches(servers):
    """The stream is dropped again and again, and resumed at the other server."""
    people = [servers[0].world.guest(name) for name in NAMES[:3]]
    watcher, matches_each = people[2], 2

    def play(server, order):
        host, other = (Person(server.world, one.token, one.user) for one in people[:2][::order])
        for _ in range(matches_each):
            party = gather(host, other)
            ok(watcher.post("matches/join/", {"code": party.code, "role": "spectator"}))
            party.start().finish_moth()

    def follow():
        heard = []
        for server in cycle(servers):
            resuming = {"Last-Event-ID": str(len(heard))}
            with Stream(watcher, None, headers=resuming, server=server.url) as stream:
                heard += stream.until(len(heard) + 2)
            if len(heard) == 2 * 4 * matches_each:
                return heard

    tables = [partial(play, server, order) for server in servers for order in (1, -1)]
    heard = at_once([follow, *tables])[0]
    assert heard == watcher.all("me/notices/")
    for person in people:
        told = person.all("me/notices/")
        assert [one["seq"] for one in told] == [*range(1, len(told) + 1)]
        ended = {one["data"]["match_id"] for one in told if one["type"] == "match_ended"}
        assert len(ended) == 4 * matches_each
    assert not any("deadlock" in server.log or "Traceback" in server.log for server in servers)


def test_a_notice_wakes_a_poll_and_a_stream_elsewhere_but_not_after_a_log_out(servers):
    near, far = servers
    party = near.world.lobby("moth", 2, options=SLOW_MOTH)
    poller = Person(far.world, party[0].token)
    assert ok(poller.get("me/notices/?wait=1"))["results"] == []

    with Stream(party[1], None, server=far.url) as stream, ThreadPoolExecutor(1) as pool:
        poll = pool.submit(poller.get, "me/notices/?wait=60")
        with suppress(TimeoutError):
            poll.result(0.5)
        assert not poll.done()
        party.start()
        assert [one["type"] for one in ok(poll.result(30))["results"]] == [
            "match_started",
            "your_turn",
        ]
        assert [one["type"] for one in stream.until(1)] == ["match_started"]
        ok(party[1].delete("tokens/current/"), 204)
        party.act(0, "lay", card=1)
        party.act(0, "announce")
        assert [(one.name, one.data["code"]) for one in stream.rest()] == [("refused", "bad_token")]
