"""The settings of the database connection."""

from pathlib import Path
from typing import Any

import environ
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config.env import variables

_POSTGRES = ("postgres://", "postgresql://")
_DIRECT_URL = "BANANAMOTH_DIRECT_DATABASE_URL"
# Without these, libpq takes a quarter of an hour or more to notice a host that has vanished.
_LIBPQ_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
_SQLITE_OPTIONS = {
    # SQLite has no row locks, so a transaction takes the write lock before it reads.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # A log that grew behind a long reader, such as a backup, would otherwise keep its size.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
    f" PRAGMA journal_size_limit={16 * 2**20}",
}


def from_url(url: str, data_dir: Path) -> dict[str, Any]:
    if url.startswith(_POSTGRES):
        given = _postgres("DATABASE_URL", url)
        direct = _past_the_pooler(given["NAME"])
        return {
            **(direct or given),
            "ENGINE": "ops.db.postgresql",
            "CONN_MAX_AGE": None,
            "CONN_HEALTH_CHECKS": True,
            "TIMEOUT": variables.whole_number("BANANAMOTH_DATABASE_PATIENCE_SECONDS", 10),
            "DIRECT": direct,
            "POOLED": given if direct else {},
        }
    if url and not url.startswith("sqlite://"):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgres://, postgresql:// or sqlite://"
        )
    return {
        **(_parsed("DATABASE_URL", url) if url else {"NAME": str(data_dir / "bananamoth.sqlite3")}),
        "ENGINE": "ops.db.sqlite",
        "OPTIONS": dict(_SQLITE_OPTIONS),
        "CONN_MAX_AGE": None,
    }


def limit_waits(**_: object) -> None:
    """For the web server and the worker, which are also the ones to use a pooler.

    A migration or a restore takes as long as it takes, and holds a lock for its whole session.
    """
    database = settings.DATABASES["default"]
    database.update(database.get("POOLED", {}), LIMITS_WAITS=True)


def _past_the_pooler(name: str) -> dict[str, Any]:
    url = variables.text(_DIRECT_URL)
    if not url:
        return {}
    if not url.startswith(_POSTGRES) or (direct := _postgres(_DIRECT_URL, url))["NAME"] != name:
        raise ImproperlyConfigured(
            f"{_DIRECT_URL} must be a postgres:// URL with the same database name as DATABASE_URL"
        )
    return direct


def _postgres(variable: str, url: str) -> dict[str, Any]:
    database = _parsed(variable, url)
    database.pop("ENGINE")
    return {**database, "OPTIONS": _LIBPQ_OPTIONS | database.get("OPTIONS", {})}


def _parsed(variable: str, url: str) -> dict[str, Any]:
    try:
        return dict(environ.Env.db_url_config(url))
    except ValueError:
        raise ImproperlyConfigured(
            f"{variable} must look like postgres://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
