"""The directory that holds the embedded database, the embedded broker and the secret key."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from apikit import installation


def chosen() -> Path:
    given = os.environ.get("BANANAMOTH_DATA_DIR", "")
    return Path(os.path.expanduser(given) if given else default()).resolve()


def default() -> Path:
    """Installed code keeps nothing beside itself, where an upgrade or a new venv would lose it."""
    if installation.CHECKOUT:
        return installation.CHECKOUT / "data"
    data_home = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data_home.is_absolute():
        data_home = Path(os.path.expanduser("~/.local/share"))
    if not data_home.is_absolute():
        raise ImproperlyConfigured("this user has no home directory; set BANANAMOTH_DATA_DIR")
    return data_home / installation.NAME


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
    try:
        if not path.exists():
            # Linked into place once whole, so that processes which start together agree on one.
            key = secrets.token_urlsafe(50)
            with _draft(directory, key) as draft, contextlib.suppress(FileExistsError):
                os.link(draft, path)
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"can't use the secret key {path}: {error.strerror}") from None


def replace_secret_key(directory: Path, key: str) -> None:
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
