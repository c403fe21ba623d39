"""The games that this service referees."""

from games.rules import banana, moth

GAMES = {game.name: game for game in (moth.GAME, banana.GAME)}
