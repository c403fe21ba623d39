"""Serves the static files, and stays out of the way of all other requests."""

from functools import cache
from typing import Any

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

from ops.middleware.errors import Respond


def serve_static_files(get_response: Respond) -> Respond:
    """The library's middleware is async, which would cost every request a thread and a loop."""
    # Made on first use, as it lists every file.
    library: Any = cache(lambda: ServeStaticMiddleware(sync_to_async(get_response)))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(str(settings.STATIC_URL)):
            response: HttpResponseBase = async_to_sync(library())(request)
            return response
        return get_response(request)

    return middleware
