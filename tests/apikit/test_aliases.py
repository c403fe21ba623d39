"""What the releases offered to Python programs and to log filters is still there."""

import logging
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from apikit.aliases import MOVED
from config.celery import app

RELEASED = (Path(__file__).parents[1] / "stored/modules.txt").read_text().split()
NAMED_IN_DOCS = """
config.asgi:application config.celery:app config:celery_app config.cli:main
games.referee:locked games.referee:act games.replay:steps games.sitting:Sitting games.catalog:GAMES
games.formats:UPGRADES games.signals:match_saved games.models:Move games.presentation:show_match
games.engine.protocol:Rules games.engine.protocol:Bot games.engine.protocol:Sight
scoring.documents.shapes:VERSION games.tasks:apply_deadlines
games.lobby:open_lobby games.lobby:Participant games.lobby:start games.referee:lock_all
apikit.jobs.job:Job apikit.jobs.job:claim accounts.data_hooks:Hooks notices.sending:send
notices.shapes:NoticeData notices.presence:is_listening games.lobby.venues:Venue
"""
LOGGERS = """
accounts.reset_mail apikit.publishing apikit.responses config.health config.monitoring.apps
config.monitoring.visits config.periodic config.processes games.api.batching games.bots.playing
games.live.feed games.live.hub games.live.news games.referee games.webhooks.courier privacy.erasure
scoring.follower config.action_queue matchmaking.matchmaker notices.push privacy.redaction.copies
scoring.ratings.tallies signin.keys
"""
JOBS = "bots cleanup erasure mail matchmaking push ratings webhooks"


def test_every_released_module_imports_and_every_logger_keeps_its_name():
    assert all(import_module(name) for name in RELEASED)
    assert all(resolve_name(name) is not None for name in NAMED_IN_DOCS.split())
    assert set(LOGGERS.split()) <= set(logging.root.manager.loggerDict)
    assert "games.tasks.apply_deadlines" in app.tasks
    assert {f"bananamoth.{job}" for job in JOBS.split()} <= app.tasks.keys()


def test_an_old_path_gives_the_very_module():
    assert all(import_module(old) is import_module(new) for old, new in MOVED.items())
    assert import_module("config.monitoring.models") is import_module("ops.monitoring.models")
    with pytest.raises(ModuleNotFoundError):
        import_module("config.monitoring.unheard_of")
