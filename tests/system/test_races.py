"""Real parallel requests to `scripts/serve`: on PostgreSQL in CI's second run, else on SQLite."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from socket import create_connection

import psycopg
import pytest

from ops.db.sqlite.write_lock import write_lock
from tests.support.people import at_once, ok, refusal
from tests.support.service import POSTGRES


@pytest.mark.parametrize("attempt", range(5))
def test_an_announce_and_accusations_at_once_are_each_applied_once_or_refused(live, attempt):
    party = live.moth(6)
    party.act(0, "lay", card=3)
    party.act(0, "steal", count=2)
    calls = [partial(party.attempt, seat, "accuse", turn=1, key="k") for seat in range(1, 6)]
    calls.insert(attempt, partial(party.attempt, 0, "announce", turn=1, key="k"))
    first, again = at_once(calls), at_once(calls)
    [winner] = [place for place, answer in enumerate(first) if answer.status_code == 200]
    assert again[winner].content == first[winner].content
    for answer in first[:winner] + first[winner + 1 :] + again[:winner] + again[winner + 1 :]:
        assert refusal(answer) in {(409, "stale"), (409, "already_accused"), (409, "wrong_phase")}
    assert len(party.events(type="announced") + party.events(type="accusation_raised")) == 1
    state = party.view(0)["state"]
    assert state["garden"] + sum(state["hand_sizes"] + state["nectar_sizes"]) + 1 == 50


def test_twins_in_flight_get_one_answer_and_have_one_effect(live):
    ada, party = live.guest(), live.banana()
    party.act(0, "flip")
    for call in (
        partial(ada.post, "matches/", {"game": "moth"}, key="k"),
        partial(party.attempt, 0, "place", target=1, number=1, key="place"),
        partial(party.attempt, 0, "withdraw", number=1, key="withdraw"),
    ):
        answers = at_once([call] * 8)
        assert len({answer.content for answer in answers}) == 1
        assert all(answer.is_success for answer in answers)
    assert len(ada.all("matches/")) == len(party.events(type="card_placed")) == 1


def test_one_of_ten_gets_the_last_seat(live):
    party, racers = live.lobby("moth", 5), [live.guest() for _ in range(10)]
    answers = at_once(
        partial(racer.post, "matches/join/", {"code": party.code}) for racer in racers
    )
    assert Counter(answer.status_code for answer in answers) == {200: 1, 409: 9}
    assert [seat["seat"] for seat in party.view()["seats"]] == list(range(6))


def test_a_user_who_joins_and_leaves_all_at_once_never_has_two_seats(live):
    party, ada = live.lobby("moth", 2), live.guest()
    join, leave = (
        partial(ada.post, "matches/join/", {"code": party.code}),
        partial(ada.post, f"{party.path}leave/"),
    )
    assert {ok(answer)["you"]["seat"] for answer in at_once([join] * 6)} == {2}
    assert {answer.status_code for answer in at_once([join, leave] * 6)} <= {200, 204, 404}
    assert (
        max(len(event["data"]["seats"]) for event in party.events())
        == len(ok(join())["seats"])
        == 3
    )


def test_everyone_who_asks_at_once_gets_the_one_rematch(live):
    party = live.moth(6)
    party.finish_moth()
    answers = at_once(partial(player.post, f"{party.path}rematch/") for player in party.players * 2)
    assert len({ok(answer)["id"] for answer in answers}) == 1
    assert len(party[3].all("matches/")) == 2


def test_one_of_many_gets_an_invitation_and_one_a_username(live):
    party, racers = live.lobby("moth", 1), [live.guest() for _ in range(4)]
    code = ok(party.host.post(f"{party.path}invitations/", {"role": "table"}), 201)["code"]
    answers = at_once(partial(racer.post, "matches/join/", {"code": code}) for racer in racers)
    assert Counter(answer.status_code for answer in answers) == {200: 1, 404: 3}
    account = {"username": party.code, "password": "six moths in the garden"}
    answers = at_once(partial(racer.post, "accounts/", account) for racer in racers)
    assert Counter(answer.status_code for answer in answers) == {201: 1, 409: 3}


def test_many_writers_at_once_beside_the_worker_all_succeed(live, service):
    def play():
        timed = live.banana(rounds=1, round_seconds=1, pause_seconds=1)  # The worker writes too.
        return live.moth().finish_moth()["status"], timed.view()["game"]

    assert len({guest.token for guest in at_once([live.guest] * 50)}) == 50
    assert set(at_once([play] * 12)) == {("finished", "banana")}
    assert "locked" not in service.log


def test_an_action_has_the_headers_that_django_gives_and_none_of_another_request(own_service):
    origin = "https://table.example"
    own_service.environment["BANANAMOTH_CORS_ORIGINS"] = origin
    world = own_service.start("--no-worker").world
    party = world.moth()
    path, cookies = f"{party.path}actions/", {"Cookie": "sessionid=abc; csrftoken=x"}
    ok(party[0].post(path, {"type": "lay", "card": 1}, headers=cookies | {"Origin": origin}))
    varying = dict.fromkeys(("allow", "date", "content-length", "x-request-id"))
    for sent in ({"Origin": origin}, {"Origin": "https://other.example"}, {}):
        queued = party[1].post(path, {"type": "feint"}, headers=sent)
        by_django = party[1].post(f"{party.path}start/", headers=sent)
        assert dict(queued.headers) | varying == dict(by_django.headers) | varying
        assert "set-cookie" not in queued.headers
        assert ("access-control-allow-origin" in queued.headers) == (origin in sent.values())
    assert "set-cookie" not in party.attempt(0, "feint").headers


def test_actions_that_wait_for_a_matchs_lock_keep_their_order(live, service):
    party = live.banana(round_seconds=600)
    party.act(0, "flip")
    bodies = [b'{"type": "place", "target": 1, "number": %d}' % number for number in range(1, 8)]
    head = (
        f"POST /api/v1/{party.path}actions/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
        f"Authorization: Bearer {party[0].token}\r\nContent-Length: {len(bodies[0])}\r\n\r\n"
    )
    with ExitStack() as stack:
        with holding(service, party):
            peers = []
            for body in bodies:
                peers.append(stack.enter_context(create_connection(("127.0.0.1", service.port))))
                peers[-1].sendall(head.encode() + body)
                ok(live.nobody.get("games/"))  # By now the server has read it.
        answers = [peer.makefile("rb").read().partition(b"\r\n\r\n")[2] for peer in peers]
    seqs = [json.loads(answer)["seq"] for answer in answers]
    assert seqs == sorted(set(seqs))


@contextmanager
def holding(service, party):
    if POSTGRES:
        with psycopg.connect(service.environment["DATABASE_URL"]) as other:
            other.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [party.id])
            yield
    else:
        with write_lock(str(service.data_dir / "bananamoth.sqlite3"), 30):
            yield


@pytest.mark.skipif(not POSTGRES, reason="SQLite has one lock for all")
def test_a_locked_match_holds_up_no_other(live, service):
    held, free = live.moth(), live.moth()
    with (
        psycopg.connect(service.environment["DATABASE_URL"]) as other,
        ThreadPoolExecutor() as pool,
    ):
        other.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [held.id])
        waiting = pool.submit(held.act, 0, "lay", card=1)
        assert free.finish_moth()["status"] == "finished"
        assert not waiting.done()
        other.rollback()
        assert waiting.result()["state"]["laid"] == 1
