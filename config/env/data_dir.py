"""The directory that holds the embedded database, the embedded broker and the secret key."""

import os
import tempfile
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
