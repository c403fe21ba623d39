"""Packages that only some operators need."""

from importlib.util import find_spec

from django.core.exceptions import ImproperlyConfigured

from apikit import installation


def require_mobile(setting: str) -> None:
    """Stops the start unless the extra `mobile`, which that setting needs, is installed."""
    if not all(map(find_spec, ("jwt", "cryptography", "urllib3", "google", "google.auth"))):
        raise ImproperlyConfigured(installation.lacking("mobile", setting))
