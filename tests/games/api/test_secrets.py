"""Everything that can be read mid-match is the same, whatever the secrets are."""

import hashlib
import re

import pytest

from games.models import Match
from tests.support.people import DECK, ok

PATHS = ("", "events/", "turns/", "accusations/")
IDS = re.compile(r'[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|"code":"[0-9A-Z]{6}"')


@pytest.fixture
def same_seed(monkeypatch):
    """So that twin matches have the same rolls and pictures."""
    monkeypatch.setattr("games.lobby.opening.new_seed", lambda: "5eed" * 16)


def readings(party, player, *probes):
    """The bytes that a player, a spectator, a table and a referee get, ids aside."""
    readers = [
        party[player],
        party.join(role="spectator"),
        party.invite("table"),
        party.invite("referee"),
    ]
    answers = [reader.get(party.path + path) for reader in readers for path in PATHS]
    answers += [reader.get("matches/") for reader in readers]
    answers += [party.attempt(reader, **probe) for reader in readers for probe in probes]
    return [(answer.status_code, IDS.sub("ID", answer.text)) for answer in answers]


def test_a_theft_reads_like_a_feint_and_other_cards_do_not_show(world, clock, same_seed):
    def play(deck, card, reach):
        party = world.moth(deck=deck, catch_seconds=3)
        party.act(0, "lay", card=card)
        before = party[1].get(party.path).headers["ETag"]
        party.act(0, **reach)
        assert party[1].get(party.path, headers={"If-None-Match": before}).status_code == 200
        return readings(
            party,
            1,
            {"type": "steal", "count": 40},
            {"type": "announce"},
            {"type": "pay", "cards": [1, 2]},
        )

    other_deck = [5] * 5 + DECK[:5] + [1, 2, 3, 4] * 9 + [5] * 4
    assert play(DECK, 2, {"type": "feint"}) == play(other_deck, 5, {"type": "steal", "count": 1})


def test_finished_turns_show_no_nectar_hand_or_garden(world, clock, same_seed):
    def play(deck):
        party = world.moth(deck=deck)
        party.act(0, "lay", card=3)
        party.act(0, "steal", count=2)
        party.act(0, "announce")
        return readings(party, 1)

    assert play(DECK) == play(DECK[:10] + DECK[10:][::-1])


def test_sofa_cards_and_placed_numbers_do_not_show(world, clock, same_seed):
    def play(sofas, number):
        party = world.banana(rounds=2, sofas=sofas)
        party.act(0, "flip")
        party.act(0, "place", target=1, number=number)
        party.act(2, "place", target=3, number=8 - number)
        party.act(2, "withdraw", number=8 - number)
        return readings(party, 1, {"type": "withdraw", "number": 1})

    assert play([[1, 2, 3], [1, 2, 3]], 1) == play([[1, 7, 5], [6, 4, 2]], 6)


def test_the_history_opens_at_the_end(world):
    party = world.moth()
    watcher = party.join(role="spectator")
    party.act(0, "lay", card=3)
    party.act(0, "steal", count=2)
    party.act(0, "announce")
    assert not {"reach", "stolen", "nectar"} & set(watcher.all(f"{party.path}turns/")[0])
    party.finish_moth()
    turn = watcher.all(f"{party.path}turns/")[0]
    assert (turn["reach"], turn["stolen"], turn["nectar"]) == ("steal", [1, 2], [3, 4, 5])
    assert party.events(watcher, "cards_dealt")[0]["data"]["deck"] == DECK
    assert party.events(watcher, "rustle")[0]["data"]["stolen"] == [1, 2]


def test_the_seed_is_nowhere_before_the_end_and_then_fits_its_hash(world):
    party = world.lobby("moth", 2)
    promised, seed = party.view()["seed_hash"], Match.objects.get().seed
    party.start().act(0, "lay", card=party.view(0)["state"]["hand"][0])
    assert seed not in str(readings(party, 1))
    assert party.finish_moth()["seed"] == seed
    assert hashlib.sha256(seed.encode()).hexdigest() == promised


def test_deals_differ_and_a_fixed_one_is_unrated_and_hidden(world):
    for _ in range(10):
        world.lobby("moth", 2).start()
    assert len({str(match.state["garden"]) for match in Match.objects.all()}) == 10
    for party, name in (
        (world.moth(), "deck"),
        (world.banana(rounds=1, sofas=[[1, 2, 3]]), "sofas"),
    ):
        assert party.view(1)["rated"] is False
        assert name not in party.view(0)["options"]


def test_a_players_entropy_changes_the_deal(world, same_seed):
    def garden(entropy):
        party = world.lobby("moth", 2)
        assert (
            ok(party[1].post("matches/join/", {"code": party.code, "entropy": entropy}))["seats"][
                1
            ]["entropy"]
            == entropy
        )
        return Match.objects.get(pk=party.start().id).state["garden"]

    assert garden("moth") == garden("moth") != garden("moths")
