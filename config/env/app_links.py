"""The mobile apps that may open this service's links to join."""

import re

from django.core.exceptions import ImproperlyConfigured

from config.env import variables

_APPLE_APP_ID = re.compile(r"[A-Z0-9]{10}(\.[A-Za-z0-9-]+)+")
_ANDROID_PACKAGE = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)
_SHA_256 = re.compile(r"[0-9A-F]{64}")


def apple_app_ids(name: str) -> list[str]:
    given = variables.entries(name)
    for app_id in given:
        if not _APPLE_APP_ID.fullmatch(app_id):
            raise ImproperlyConfigured(
                f"{name} must list app ids with their team's prefix, "
                f"such as ABCDE12345.com.example.app, not {app_id!r}"
            )
    return list(dict.fromkeys(given))


def android_apps(name: str) -> dict[str, list[str]]:
    """Each package's fingerprints, in the one form that Android takes: capitals, with colons."""
    apps: dict[str, list[str]] = {}
    for entry in variables.entries(name):
        package, _, fingerprint = (part.strip() for part in entry.partition("="))
        digits = fingerprint.upper().replace(":", "")
        if not (_ANDROID_PACKAGE.fullmatch(package) and _SHA_256.fullmatch(digits)):
            raise ImproperlyConfigured(
                f"{name} must list PACKAGE=FINGERPRINT, such as com.example.app=14:6D:…, with all "
                f"32 bytes of the signing certificate's SHA-256, not {entry!r}"
            )
        apps.setdefault(package, []).append(bytes.fromhex(digits).hex(":").upper())
    return apps
