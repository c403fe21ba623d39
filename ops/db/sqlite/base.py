"""Django's SQLite backend, with a private file and one writer at a time."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base, features

from apikit.db.committing import WritesBeforeCommit
from ops.db.sqlite.write_lock import write_lock

_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b", re.IGNORECASE)


class DatabaseFeatures(features.DatabaseFeatures):
    @property
    def can_return_columns_from_insert(self) -> bool:  # type: ignore[override]
        """A lone `INSERT ... RETURNING` would commit when its row is read, outside the lock."""
        return self.connection.in_atomic_block and base.Database.sqlite_version_info >= (3, 35)  # type: ignore[attr-defined]


class DatabaseWrapper(WritesBeforeCommit, base.DatabaseWrapper):
    features_class = DatabaseFeatures

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._held = ExitStack()
        self.execute_wrappers.append(self._execute_locked)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self._is_a_path():
            # SQLite would let every user of the machine read it. Its log gets the same mode.
            with suppress(OSError):
                Path(self.settings_dict["NAME"]).touch(0o600, exist_ok=False)
        return super().get_new_connection(conn_params)

    def _is_a_path(self) -> bool:
        return not str(self.settings_dict["NAME"]).startswith((":memory:", "file:"))

    def _write_lock(self) -> AbstractContextManager[None]:
        name, seconds = str(self.settings_dict["NAME"]), self.settings_dict["OPTIONS"]["timeout"]
        return write_lock(name, seconds) if self._is_a_path() else nullcontext()

    def _execute_locked(self, execute: Callable[..., Any], sql: str, *others: Any) -> Any:
        if self.in_atomic_block or not _WRITE.match(sql):
            return execute(sql, *others)
        with self._write_lock():
            return execute(sql, *others)

    def _start_transaction_under_autocommit(self) -> None:
        with ExitStack() as stack:
            stack.enter_context(self._write_lock())
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
            self._held = stack.pop_all()

    def _set_autocommit(self, autocommit: bool) -> None:
        # Every outermost atomic block ends here, whether it committed or rolled back.
        if autocommit:
            self._held.close()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> Any:
        with self._held:
            return super()._close()  # type: ignore[misc]
