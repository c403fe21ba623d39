"""Settings of a service that trusts the broker with its timers."""

from config.settings import *  # noqa: F403
from games.apps import GamesConfig

GamesConfig.periodic_jobs = ()
