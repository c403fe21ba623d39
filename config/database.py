"""The settings of the database connection."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def from_url(url: str, data_dir: Path) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")) and url:
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgres://, postgresql:// or sqlite://"
        )
    try:
        database = (
            environ.Env.db_url_config(url)
            if url
            else {"NAME": str(data_dir / "bananamoth.sqlite3")}
        )
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    if url.startswith("postgres"):
        options = {"connect_timeout": 5, **database.get("OPTIONS", {})}
        return {**database, "OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    options = {
        # SQLite has no row locks, so a transaction takes the write lock before it reads.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    return {**database, "ENGINE": "config.sqlite_backend", "OPTIONS": options, "CONN_MAX_AGE": None}
