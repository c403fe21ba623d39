"""Limits and presence, with the clock in hand."""

import pytest

from accounts.models import Token
from apikit.problems import Problem
from games.live import leases, limits
from games.live.models import Lease
from games.models import Member


def take(party, seat, address="192.0.2.1", resumes=False):
    user_id = party[seat].user["id"]
    member = Member.objects.get(match=party.id, user=user_id)
    return leases.take(member, Token.objects.get(user=user_id), address, resumes=resumes)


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
