"""Real parallel requests about one party: on PostgreSQL in CI's second run, else on SQLite."""

import random
from functools import partial

import pytest

from tests.parties.evening import Evening, seated, unready
from tests.support.people import NAMES, at_once, ok


@pytest.fixture(autouse=True)
def _no_deadlock(service):
    yield
    assert "deadlock" not in service.log


def test_many_opens_at_once_leave_one_lobby_at_the_end_of_one_chain(live):
    evening = Evening(live, 3)
    opened = {match["id"] for match in at_once([partial(evening.open, "moth")] * 6)}
    matches = evening["Bao"].all("matches/")
    [lobby] = [match for match in matches if match["status"] == "lobby"]
    assert (len(opened), lobby["id"]) == (6, evening.view()["match_id"])
    assert len({match["rematch_id"] for match in matches} & opened) == 5


def test_everyone_who_asks_at_once_gets_the_one_next_match(live):
    evening = Evening(live, 5)
    played = evening.score(dict.fromkeys(NAMES, 1))
    answers = at_once(partial(evening.at, played, name, "rematch") for name in NAMES[:5] * 2)
    assert {ok(answer)["id"] for answer in answers} == {evening.view()["match_id"]}
    assert (len(evening["Bao"].all("matches/")), unready(evening.match())) == (2, [])


@pytest.mark.parametrize("attempt", range(3))
def test_whoever_joins_while_a_match_is_opened_is_in_it(live, attempt):
    evening = Evening(live, 1)
    lobby = evening.open("moth")
    by_party, by_match = ([evening[name] for name in some] for some in (NAMES[1:5], NAMES[5:]))
    calls = [partial(one.post, "parties/join/", {"code": evening.code}) for one in by_party]
    calls += [partial(one.post, "matches/join/", {"code": lobby["code"]}) for one in by_match]
    calls.insert(attempt * 3, partial(evening.post, "Ada", "matches", {"game": "banana"}))
    codes = [answer.status_code for answer in at_once(calls)]
    assert set(codes) <= {200, 201, 409}
    assert sorted(seated(evening.match())) == sorted(evening.roles())
    assert len(evening.roles()) == 1 + codes.count(200) >= 5


@pytest.mark.parametrize("attempt", range(3))
def test_whoever_leaves_during_the_start_has_no_seat_or_has_left_it(live, attempt):
    evening = Evening(live, 6)
    lobby = evening.open("moth")
    calls = [partial(evening.post, name, "leave") for name in NAMES[2:6]]
    calls.insert(attempt * 2, partial(evening.at, lobby, "Ada", "start"))
    assert all(answer.is_success for answer in at_once(calls))
    staying = [seat["name"] for seat in evening.match()["seats"] if not seat["left"]]
    assert staying == list(evening.roles()) == ["Ada", "Bao"]


def test_everything_at_once_in_two_parties_of_the_same_people(live):
    first, second, chance = Evening(live, 8), Evening(live, 1), random.Random(0)
    second.people |= {name: first[name] for name in NAMES[1:]}
    for _ in range(6):
        calls = []
        for evening in (first, second):
            party = evening.join("Ada")
            host = next(one for one in NAMES if evening.id_of(one) == party["host_id"])
            lobby = evening.open("moth", host)
            for name in NAMES[1:]:
                send = partial(evening[name].post, key=str(chance.random()))
                path, body = chance.choice(
                    [
                        ("parties/join/", {"code": evening.code}),
                        ("matches/join/", {"code": lobby["code"]}),
                        (f"{evening.path}leave/", None),
                        (f"{evening.path}me/", {"sits_out": chance.random() < 0.5}),
                        (f"matches/{lobby['id']}/leave/", None),
                        (f"matches/{lobby['id']}/rematch/", None),
                    ]
                )
                calls.append(partial(send, path, body))
            calls.append(partial(evening.post, host, "matches", {"game": "banana"}))
            calls.append(partial(evening.at, lobby, host, "leave"))
        assert max(answer.status_code for answer in at_once(calls)) < 500
        for evening in (first, second):
            party, match = evening.join("Ada"), evening.match()
            if match["status"] == "lobby":
                assert set(seated(match)) <= set(evening.roles())
                hosts = [seat["user_id"] for seat in match["seats"] if seat["is_host"]]
                assert hosts in ([], [party["host_id"]])
