"""The queries of docs/exports.md, as they stand there, against matches with known answers."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import mean

import duckdb
import pytest
from django.core.management import call_command

from games import referee
from games.models import Accusation
from tests.games.bots.tables import add_bots, leave, rejoin, work, work_to_the_end
from tests.scoring.exports.downloads import dispute, finish, misjudged, overturn
from tests.support.people import DECK, Party, ok

PAGE = (Path(__file__).parents[3] / "docs/exports.md").read_text("utf-8")


@pytest.fixture
def ask(tmp_path, monkeypatch):
    def run(title, game="moth"):
        query = re.search(rf"^### {re.escape(title)}\n.*?```sql\n(.*?)```", PAGE, re.M | re.S)[1]
        query = query.replace("'moth'", f"'{game}'")
        for table in set(re.findall(r"'(\w+)\.parquet'", query)):
            call_command("export", table, f"{table}.parquet", verbosity=0)
        with duckdb.connect() as database:
            return database.sql(query).fetchall()

    monkeypatch.chdir(tmp_path)
    return run


def void(party):
    with referee.locked(party.id) as sitting:
        sitting.void("Collusion")


def reach(party, type, **fields):
    """Seat 0 opens the match with it."""
    party.act(0, "lay", card=1)
    party.act(0, type, **fields)
    return party


def finish_against_a_bot(party, clock):
    """Seat 0 lays its highest card, and never reaches."""
    while (match := party.view())["status"] == "playing":
        legal, hand = {one["type"] for one in match["legal_actions"]}, match["state"]["hand"]
        if "lay" in legal:
            party.act(0, "lay", card=max(hand))
            party.act(0, "announce")
        elif "pay" in legal:
            party.act(0, "pay", cards=hand[:2])
        else:
            work(party, clock)


def test_does_stealing_pay(world, clock, ask):
    unseen = reach(world.moth(), "steal", count=5)
    caught = reach(world.moth(), "steal", count=1)
    caught.act(1, "accuse", turn=1)
    caught.act(0, "pay", cards=[2, 3])
    ruled = misjudged(world)  # Three players, and only a feint.
    finish(ruled)
    overturn(dispute(ruled), adjustments=(40, 0, 0))
    late = reach(world.moth(), "steal", count=2)
    late.act(0, "announce")
    for party in (unseen, caught):
        party.finish_moth()
    work(late, clock)  # The timer lays for seat 1.
    late.finish_moth()
    voided = reach(world.moth(), "steal", count=1)
    voided.finish_moth()
    void(voided)
    banana = world.banana(rounds=1)
    banana.act(0, "flip")
    work_to_the_end(banana, clock)
    with_bot = world.lobby("moth", 1)
    add_bots(with_bot)
    finish_against_a_bot(with_bot.start(), clock)
    reach(world.moth(), "steal", count=1).act(0, "announce")  # Still in play.

    def row(players, stole, *seats):
        results = [(party.view()["result"], seat) for party, seat in seats]
        score = mean(result["scores"][seat] for result, seat in results)
        won = mean(seat in result["winners"] for result, seat in results)
        return players, stole, len(seats), pytest.approx(score, abs=0.051), round(won, 2)

    assert ask("Does stealing pay?") == [
        row(2, False, (unseen, 1), (caught, 1), (with_bot, 0)),
        row(2, True, (unseen, 0), (caught, 0), (late, 0)),
        row(3, False, (ruled, 0), (ruled, 1), (ruled, 2)),
    ]


def test_who_accuses_best(world, clock, ask):
    def seated(person, **options):
        clock.advance(1)
        host, options = world.guest(), {"deck": DECK, "catch_seconds": 0, **options}
        match = ok(host.post("matches/", {"game": "moth", "options": options}), 201)
        party = Party(world, host, match)
        ok(person.post("matches/join/", {"code": party.code}))
        party.players.append(person)
        return party.start()

    def accused(person, *, guilty):
        party = seated(person)
        reach(party, "steal", count=1) if guilty else reach(party, "feint")
        party.act(1, "accuse", turn=1)
        party.act(0 if guilty else 1, "pay", cards=[2, 3])
        return party

    sharp, rash = world.guest("Sói"), world.guest("Bao")
    accused(sharp, guilty=True).finish_moth()
    ok(sharp.patch("me/", {"name": "Bao"}))
    for person, guilty in ((sharp, True), (rash, True), (rash, False), (rash, False)):
        accused(person, guilty=guilty).finish_moth()
    ruled = misjudged(world)  # A third Bao, whom the referee wrongly found right.
    finish(ruled)
    overturn(dispute(ruled))
    voided = accused(sharp, guilty=False)
    voided.finish_moth()
    void(voided)
    deserted = seated(rash, catch_seconds=10)
    leave(deserted, 1)
    reach(deserted, "steal", count=5)
    finish_against_a_bot(deserted, clock)
    assert Accusation.objects.filter(match__status="finished", made_by="stand_in")
    accused(deleted := world.guest(), guilty=True).finish_moth()
    ok(deleted.delete("me/"), 204)
    accused(sharp, guilty=False)  # Still in play.

    assert ask("Who accuses best?") == [
        (sharp.user["id"], "Bao", 2, 1.0),
        (rash.user["id"], "Bao", 3, 0.33),
        (ruled[1].user["id"], "Bao", 1, 0.0),
    ]


def test_who_accuses_best_keeps_the_games_apart_and_skips_what_lapsed(world, clock, ask):
    party = world.lobby("banana", 4, judge="referee", options={"rounds": 1})
    judge = party.invite("referee")
    party.start().act(0, "flip")
    party.act(0, "accuse_talking", target=1)
    party.act(judge, "verdict", accusation=str(Accusation.objects.get().pk), verdict="caught")
    party.act(0, "accuse_talking", target=2)
    work_to_the_end(party, clock)
    assert {one.verdict for one in Accusation.objects.all()} == {"caught", "lapsed"}

    assert ask("Who accuses best?") == []
    assert ask("Who accuses best?", game="banana") == [(party[0].user["id"], "Ada", 1, 1.0)]


def test_which_pictures_are_hardest(world, clock, ask):
    found_by = defaultdict(list)  # For each time that a picture was dealt: how many of three.

    def begin(rounds=1, **options):
        return world.banana(rounds=rounds, sofas=[[1, 2, 3]] * rounds, **options)

    def play(party, *guesses):
        """Seat n has the symptom n. Returns the three pictures."""
        board = party.act(0, "flip")["state"]["board"]
        for seat, target, number in guesses:
            party.act(seat, "place", target=target, number=number)
        clock.advance(90)
        referee.catch_up(party.id)
        return [picture["id"] for picture in board[:3]]

    def note(pictures, *right):
        for picture, count in zip(pictures, right, strict=True):
            found_by[picture].append(count)

    party = begin(rounds=4)
    first = play(party, (0, 1, 1), (2, 1, 1), (3, 1, 1), (0, 2, 2), (1, 2, 7))
    note(first, 3, 1, 0)  # Nobody guessed at the third.
    for _ in range(2):  # Turned over twice, the board is the first again.
        party.act(0, "next_round", board="turn_over")
        note(last := play(party, (0, 1, 1), (1, 2, 5)), 1, 0, 0)
    assert last == first
    party.act(0, "next_round", board="replace")
    work_to_the_end(party, clock)  # The doctor is gone, and the timer flips.
    voided = begin()
    play(voided, (0, 3, 3))
    void(voided)
    deserted = begin()
    leave(deserted, 3)
    play(deserted, (0, 1, 1))
    returned = begin(gestures=True)
    returned.act(0, "flip")
    for _ in range(3):  # As many cues as a stand-in needs.
        returned.act(1, "gesture", cue="circle")
        clock.advance(1)
    leave(returned, 3)
    while not returned.events(type="card_placed"):
        work(returned, clock)
    rejoin(returned, 3)  # Its stand-in's card stays.
    work_to_the_end(returned, clock)
    play(begin(rounds=2), (0, 1, 1))  # Still in play.

    due = [(one, len(found), round(mean(found) / 3, 2)) for one, found in found_by.items()]
    assert ask("Which pictures are hardest?") == sorted(due, key=lambda row: (row[2], row[0]))
    assert {(first[0], 2, 0.67), (first[1], 2, 0.17), (first[2], 2, 0.0)} < set(due)
