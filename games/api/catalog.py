"""The routes that describe the games."""

from pydantic import Field

from apikit.openapi import json_schema
from apikit.operations import Call, Routes
from apikit.paging import Page
from apikit.shapes import Json, Shape
from games.catalog import GAMES
from games.engine.protocol import Cards
from games.rules.banana.cues import Cue, cues_in

routes = Routes("lobby")


class Game(Shape):
    id: str
    """What to send as `game`."""
    name: str
    min_players: int
    max_players: int
    cards: list[Cards]
    options: dict[str, Json] = Field(
        description="By name, each option's schema: its default, range and meaning."
    )
    fair_options: dict[str, Json]
    """By number of players, the values that even out the sides. Set them before the start."""
    least_when_rated: dict[str, int]
    """By option, the shortest timer of a rated match."""


def _games() -> Page[Game]:
    games = [
        Game(
            id=game.name,
            name=game.title,
            min_players=game.min_players,
            max_players=game.max_players,
            cards=list(game.rules),
            options=json_schema.inline(game.options)["properties"],
            fair_options={str(size): fair for size, fair in game.options.fair_by_players.items()},
            least_when_rated=dict(game.options.least_when_rated),
        )
        for game in GAMES.values()
    ]
    return Page(results=games, next=None)


@routes.get("games/", scope="public", example=_games)
def list_games(call: Call) -> Page[Game]:
    """The games, with their player ranges and options."""
    return _games()


@routes.get(
    "games/banana/cues/", scope="public", example=lambda: Page(results=cues_in("en"), next=None)
)
def list_cues(call: Call) -> Page[Cue]:
    """The cues that Banana's patients can send with the option `gestures`."""
    return Page(results=cues_in(call.language), next=None)
