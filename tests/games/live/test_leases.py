"""Limits, presence and reading by lease, with the clock in hand."""

from uuid import UUID

import pytest

from apikit.problems import Problem
from games.live import feed, leases, limits
from games.live.models import Lease
from tests.games.live.listening import take
from tests.support.people import refusal
from tests.system.live.streams import parse


def connected(party):
    return party.view()["connected"]["seats"]


def test_what_is_not_renewed_stops_counting_and_is_purged(world, clock):
    party = world.lobby("moth", 2)
    kept = take(party, 0)
    for _ in range(8):
        take(party, 1)
    clock.advance(29)
    leases.renew([kept])
    assert connected(party) == [0, 1]
    with pytest.raises(Problem, match="too_many_streams"):
        take(party, 1)
    clock.advance(1)
    assert connected(party) == [0]
    leases.release([take(party, 1)])
    assert connected(party) == [0]
    clock.advance(601)
    leases.purge()
    assert list(Lease.objects.all()) == [kept]


def test_a_stream_keeps_a_seat_ready_and_the_hosts_stream_shows_when_it_no_longer_is(world, clock):
    party = world.lobby("moth", 2)
    hosts, guests = take(party, 0), take(party, 1)
    cursor = feed.Cursor(UUID(party.id), UUID(party[0].user["id"]), "en", 2, wants_match=True)

    def after(seconds, held):
        """Whether the match is rated, by each frame that the host is sent."""
        clock.advance(seconds)
        leases.renew(held)
        batches = feed.read({hosts.pk: cursor}).values()
        return [
            one.data["rated"] for batch in batches for one in parse(batch.body.decode().split("\n"))
        ]

    assert after(700, [hosts, guests]) == [True]
    assert refusal(party[1].post(f"{party.path}host/")) == (409, "host_present")
    clock.advance(100)
    leases.release([guests])
    assert [after(seconds, [hosts]) for seconds in (0, 599, 1, 1)] == [[True], [], [False], []]
    party.view(1)
    assert after(0, [hosts]) == [True]


def test_a_polling_client_stays_connected_between_polls(world, clock):
    party = world.lobby("moth", 1)
    leases.release([take(party, 0)], linger_seconds=5)
    clock.advance(4)
    assert connected(party) == [0]
    clock.advance(1)
    assert connected(party) == []


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"),
    ],
)
def test_an_address_has_a_ceiling(world, monkeypatch, first, same, other):
    monkeypatch.setattr(limits, "STREAMS_PER_ADDRESS", 1)
    party = world.lobby("moth", 2)
    old, elsewhere = take(party, 0, first), take(party, 1, other)
    with pytest.raises(Problem) as refused:
        take(party, 1, same, resumes=True)
    assert refused.value.reason is leases.ADDRESS_AT_LIMIT
    assert set(Lease.objects.all()) == {old, elsewhere}
    new = take(party, 0, same, resumes=True)
    assert set(Lease.objects.all()) == {new, elsewhere}


def test_many_listeners_are_read_for_in_two_queries_each_from_its_own_place(
    world, django_assert_num_queries
):
    expected, places = {}, {}
    for party in [world.moth(), world.moth(), world.banana()]:
        for seat, after in ((0, 0), (1, 3)):
            key = take(party, seat).pk
            places[key] = feed.Cursor(UUID(party.id), UUID(party[seat].user["id"]), "en", after)
            expected[key] = party.events(seat)[after:]
    with django_assert_num_queries(2):
        batches = feed.read(places)
    assert {
        key: [frame.data for frame in parse(batch.body.decode().split("\n"))]
        for key, batch in batches.items()
    } == expected
    with django_assert_num_queries(1):
        assert feed.read(places) == {}
