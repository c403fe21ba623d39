"""A match outside play: who is in it, and how it opens and starts."""

from games.lobby.hosting import take_host
from games.lobby.joining import join, leave, remove
from games.lobby.opening import Participant, create, open_lobby, rematch
from games.lobby.starting import start

__all__ = [
    "Participant",
    "create",
    "join",
    "leave",
    "open_lobby",
    "rematch",
    "remove",
    "start",
    "take_host",
]
