"""Refuses a PostgreSQL database that can't hold every name, before anything is written to it."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, connections


def require_utf8(using: str = DEFAULT_DB_ALIAS, **_: Any) -> None:
    """`backup` does not call this, as it is the way out of such a database."""
    connection = connections[using]
    if connection.vendor != "postgresql":
        return
    connection.ensure_connection()
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise ImproperlyConfigured(
            f"the database of DATABASE_URL is encoded in {encoding}, and must be in UTF8; make one "
            "with `createdb -E UTF8 -T template0 --locale=C NAME`, and move any data with "
            "`backup` and `restore`"
        )
