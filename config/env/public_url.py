"""The address at which the world reaches the service."""

import re

from django.core.exceptions import ImproperlyConfigured

from config.env import variables

_ORIGIN = re.compile(r"https?://([a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:.]+\])(:\d{1,5})?")


def checked(given: str) -> str:
    """As a browser writes an origin: lower case, with no default port and no final slash."""
    url = given.lower().rstrip("/")
    if url and not _ORIGIN.fullmatch(url):
        raise ImproperlyConfigured(
            "BANANAMOTH_PUBLIC_URL must look like https://games.example.com, with no path"
        )
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


def hosts(name: str, url: str) -> list[str]:
    """Those that the variable lists, and the public one. Django compares them without a port."""
    given = [*variables.entries(name), *([url] if url else [])]
    return [re.sub(r"^https?://|(:\d+)?/?$", "", host.lower()) for host in given] or ["*"]
