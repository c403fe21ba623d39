"""The bots on the pure rules."""

import io
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from games.bots.player import QUICKEST_SECONDS, BotPlayer, Plan
from games.bots.simulation import Tally, simulate
from games.catalog import GAMES
from games.engine.chance import Chance
from games.engine.protocol import Intent
from tests.games.rules.playout import allowed_by, parse
from tests.games.rules.table import Table

MOTH, BANANA = GAMES["moth"], GAMES["banana"]


def at_random(accuses):
    """Any legal action with any of its choices. `accuses` is its share of the chances to do so."""

    def decide(sight, chance):
        def pick(name, values):
            return values[chance.roll(f"{name} {sight.state!r}", len(values))]

        legal = pick("type", list(sight.legal.values()))
        if legal.type == "accuse" and pick("accuse", range(100)) >= 100 * accuses:
            return None
        action = parse({name: pick(name, values) for name, values in allowed_by(legal).items()})
        return Intent(action, (0.5, 2.5), not_before=getattr(legal, "not_before", None))

    return replace(MOTH.bot, decide=decide)


@pytest.mark.parametrize("accuses", [0, 0.2, 0.5])
def test_the_moth_bot_beats_a_random_player(accuses):
    matches, won = 200, 0
    for number in range(matches):
        seat = number % 2
        match = simulate(MOTH, 2, MOTH.options(), str(number), {1 - seat: at_random(accuses)})
        won += match.outcome.winners == (seat,)
    print(f"won {won / matches:.0%} alone")
    assert won / matches >= 0.7


@pytest.fixture(scope="module")
def moth_matches():
    return [simulate(MOTH, 3, MOTH.options(), str(number)) for number in range(150)]


def test_the_moth_bot_accuses_a_louder_rustle_more_often(moth_matches):
    heard, accused = Counter(), Counter()
    for match in moth_matches:
        for event in (event for move in match.moves for event in move.step.events):
            if event.type == "rustle":
                heard[loudness := event.data.public["loudness"]] += 1
            elif event.type == "accusation_raised":
                accused[loudness] += 1
    rates = [accused[loudness] / heard[loudness] for loudness in (1, 2, 3, 4)]
    assert rates == sorted(set(rates))
    assert rates[-1] == 1


def test_bots_take_a_human_time_and_miss_no_deadline(moth_matches):
    made = Counter()
    for match in moth_matches:
        for before, move in zip(match.moves, match.moves[1:], strict=False):
            made[move.action.type] += 1
            assert move.at - before.at >= timedelta(seconds=QUICKEST_SECONDS)
    assert set(made) == {"lay", "steal", "feint", "announce", "accuse", "pay"}


def test_a_bots_pace_is_the_same_whether_it_steals_or_feints():
    """The same luck and the same public facts, with a poor hand and with a rich one."""
    poor = [1] * 5 + [5] * 5 + [1, 5] * 5 + [2, 3, 4] * 10
    rich = [5] * 5 + [1] * 5 + poor[10:]
    differing = 0
    for number in range(100):
        times, reaches = [], set()
        for deck in (poor, rich):
            table = Table("moth", 2, deck=deck)
            mind = BotPlayer(MOTH.bot, table.driver, 0, Chance(bytes([number])))
            times.append([])
            while table.state.turn.number == 1:
                table.now = mind.plan(Plan(), table.step.position, table.now).due_at
                action = mind.choose(table.step.position, table.now)
                table.act(0, **action.model_dump())
                times[-1].append(table.now)
                reaches.add(action.type)
        if reaches >= {"steal", "feint"}:
            differing += 1
            assert times[0] == times[1]
    assert differing > 10


def test_bananas_bots_mime_bluff_watch_and_guess_far_better_than_chance():
    tally, true_cues = Tally(5), Counter()
    for number in range(12):
        match = simulate(BANANA, 5, BANANA.options(gestures=True, rounds=1), str(number))
        tally.add(match)
        board = match.moves[0].step.events[0].data.public
        board, symptoms = BANANA.localize(board, "en")["board"], match.records[0].symptoms
        for move in match.moves:
            if move.action and move.action.type == "gesture":
                symptom = next(one.number for one in symptoms if one.seat == move.actor.seat)
                true_cues[move.action.cue in board[symptom - 1]["cues"]] += 1
    # Chance is one in seven for the doctor, and one in six for a patient.
    assert tally.rate("doctor right") > 0.4
    assert tally.rate("patient right") > 0.6
    assert 0.1 < true_cues[False] / true_cues.total() < 0.4


@pytest.mark.parametrize("name", GAMES)
def test_bots_finish_a_match_of_any_size_on_the_shortest_clocks(name):
    game = GAMES[name]
    shortest = {option: 1 for option in game.options.model_fields if option.endswith("_seconds")}
    for players in range(game.min_players, game.max_players + 1):
        match = simulate(game, players, game.options(**shortest, **game.bot.needs), "seed")
        assert {move.actor.seat for move in match.moves if move.actor} >= {0, 1}


def run(*arguments):
    call_command("simulate", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue()


def test_the_command_is_seeded_and_shows_that_a_deal_each_evens_out_the_seats():
    def wins(*more):
        row = run("moth", "--players", "3", *more).splitlines()[4]
        return [int(share) for share in row.split("|")[4].split("·")]

    few = ("--matches", "20")
    assert wins(*few) == wins(*few) != wins(*few, "--seed", "2")
    one, each = wins("--matches", "200"), wins("--matches", "200", "--option", "deals=players")
    assert max(one) - min(one) > 25
    assert max(each) - min(each) < 15


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("moth --players 7", "2 to 6"),
        ("moth --matches 0", "--matches"),
        ("moth --option deals=many", "option deals"),
        ("banana --option doctor_seat=7", "does not fit 4"),
    ],
)
def test_the_command_names_a_bad_argument(arguments, words):
    with pytest.raises(CommandError, match=words):
        run(*arguments.split())
