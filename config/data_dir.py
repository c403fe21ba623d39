"""The directory that holds the embedded database, the embedded broker and the secret key."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def chosen() -> Path:
    given = os.environ.get("BANANAMOTH_DATA_DIR", "")
    return Path(given or Path(__file__).resolve().parent.parent / "data").expanduser().resolve()


def prepare(directory: Path) -> Path:
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"can't write to the data directory {directory}: {error.strerror}"
        ) from None
    return directory


def secret_key(directory: Path) -> str:
    path = directory / "secret-key"
    if not path.exists():
        # Linked into place once whole, so that processes which start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=directory) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
