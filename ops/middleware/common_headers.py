"""The headers that the settings give every API response, for one that does not pass Django."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest
from django.utils.module_loading import import_string

from apikit.responses import json_response


@lru_cache(maxsize=256)
def common_headers(scheme: str, host: str | None, origin: str | None) -> dict[bytes, bytes] | None:
    """What the middleware adds for a request that has only these. None if it would not pass.

    The request is made up, so that nothing of a real one, such as its cookies, can reach another.
    """
    if host is None:
        return None
    environ = {"REQUEST_METHOD": "POST", "PATH_INFO": "/api/v1/", "HTTP_HOST": host}
    environ |= {} if origin is None else {"HTTP_ORIGIN": origin}
    blank = json_response(b"")
    handler: Any = lambda request: blank  # noqa: E731
    for path in reversed(settings.MIDDLEWARE):
        handler = import_string(path)(handler)
    try:
        response = handler(
            WSGIRequest({**environ, "wsgi.url_scheme": scheme, "wsgi.input": BytesIO()})
        )
    except SuspiciousOperation:
        return None
    del blank["Content-Length"], blank["Content-Type"]
    headers = {name.lower().encode(): value.encode("latin-1") for name, value in blank.items()}
    return headers if response is blank else None
