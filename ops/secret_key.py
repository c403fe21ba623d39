"""The secret key that is generated into the data directory."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from apikit.files import written_whole


def read_or_create(directory: Path) -> str:
    path = directory / "secret-key"
    try:
        if not path.exists():
            # Linked into place once whole, so that processes which start together agree on one.
            with suppress(FileExistsError), written_whole(path, put=os.link) as file:
                file.write(secrets.token_urlsafe(50).encode())
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"can't use the secret key {path}: {error.strerror}") from None


def replace(directory: Path, key: str) -> None:
    with written_whole(directory / "secret-key") as file:
        file.write(key.encode())
