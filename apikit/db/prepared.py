"""A cursor for the few statements that run with every move.

PostgreSQL takes longer to parse and plan them than to run them, so it keeps them prepared, if the
backend has allowed that for the connection. Django's own cursor never prepares.
"""

import time
from weakref import WeakKeyDictionary

import psycopg
from django.db import connection
from django.db.backends.utils import CursorWrapper

# A plan that suits a small table is slow once the table has grown.
SECONDS_TO_KEEP_PLANS = 5

_planned_at: WeakKeyDictionary[psycopg.Connection[object], float] = WeakKeyDictionary()


def cursor() -> CursorWrapper:
    wrapper = connection.cursor()
    if connection.vendor == "postgresql":
        link, now = connection.connection, time.monotonic()
        is_old = now - _planned_at.setdefault(link, now) > SECONDS_TO_KEEP_PLANS
        if is_old and link.prepare_threshold is not None:
            wrapper.execute("DISCARD PLANS")
            _planned_at[link] = now
        wrapper.cursor = psycopg.Cursor(link)
    return wrapper
