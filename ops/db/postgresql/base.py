"""Django's PostgreSQL backend, with a limit on every wait.

By default neither PostgreSQL nor psycopg ever gives up: not on a lock, not on a process that froze
while it held one, not on a dead link, and not on a server that has stopped answering.
"""

import time
from functools import cache
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg import errors
from psycopg.abc import PQGen

from apikit.db.committing import WritesBeforeCommit
from ops.db.postgresql.sessions import Server, Session, Silence, session_of

# After a connect timeout, all threads fail at once for this long instead of waiting again.
FAIL_FAST_SECONDS = 2

# Set after connecting, as PgBouncer refuses them in the start-up packet. A setting changes only
# from the value named, so one that an operator chose for the role or the database stands.
_CHANGE = """
SELECT set_config(name, wanted, false) FROM (VALUES {}) change (name, unwanted, wanted)
WHERE current_setting(name) = unwanted
"""
_NEEDED = [
    # An answer promises that the move is on disk.
    ("synchronous_commit", "off", "on"),
    # A transaction that waited for a match's lock must see what the last holder wrote.
    ("default_transaction_isolation", "repeatable read", "read committed"),
    ("default_transaction_isolation", "serializable", "read committed"),
]


class _LinkDead(Exception):
    pass


class _LimitedConnection(psycopg.Connection[Any]):
    answer_timeout: float
    server: Server
    session: Session | None = None

    def wait(self, gen: Any, *args: Any, timeout: float | None = None, **kwargs: Any) -> Any:
        """Every exchange with the server passes through here."""
        if timeout is not None:
            return super().wait(gen, *args, **kwargs, timeout=timeout)  # type: ignore[misc]
        began, watched = time.monotonic(), self._watched(gen)
        try:
            return super().wait(watched, *args, **kwargs, timeout=self.answer_timeout)  # type: ignore[misc]
        except _LinkDead:
            if self.session:
                self.server.end(self.session)
            cause = "the connection went silent, and the server is not working for it"
        except psycopg.OperationalError:
            if time.monotonic() - began < self.answer_timeout:
                raise
            cause = f"no answer within {self.answer_timeout:g} seconds"
        # psycopg calls these internal errors, but a new connection cures them. A server is
        # read-only after a failover.
        except (errors.IdleInTransactionSessionTimeout, errors.ReadOnlySqlTransaction) as error:
            cause = str(error)
        self.pgconn.finish()
        raise psycopg.OperationalError(cause)

    def _watched(self, exchange: PQGen[Any]) -> PQGen[Any]:
        """psycopg resumes an exchange when its socket is ready, and else ten times a second."""
        silence = None
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):
                    silence = None
                elif silence is None:
                    silence = Silence(self.server, self.session)
                elif silence.is_hopeless():
                    raise _LinkDead
                wanted = exchange.send(ready)
        except StopIteration as end:
            return end.value


@cache
def _server(seconds_between_surveys: float, **parameters: Any) -> Server:
    return Server(parameters, seconds_between_surveys)


class DatabaseWrapper(WritesBeforeCommit, base.DatabaseWrapper):
    _fail_fast_until = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.settings_dict.get("LIMITS_WAITS"):
            return super().get_new_connection(conn_params)
        if time.monotonic() < DatabaseWrapper._fail_fast_until:
            raise psycopg.OperationalError("the last attempt to connect timed out")
        try:
            connection = super().get_new_connection(conn_params)
        except errors.ConnectionTimeout:
            DatabaseWrapper._fail_fast_until = time.monotonic() + FAIL_FAST_SECONDS
            raise
        connection.__class__ = _LimitedConnection  # Django has no setting for the class.
        timeout = self.settings_dict["TIMEOUT"]
        connection.answer_timeout = 2.5 * timeout
        connection.server = _server(timeout / 25, **conn_params)
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        changes = _NEEDED + (self._limits() if self.settings_dict.get("LIMITS_WAITS") else [])
        query = _CHANGE.format(", ".join(["(%s, %s, %s)"] * len(changes)))
        self.connection.execute(query, [value for change in changes for value in change])
        if isinstance(self.connection, _LimitedConnection):
            self.connection.session = session_of(self.connection)
            if self.connection.session:  # A pooler may run each transaction in another session.
                self.connection.prepare_threshold = 0

    def _limits(self) -> list[tuple[str, str, str]]:
        timeout = round(1000 * self.settings_dict["TIMEOUT"])
        return [
            ("lock_timeout", "0", str(timeout)),
            ("idle_in_transaction_session_timeout", "0", str(timeout)),
            ("statement_timeout", "0", str(2 * timeout)),
            # So that the session of a host that vanished ends, and its advisory locks with it.
            ("tcp_keepalives_idle", "7200", "10"),
            ("tcp_keepalives_interval", "75", "5"),
            ("tcp_user_timeout", "0", "25000"),
            # The default is for spinning disks, and reads a small table whole to find a few rows.
            ("random_page_cost", "4", "1.1"),
        ]
