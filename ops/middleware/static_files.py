"""Serves the static files, and stays out of the way of all other requests."""

from functools import cache
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

from ops.middleware.errors import Respond


def serve_static_files(get_response: Respond) -> Respond:
    """The library's middleware only lists the files: it is async, and would need a loop."""
    files: Any = cache(lambda: ServeStaticMiddleware(sync_to_async(get_response)).files)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        if path.startswith(str(settings.STATIC_URL)) and (file := files().get(path)):
            return _whole(file, request)
        return get_response(request)

    return middleware


def _whole(file: Any, request: HttpRequest) -> HttpResponse:
    """Not streamed, or a client that stops reading would hold the thread."""
    environ = dict(request.META)
    # Compression makes the tag weak, and the library compares it as text.
    if tag := environ.get("HTTP_IF_NONE_MATCH"):
        environ["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
    found = file.get_response(request.method, environ)
    response = HttpResponse(status=int(found.status))
    del response["Content-Type"]
    for name, value in found.headers:
        if value is not None:
            response[name] = value
    if found.file:
        with found.file:
            response.content = found.file.read()
    return response
