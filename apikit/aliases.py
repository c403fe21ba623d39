"""Lets a module that has moved be imported by the path that it was released with."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# A package's modules move with it, unless they have a row of their own.
MOVED = {
    "apikit.answer_schemas": "apikit.openapi.answer_schemas",
    "apikit.bulk": "apikit.db.bulk",
    "apikit.compiled": "apikit.db.compiled",
    "apikit.expiry": "apikit.db.batches",
    "apikit.json_schema": "apikit.openapi.json_schema",
    "apikit.publishing": "apikit.jobs.publishing",
    "config.action_queue": "ops.server.action_queue",
    "config.bodies": "ops.middleware.body_buffering",
    "config.broker_settings": "config.env.broker",
    "config.complaints": "ops.cli_errors",
    "config.data_dir": "config.env.data_dir",
    "config.database": "config.env.database",
    "config.embedded_broker": "ops.worker.embedded_broker",
    "config.environment": "config.env.variables",
    "config.errors": "ops.middleware.errors",
    "config.health": "ops.monitoring.health",
    "config.mail_settings": "config.env.mail",
    "config.management": "ops.management",
    "config.managing": "ops.management.runner",
    "config.monitoring": "ops.monitoring",
    "config.monitoring.visits": "ops.monitoring.request_log",
    "config.monitoring.worker": "ops.worker.signals",
    "config.pages": "ops.middleware.security_headers",
    "config.periodic": "ops.worker.scheduler",
    "config.postgres_backend": "ops.db.postgresql",
    "config.processes": "ops.server.supervisor",
    "config.public_url": "config.env.public_url",
    "config.serving": "ops.server.startup",
    "config.sqlite_backend": "ops.db.sqlite",
    "config.sqlite_backend.turns": "ops.db.sqlite.write_lock",
    "config.static_files": "ops.middleware.static_files",
    "config.storage": "ops.backup",
    "config.web_server": "ops.server.web",
    "games.api.batching": "games.api.actions",
    "games.bots.following": "games.bots.receivers",
    "games.bots.mind": "games.bots.player",
    "games.codes": "games.lobby.codes",
    "games.disputes.demo.company": "games.disputes.demo.matches",
    "games.disputes.management": "ops.management",
    "games.formats": "games.referee.formats",
    "games.history": "games.lobby.history",
    "games.invitations": "games.lobby.invitations",
    "games.limits": "games.lobby.limits",
    "games.live.news": "games.live.pubsub",
    "games.live.standing": "games.live.access",
    "games.metrics": "games.referee.metrics",
    "games.records": "games.referee.records",
    "games.replay": "games.referee.replay",
    "games.roster": "games.lobby.roster",
    "games.seating": "games.lobby.seating",
    "games.sitting": "games.referee.sitting",
    "games.snapshot": "games.referee.snapshot",
    "games.timers": "games.tasks",
    "games.unions": "games.shapes.unions",
    "games.webhooks.courier": "games.webhooks.dispatcher",
    "privacy.admin_records": "accounts.user_data",
    "privacy.departures": "privacy.models",
    "scoring.api": "scoring.ratings.api",
    "scoring.apps": "scoring.ratings.apps",
    "scoring.chores": "scoring.ratings.backlog",
    "scoring.exports.dates": "apikit.typed_dates",
    "scoring.follower": "scoring.ratings.updater",
    "scoring.leaderboards": "scoring.ratings.leaderboards",
    "scoring.management": "scoring.ratings.management",
    "scoring.migrations": "scoring.ratings.migrations",
    "scoring.models": "scoring.ratings.models",
    "scoring.skill": "games.engine.skill",
    "scoring.statistics": "scoring.ratings.statistics",
    "scoring.stretch": "scoring.ratings.batch",
}


def _new_path(name: str) -> str | None:
    parent, _, last = name.rpartition(".")
    if name in MOVED or not parent:
        return MOVED.get(name)
    return (moved := _new_path(parent)) and f"{moved}.{last}"


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, loader_state=new) if (new := _new_path(name)) else None

    def exec_module(self, module: ModuleType) -> None:
        """Both paths give one module object, so that models and settings exist only once."""
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


sys.meta_path.insert(0, _Importer())
