"""Writes all data as it stood at one moment, without holding up a move."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from apikit import clock, installation
from apikit.files import written_whole
from games.referee.formats import STATE_FORMAT
from ops.backup import backup_file, tables
from ops.backup.backup_file import Refused


def to_path(path: Path) -> int:
    """The file has mode 0600, and is renamed into place only once it is complete and synced."""
    if os.path.lexists(path):
        raise Refused("it exists already; choose another name, or give a directory")
    with written_whole(path) as file:
        return to_file(file)


def to_file(file: IO[bytes]) -> int:
    """Returns the number of rows."""
    tables.lift_time_limits()
    with _snapshot(), ExitStack() as cursors:
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        if not applied:
            raise Refused(
                f"the database {connection.settings_dict['NAME']} has no tables; "
                "set BANANAMOTH_DATA_DIR and DATABASE_URL as the service has them"
            )
        if unknown := tables.first_unknown(applied, loader):
            raise Refused(
                f"the database has the migration {unknown}, which this release lacks; "
                "back it up with the release that runs on it"
            )
        found = tables.after(applied, loader)
        if connection.vendor == "postgresql":
            # Blocks migrations: a table that is rewritten after the snapshot would read as empty.
            listed = ", ".join(map(connection.ops.quote_name, found))
            connection.cursor().execute(f"LOCK TABLE {listed} IN ACCESS SHARE MODE")
        header = backup_file.Header(
            release=installation.version(),
            made_at=clock.now(),
            state_format=STATE_FORMAT,
            migrations=applied,
            secret_key=settings.SECRET_KEY,
        )
        # After a failed write, a cursor must not outlive its connection.
        contents = (
            (table.name, table.columns, cursors.enter_context(closing(table.rows())))
            for table in found.values()
        )
        return backup_file.write(file, header, contents)


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(durable=True):
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    # Not `atomic`, which takes SQLite's write lock.
    connection.cursor().execute("BEGIN DEFERRED")
    try:
        yield
    finally:
        connection.connection.rollback()
