"""Who made each move, as it is recorded in play and as an upgrade works it out."""

import random
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games import referee
from games.models import Accusation, Event, Guess, Match, Seat, Symptom, Turn
from tests.games.bots.tables import add_bots, leave, rejoin, work
from tests.scoring.exports.downloads import pick, rows

OF_A_TURN = ("played_by", "laid_by", "reached_by", "announced_by", "flipped_by")
STORED = {
    Turn: OF_A_TURN,
    Guess: ("made_by",),
    Symptom: ("played_by",),
    Accusation: ("made_by",),
    Match: ("makers",),
}


@pytest.fixture
def with_a_bot(world, monkeypatch):
    """Three people and a bot, with the same shuffles and the same bots in every run."""
    monkeypatch.setattr("games.bots.models.secrets", SimpleNamespace(token_hex=lambda size: "7"))

    def start(game, **options):
        party = world.lobby(game, 3, options=options)
        add_bots(party)
        Match.objects.update(seed="5" * 64)
        return party.start()

    return start


def stored():
    return {
        model: [
            [one or None for one in row] for row in model.objects.order_by("pk").values_list(*names)
        ]
        for model, names in STORED.items()
    }


def upgraded():
    """What the migration makes of the same rows, had an earlier release stored them."""
    for model, names in STORED.items():
        model.objects.update(**dict.fromkeys(names))
    migration = import_module("games.migrations.0014_earlier_makers")
    migration.fill_makers(apps, SimpleNamespace(connection=connection))
    return stored()


def test_each_move_of_a_moth_turn_has_its_own_maker(world, clock):
    party = world.moth()
    party.act(0, "lay", card=1)
    party.act(0, "feint")
    party.act(1, "accuse", turn=1)
    party.act(1, "pay", cards=party.view(1)["state"]["hand"][:2])
    party.act(0, "announce")
    work(party, clock)  # The timer lays for seat 1.
    party.act(1, "announce")
    leave(party, 0)
    work(party, clock)  # The stand-in lays.
    clock.advance(0.01)
    party.act(0, "announce")
    party.act(1, "lay", card=party.view(1)["state"]["hand"][0])
    assert [pick(row, *OF_A_TURN) for row in rows(party[1], "turns")] == [
        ("person", "person", "person", "person", None),
        ("mixed", "timer", None, "person", None),
        ("mixed", "stand_in", None, "person", None),
    ]
    assert pick(rows(party[1], "accusations")[0], "made_by") == ("person",)
    assert stored() == upgraded()
    party.act(1, "announce")  # In a turn that began before the upgrade.
    assert pick(rows(party[1], "turns")[-1], "played_by", "laid_by") == ("person", "person")


def test_a_guess_keeps_its_maker_when_the_seat_changes_hands(with_a_bot, clock):
    party = with_a_bot("banana", rounds=1, round_seconds=20)
    party.act(0, "flip")
    party.act(0, "place", target=1, number=1)
    party.act(1, "place", target=2, number=1)
    leave(party, 2)
    while not Match.objects.get().has_ended:
        work(party, clock)
    makers = {pick(row, "guesser_seat", "made_by") for row in rows(party[0], "guesses")}
    assert makers == {(0, "person"), (1, "person"), (2, "stand_in"), (3, "bot")}
    patients = [row["played_by"] for row in rows(party[0], "symptoms")]
    assert patients == ["person", "stand_in", "bot"]
    assert pick(rows(party[0], "turns")[0], "played_by", "flipped_by") == ("person", "person")
    assert stored() == upgraded()


def test_a_table_reports_for_every_seat_also_in_a_correction(world):
    party = world.lobby("moth", 2, cards="physical")
    table = party.invite("table")
    party.start().act(table, "report_turn", card=2)
    party.act(table, "correct_turn", number=1, card=3)
    party.act(table, "report_accusation", accuser=0, accused=1)
    assert pick(rows(table, "turns")[0], "card", *OF_A_TURN) == (3, "table", *[None] * 4)
    assert rows(table, "accusations")[0]["made_by"] == "table"
    assert stored() == upgraded()


def test_an_upgrade_leaves_null_what_the_events_do_not_tell(world, clock):
    party = world.moth()
    while min(map(len, (hands := Match.objects.get().state["hands"]))) > 1:
        seat = party.view()["state"]["active"]
        party.act(seat, "lay", card=hands[seat][0])
        party.act(seat, "announce")
    seat = party.view()["state"]["active"]
    if len(hands[seat]) > 1:
        party.act(seat, "lay", card=hands[seat][0])
        party.act(seat, "announce")
        seat = 1 - seat
    party.act(seat, "lay", card=hands[seat][0])
    leave(party, seat)
    clock.advance(0.01)
    assert party.act(seat, "announce")["status"] == "finished"
    *earlier, last = stored()[Turn]
    assert last == ["person", "person", None, "person", None]
    assert upgraded()[Turn] == [*earlier, [None, "person", None, None, None]]
    Event.objects.all().delete()
    assert {maker for turn in upgraded()[Turn] for maker in turn} == {None}


def act_at_random(party, seat, chance):
    legal = {one["type"]: one for one in party.view(seat)["legal_actions"]}
    choices = {
        "lay": lambda one: {"card": one["cards"][0]},
        "accuse": lambda one: {"turn": one["turn"]},
        "place": lambda one: {"target": chance.randint(1, 3), "number": chance.randint(1, 7)},
        **dict.fromkeys(("feint", "announce", "flip"), lambda one: {}),
    }
    if types := sorted(legal.keys() & choices):
        type = chance.choice(types)
        party.attempt(seat, type, **choices[type](legal[type]))


@pytest.mark.parametrize(("game", "options"), [("moth", {"deals": 6}), ("banana", {"rounds": 12})])
def test_an_upgrade_agrees_with_the_record_of_any_play(with_a_bot, clock, game, options):
    chance = random.Random(73)
    short = {"round_seconds": 10} if game == "banana" else {"catch_seconds": 0}
    party = with_a_bot(game, **options, **short)
    for _ in range(90):
        clock.advance(0.01)
        referee.catch_up(Match.objects.get().pk)
        seat, step = chance.randrange(3), chance.random()
        if step < 0.08 and Seat.objects.filter(bot=False).count() > 1:
            leave(party, seat)
        elif step < 0.14 or Match.objects.get().waiting:
            rejoin(party, seat)
        elif step < 0.45:
            act_at_random(party, seat, chance)
        else:
            work(party, clock)
    recorded = stored()
    makers = {maker for model in (Turn, Guess, Symptom) for row in recorded[model] for maker in row}
    assert makers >= {"person", "stand_in", "bot", "timer", "mixed"}
    assert recorded == upgraded()
