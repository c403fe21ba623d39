"""The secret key that is generated into the data directory."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def read_or_create(directory: Path) -> str:
    path = directory / "secret-key"
    try:
        if not path.exists():
            # Linked into place once whole, so that processes which start together agree on one.
            key = secrets.token_urlsafe(50)
            with _draft(directory, key) as draft, contextlib.suppress(FileExistsError):
                os.link(draft, path)
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"can't use the secret key {path}: {error.strerror}") from None


def replace(directory: Path, key: str) -> None:
    with _draft(directory, key) as draft:
        draft.replace(directory / "secret-key")


@contextlib.contextmanager
def _draft(directory: Path, text: str) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(dir=directory)
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
