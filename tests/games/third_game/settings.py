"""The tests' settings, with the third game in the catalog before any route is built."""

import tests.games.third_game.coin  # noqa: F401
from tests.settings import *  # noqa: F403
