import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.people import ok, refusal, wait_until


def poll(party, seat, after, wait=50):
    return party[seat].get(f"{party.path}events/?after={after}&wait={wait}")


def test_more_polls_than_threads_wait_and_all_get_the_next_event(live):
    party = live.lobby("moth", 2)
    watchers = [party.join(role="spectator") for _ in range(10)]
    seq = party.view()["seq"]
    with ThreadPoolExecutor(len(watchers)) as pool:
        path = f"{party.path}events/?after={seq}&wait=50"
        polls = [pool.submit(watcher.get, path) for watcher in watchers]
        wait_until(lambda: party.view()["connected"]["spectators"] == len(watchers))
        assert not any(one.done() for one in polls)
        party.start()
        answers = [ok(one.result(30))["results"] for one in polls]
    assert answers == [party.events(watchers[0])[seq:]] * len(watchers)


def test_a_poll_is_empty_when_its_time_is_up(live):
    party = live.lobby("moth", 1)
    seq, began = party.view()["seq"], time.monotonic()
    assert ok(poll(party, 0, seq, wait=1)) == {"results": [], "next": None}
    assert time.monotonic() - began >= 1
    assert party.view()["connected"]["seats"] == [0]


def test_a_poll_does_not_wait_for_events_that_are_there(live):
    party = live.lobby("moth", 2)
    assert ok(poll(party, 0, 1))["results"] == party.events()[1:]
    assert party.view()["connected"]["seats"] == []


def test_a_poll_whose_token_is_revoked_meanwhile_is_refused(live):
    party = live.lobby("moth", 2)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(poll, party, 1, party.view()["seq"])
        wait_until(lambda: party.view()["connected"]["seats"] == [1])
        ok(party[1].delete("tokens/current/"), 204)
        party.start()
        assert refusal(waiting.result(30)) == (401, "bad_token")


def test_too_long_a_wait_is_named(world):
    assert list(ok(poll(world.lobby("moth", 1), 0, 0, wait=61), 400)["errors"]) == ["wait"]
