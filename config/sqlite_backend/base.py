"""Django's SQLite backend, with this process's writers standing in a queue.

Left to itself SQLite has waiting writers sleep and try again, and an unlucky one waits for seconds.
"""

import threading
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_one_writer = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _is_the_writer = False

    def _start_transaction_under_autocommit(self) -> None:
        if not _one_writer.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("timed out in the queue of SQLite's writers")
        self._is_the_writer = True
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._give_way()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        # Every outermost atomic block ends here, whether it committed or rolled back.
        if autocommit:
            self._give_way()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> Any:
        try:
            return super()._close()  # type: ignore[misc]
        finally:
            self._give_way()

    def _give_way(self) -> None:
        if self._is_the_writer:
            self._is_the_writer = False
            _one_writer.release()
