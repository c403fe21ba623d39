import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from pydantic import ValidationError
from tqdm import tqdm

from apikit.problems import Problem
from games.bots.simulation import Tally, simulate
from games.catalog import GAMES
from games.engine.protocol import Game, Options

PLAYABLE = {name: game for name, game in GAMES.items() if game.bot}


class Command(BaseCommand):
    help = "Plays matches between bots on the pure rules, and prints a table for each game."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", nargs="?", type=str.lower, choices=list(PLAYABLE))
        parser.add_argument(
            "--matches", type=int, default=100, help="for each number of players (default 100)"
        )
        parser.add_argument("--players", type=int, help="only this number of players")
        parser.add_argument("--seed", default="1", help="the same seed gives the same table")
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="a game's option; the value `players` stands for the number of players",
        )

    def handle(self, *args: Any, **given: Any) -> None:
        if given["matches"] < 1:
            raise CommandError("--matches must be 1 or more.")
        games = [PLAYABLE[given["game"]]] if given["game"] else list(PLAYABLE.values())
        tables = [
            {size: _options(game, size, given["option"]) for size in _sizes(game, given["players"])}
            for game in games
        ]
        for game, table in zip(games, tables, strict=True):
            self.stdout.write(f"{game.title}, {given['matches']} match(es) a row\n\n")
            self.stdout.write(_markdown(_play(game, table, given)) + "\n\n")


def _sizes(game: Game, chosen: int | None) -> list[int]:
    sizes = list(range(game.min_players, game.max_players + 1))
    if chosen is not None and chosen not in sizes:
        raise CommandError(f"{game.title} takes {sizes[0]} to {sizes[-1]} players.")
    return [chosen] if chosen else sizes


def _options(game: Game, players: int, typed: list[str]) -> Options:
    assert game.bot
    values = dict(game.bot.needs)
    for name, _, text in (option.partition("=") for option in typed):
        text = text.strip().lower()
        try:
            values[name.strip()] = players if text == "players" else json.loads(text)
        except ValueError:
            values[name.strip()] = text
    try:
        return game.options.model_validate(values)
    except ValidationError as failure:
        fault = failure.errors()[0]
        raise CommandError(f"{game.title}, option {fault['loc'][0]}: {fault['msg']}") from None


def _play(game: Game, table: dict[int, Options], given: dict[str, Any]) -> list[Tally]:
    tallies = [Tally(players) for players in table]
    rounds = [(tally, number) for tally in tallies for number in range(given["matches"])]
    # `disable=None` shows the bar only on a terminal.
    for tally, number in tqdm(
        rounds, unit=" matches", leave=False, disable=None if given["verbosity"] else True
    ):
        seed = f"{given['seed']} {tally.players} {number}"
        try:
            tally.add(simulate(game, tally.players, table[tally.players], seed))
        except Problem as refusal:
            raise CommandError(refusal.detail()) from None
    return tallies


def _markdown(tallies: list[Tally]) -> str:
    rates = sorted({name for tally in tallies for name in tally.tries}, reverse=True)
    rows = [["players", "turns", "minutes", "wins by seat, %", *rates]]
    rows += [
        [
            str(tally.players),
            f"{tally.turns / tally.matches:.1f}",
            f"{tally.seconds / tally.matches / 60:.1f}",
            " · ".join(f"{100 * tally.wins[s] / tally.matches:.0f}" for s in range(tally.players)),
            *(f"{tally.rate(name):.0%}" if tally.tries[name] else "" for name in rates),
        ]
        for tally in tallies
    ]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])
