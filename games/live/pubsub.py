"""Tells every web process which topics have news: matches, and users with new notices.

A notification only says to look in the database, so losing one delays an event and never drops it.
On PostgreSQL it is a NOTIFY. On SQLite each web process polls the tables of events and notices.
"""

import logging
import os
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

import psycopg
from celery.signals import worker_init
from django.db import Error, connection, transaction
from django.dispatch import receiver

from apikit.pacing import AtMostEvery
from games import signals
from games.referee.sitting import Sitting

logger = logging.getLogger("games.live.news")

CHANNEL = "bananamoth_news"
LISTENER_NAME = "bananamoth listener"
SECONDS_BETWEEN_NOTIFIES = 0.01
SECONDS_BETWEEN_POLLS = 0.025
SECONDS_BETWEEN_PINGS = 2
SECONDS_AFTER_FAILURE = 0.5
TOPICS_PER_NOTIFY = 200  # A payload must stay under 8,000 bytes.

# Called from any thread with the topics to look at, or with None for all.
Wake = Callable[[Iterable[UUID] | None], None]

# The tables that are polled on SQLite, each with the column of its topic. An app may add its own.
POLLED = {"games_event": "match_id"}


class _Publisher:
    """Sends this process's notifications, batched, after the commits and from a thread of its own.

    A NOTIFY inside a move's transaction would hold a database-wide lock through its fsync.
    """

    def __init__(self) -> None:
        self.enabled = False
        self.wake: Wake | None = None
        self.reset()
        os.register_at_fork(after_in_child=self.reset)

    def reset(self) -> None:
        self.origin = secrets.token_hex(8)
        self._unsent: set[UUID] = set()
        self._changed = threading.Condition()
        self._sender: threading.Thread | None = None

    def publish(self, topics: Collection[UUID]) -> None:
        if self.wake:
            self.wake(topics)
        if self.enabled:
            with self._changed:
                self._sender = self._sender or _start("live publisher", self._send_forever)
                self._unsent.update(topics)
                self._changed.notify()

    def _send_forever(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unsent)
                topics, self._unsent = list(self._unsent), set()
            # Twice, as a connection that broke while idle shows it only when used.
            for _ in range(2):
                try:
                    self._send(topics)
                    break
                except Error:
                    _drop_connection()
            else:
                time.sleep(SECONDS_AFTER_FAILURE)
            time.sleep(SECONDS_BETWEEN_NOTIFIES)

    def _send(self, topics: list[UUID]) -> None:
        with connection.cursor() as cursor:
            for start in range(0, len(topics), TOPICS_PER_NOTIFY):
                names = (topic.hex for topic in topics[start : start + TOPICS_PER_NOTIFY])
                cursor.execute(
                    "SELECT pg_notify(%s, %s)", [CHANNEL, " ".join([self.origin, *names])]
                )


_publisher = _Publisher()


@worker_init.connect
def start_publishing(**_: Any) -> None:
    """For the web server and the worker. The hub's slow check finds a command's changes."""
    _publisher.enabled = connection.vendor == "postgresql"


def subscribe(wake: Wake) -> None:
    _publisher.wake = wake
    _start("live subscriber", partial(_subscribe_forever, wake))


def publish_after_commit(topics: Collection[UUID]) -> None:
    if _publisher.enabled or _publisher.wake:
        transaction.on_commit(partial(_publisher.publish, topics))


@receiver(signals.match_saved)
def _publish_match(sitting: Sitting, **_: Any) -> None:
    publish_after_commit((sitting.match.pk,))


def _subscribe_forever(wake: Wake) -> None:
    receive = _listen if connection.vendor == "postgresql" else _poll
    failure_log = AtMostEvery(seconds=60)
    while True:
        try:
            receive(wake)
        except (Error, psycopg.Error) as error:
            if failure_log.is_due():
                logger.warning("Streams lost their notifications, and will catch up: %s", error)
        _drop_connection()
        time.sleep(SECONDS_AFTER_FAILURE)


def _listen(wake: Wake) -> None:
    # This thread's connection alone may go past a pooler, through which LISTEN hears nothing.
    connection.settings_dict = connection.settings_dict | connection.settings_dict["DIRECT"]
    connection.ensure_connection()
    database = connection.connection
    database.execute(f"LISTEN {CHANNEL}; SET application_name = '{LISTENER_NAME}'")
    wake(None)  # For whatever happened while nobody listened.
    while True:
        for message in database.notifies(timeout=SECONDS_BETWEEN_PINGS):
            origin, _, names = message.payload.partition(" ")
            if origin != _publisher.origin:
                with suppress(ValueError):  # Anyone with the database may use the channel.
                    wake([UUID(name) for name in names.split()])
        database.execute("SELECT 1")


def _poll(wake: Wake) -> None:
    """SQLite has one writer at a time, so a table's ids rise in the order of their commits."""
    with connection.cursor() as cursor:
        last = {}
        for table in POLLED:
            cursor.execute(f"SELECT coalesce(max(id), 0) FROM {table}")
            (last[table],) = cursor.fetchone()
        wake(None)
        while True:
            time.sleep(SECONDS_BETWEEN_POLLS)
            for table, topic in POLLED.items():
                query = f"SELECT id, {topic} FROM {table} WHERE id > %s ORDER BY id"
                cursor.execute(query, [last[table]])
                if rows := cursor.fetchall():
                    last[table] = rows[-1][0]
                    wake([UUID(name) for name in {name for _, name in rows}])


def _drop_connection() -> None:
    with suppress(Error):
        connection.close()


def _start(name: str, job: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=job, name=name, daemon=True)
    thread.start()
    return thread
