"""Tells a slow statement from a dead link, by asking the server over a new connection.

No timeout can: a lock wait or an export is as silent as a link that drops its data. Keepalives
can't either, as a proxy acknowledges them. But only on a dead link does a client wait for a session
that is idle, or gone.
"""

import math
import os
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import psycopg
from psycopg import errors
from psycopg.rows import args_row

SECONDS_TO_ASK = 2

_OWN = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
# A session that can't send its rows is active too, but waits for its client.
_ALL = """
SELECT pid, backend_start,
  coalesce(state NOT LIKE 'idle%%' AND wait_event_type IS DISTINCT FROM 'Client', true),
  coalesce(state_change < now() - %s, true)
FROM pg_stat_activity
WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()
"""
_END = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE (pid, backend_start) = (%s, %s)"
)


class Session(NamedTuple):
    pid: int
    started_at: datetime
    """A process id alone may be used again, or name a session of another server."""


def session_of(connection: psycopg.Connection[Any]) -> Session | None:
    """None behind a pooler, which makes up the id that it announces."""
    with suppress(errors.InsufficientPrivilege):
        for pid, started_at in connection.execute(_OWN):
            if pid == connection.info.backend_pid:
                return Session(pid, started_at)
    return None


class _Activity(NamedTuple):
    pid: int
    started_at: datetime
    is_working: bool
    has_lasted: bool


@dataclass
class Survey:
    """What the service's sessions were doing at one moment."""

    began_at: float
    ended_at: float = math.inf
    activities: list[_Activity] | None = None
    """None if the server did not say."""

    def rules_out(self, session: Session | None) -> bool:
        """Whether no answer can be on its way. Behind a pooler, any session may be the client's."""
        if self.activities is None:
            return False
        if session is None:
            return not any(one.is_working and one.has_lasted for one in self.activities)
        own = (one for one in self.activities if one[:2] == session)
        return not any(one.is_working or not one.has_lasted for one in own)


class Server:
    """Shared by a process's connections, so that a busy server is asked only now and then."""

    def __init__(self, parameters: dict[str, Any], seconds_between_surveys: float) -> None:
        self.seconds_between_surveys = seconds_between_surveys
        self._parameters = parameters | {"connect_timeout": SECONDS_TO_ASK, "autocommit": True}
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._latest, self._starting = Survey(-math.inf, -math.inf), threading.Lock()

    def survey(self) -> Survey:
        """The latest. It is made on another thread, as the caller's answer may come meanwhile."""
        with self._starting:
            now = time.monotonic()
            if now - self._latest.ended_at >= self.seconds_between_surveys:
                self._latest = Survey(now)
                threading.Thread(target=self._fill, args=[self._latest], daemon=True).start()
            return self._latest

    def end(self, session: Session) -> None:
        """Frees its locks, and keeps it from running a statement that is still on its way."""
        with suppress(psycopg.Error), _Brief.connect(**self._parameters) as connection:
            connection.execute(_END, session)

    def _fill(self, survey: Survey) -> None:
        lasting = timedelta(seconds=self.seconds_between_surveys / 2)
        try:
            with suppress(psycopg.Error), _Brief.connect(**self._parameters) as connection:
                cursor = connection.cursor(row_factory=args_row(_Activity))
                survey.activities = cursor.execute(_ALL, [lasting]).fetchall()
        finally:
            survey.ended_at = time.monotonic()


class Silence:
    """A time in which a client waits, and nothing passes over its link."""

    def __init__(self, server: Server, session: Session | None) -> None:
        self._server, self._session = server, session
        self._since = time.monotonic()
        self._judged: Survey | None = None
        self._strikes = 0

    def is_hopeless(self) -> bool:
        """It takes two surveys in a row, as the first may have overtaken the statement."""
        if time.monotonic() - self._since >= self._server.seconds_between_surveys:
            survey = self._server.survey()
            is_new = survey.began_at > self._since and survey is not self._judged
            if is_new and survey.ended_at < math.inf:
                self._judged = survey
                self._strikes = self._strikes + 1 if survey.rules_out(self._session) else 0
        return self._strikes >= 2


class _Brief(psycopg.Connection[Any]):
    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(gen, timeout=SECONDS_TO_ASK)
        except psycopg.OperationalError:
            self.pgconn.finish()
            raise
