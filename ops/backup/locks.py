"""Keeps a service and a restore from using the same data at once."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

_SCHEMA_LOCK = 0x62616E616E61  # Any number that all hosts agree on.


def lock_schema() -> None:
    """Held until the connection closes, so hosts that start together migrate one by one."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_SCHEMA_LOCK])


def share_data_dir() -> bool:
    """A shared lock, held while this process or a child of it lives. False during a restore."""
    return all(_lock(handle, fcntl.LOCK_SH) for handle in _open_directories())


@contextmanager
def exclusive_data_dir() -> Iterator[bool]:
    """False while a service or another restore uses it."""
    handles = _open_directories()
    try:
        yield all(_lock(handle, fcntl.LOCK_EX) for handle in handles)
    finally:
        for handle in handles:
            os.close(handle)


def _open_directories() -> list[int]:
    directories = {settings.DATA_DIR}
    if connection.vendor == "sqlite":  # DATABASE_URL can put its file elsewhere.
        directories.add(Path(connection.settings_dict["NAME"]).resolve().parent)
    return [os.open(path, os.O_RDONLY) for path in directories if os.access(path, os.R_OK)]


def _lock(handle: int, kind: int) -> bool:
    try:
        fcntl.flock(handle, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        pass  # Some network file systems can't lock a directory.
    return True
