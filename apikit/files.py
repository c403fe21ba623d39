"""Writes a file so that it appears whole or not at all."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from uuid import uuid4


@contextmanager
def written_whole(
    path: Path, mode: int = 0o600, put: Callable[[Path, Path], None] = os.replace
) -> Iterator[IO[bytes]]:
    """Gives a draft beside `path`, and has `put` bring it into place once it is on disk."""
    draft = path.with_name(f".bananamoth-{uuid4().hex[:8]}.partial")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            yield file
            file.flush()
            os.fsync(file)
        put(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(PermissionError):  # A directory may be writable, yet not readable.
        directory = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
