"""Writes that wait for the end of their transaction, and are then made together.

Django has a hook only for after the commit. The backends in `ops.db` add this one.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import Error, transaction

Item = TypeVar("Item")


@dataclass(slots=True)
class _Deferred:
    """Kept among the `on_commit` callbacks, which Django drops with a savepoint's rollback."""

    write: Callable[[list[Any]], None]
    item: Any

    def __call__(self) -> None:
        pass


def before_commit(write: Callable[[list[Item]], None], item: Item) -> None:
    """`write` is called once, with all its items in order, as the transaction's last step."""
    with transaction.atomic(savepoint=False):
        transaction.on_commit(_Deferred(write, item))


def write_deferred(connection: Any) -> None:
    items: dict[Callable[[list[Any]], None], list[Any]] = {}
    others = []
    for entry in connection.run_on_commit:
        if type(callback := entry[1]) is _Deferred:
            items.setdefault(callback.write, []).append(callback.item)
        else:
            others.append(entry)
    connection.run_on_commit = others
    for write, its_items in items.items():
        write(its_items)


class WritesBeforeCommit:
    """A mixin for a `DatabaseWrapper`."""

    def commit(self: Any) -> None:
        if self.run_on_commit:
            try:
                self.in_atomic_block = True  # `atomic` has just cleared it.
                write_deferred(self)
            except BaseException:
                self.in_atomic_block = False
                with suppress(Error):
                    self.rollback()
                raise
            self.in_atomic_block = False
        super().commit()  # type: ignore[misc]
