import re

import pytest

from games.models import Match, Seat
from tests.scoring.exports.downloads import (
    TABLE_NAMES,
    dispute,
    exporter,
    fetch,
    finish,
    misjudged,
    overturn,
    pick,
    rows,
)
from tests.support.people import DECK

ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
TEXTS = ("reason", "decision_reason")


def all_tables(person, **query):
    return [ID.sub("id", fetch(person, f"{t}.csv", **query).text) for t in TABLE_NAMES]


def test_a_steal_and_a_feint_as_loud_export_the_same_bytes(world, clock):
    analyst, seen = exporter(world), []
    for reach in ({"type": "steal", "count": 1}, {"type": "feint"}):
        party = world.lobby("moth", 2, judge="referee", options={"deck": DECK, "catch_seconds": 0})
        referee, spectator = party.invite("referee"), party.join(role="spectator")
        Match.objects.filter(pk=party.id).update(seed="5" * 64)  # The same roll for the loudness.
        readers = [(party[1], {}), (spectator, {}), (referee, {})]
        readers.append((analyst, {"everything": "true", "player": party[0].user["id"]}))
        party.start().act(0, "lay", card=5)
        party.act(0, **reach)
        accusation = party.act(1, "accuse", turn=1)["state"]["accusation"]["id"]
        pending = [all_tables(person, **query) for person, query in readers]
        party.act(referee, "verdict", accusation=accusation, verdict="wrong")
        party.act(1, "pay", cards=[1, 2])
        party.act(0, "announce")
        seen.append((pending, [all_tables(person, **query) for person, query in readers]))
        assert len(rows(party[1], "turns")) == len(rows(party[1], "accusations")) == 1
        Match.objects.filter(pk=party.id).delete()  # Its seed gave the accusation its id.
    assert seen[0] == seen[1]


def test_moths_secrets_open_when_the_match_ends(world):
    party, analyst = world.moth(), exporter(world)
    party.act(0, "lay", card=2)
    party.act(0, "steal", count=3)
    party.act(0, "announce")
    party.act(1, "lay", card=4)
    secret = ("points", "reach", "stolen_count")
    for person, query in ((party[1], {}), (analyst, {"everything": "true"})):
        (turn,) = rows(person, "turns", **query)
        assert pick(turn, "card", "nectar_count", *secret) == (2, 2, None, None, None)
        assert rows(person, "matches", **query)[0]["options"] is None
        text, match = "".join(all_tables(person, **query)), Match.objects.get()
        assert match.seed not in text
        assert match.code not in text
    party.finish_moth()
    assert pick(rows(party[1], "turns")[0], *secret) == (4 + 5, "steal", 3)


def test_sofa_cards_and_placed_numbers_leave_no_trace_while_the_sand_runs(world, clock):
    analyst, seen = exporter(world), []
    for sofas, number in (([1, 2, 3], 1), ([7, 5, 4], 6)):
        party = world.banana(rounds=1, sofas=[sofas])
        party.act(0, "flip")
        party.act(2, "place", target=1, number=number)
        query = {"everything": "true", "player": party[0].user["id"]}
        seen.append((all_tables(party[0]), all_tables(analyst, **query)))
    assert seen[0] == seen[1]


def test_who_reads_a_dispute_and_when(world):
    party, analyst = misjudged(world), exporter(world)
    party.act(0, "pay", cards=[1, 2])
    overturn(dispute(party))
    texts = ("I only feinted.", "The log shows a feint.")
    for person in (party[0], party[1]):
        assert pick(rows(person, "disputes")[0], *TEXTS) == texts
        assert pick(rows(person, "disputes")[0], "status", "final_verdict") == (
            "overturned",
            "wrong",
        )
        assert rows(person, "accusations")[0]["dispute_status"] == "overturned"
    for person, query in ((party[2], {}), (analyst, {"everything": "true"})):
        (accusation,) = rows(person, "accusations", **query)
        assert pick(accusation, "final_verdict", "dispute_status", "guilty") == (
            "caught",
            "open",
            None,
        )
        assert pick(rows(person, "disputes", **query)[0], *TEXTS) == (None, None)

    party.finish_moth()
    assert rows(party[2], "accusations")[0]["final_verdict"] == "wrong"
    assert pick(rows(party[2], "disputes")[0], *TEXTS) == (None, None)
    assert pick(rows(analyst, "disputes", everything="true")[0], *TEXTS) == texts


@pytest.mark.parametrize(("userless", "reads"), [(1, True), (2, False)])
def test_a_table_reads_the_disputes_of_a_seat_without_a_user(world, userless, reads):
    party = misjudged(world)
    table = party.invite("table")
    finish(party)
    dispute(party)
    Seat.objects.filter(match=party.id, number=userless).update(user=None)
    assert rows(table, "disputes")[0]["reason"] == ("I only feinted." if reads else None)
