"""Serves the OpenAPI document, which each process builds once."""

import hashlib
import threading
from functools import cache

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from apikit.shapes import Json

# drf-spectacular keeps a generation's state on objects that all threads share.
_building = threading.Lock()


class SchemaView(SpectacularAPIView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponseBase:
        renderer = request.accepted_renderer
        body, etag = rendered(type(renderer))
        headers = {
            "Content-Disposition": f'inline; filename="bananamoth.{renderer.format}"',
            "Content-Length": len(body),
            "Cache-Control": "no-cache",
            "ETag": etag,
        }
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        response = HttpResponse(body, content_type=renderer.media_type + charset, headers=headers)
        return get_conditional_response(request, etag=etag, response=response) or response


def rendered(renderer: type[BaseRenderer]) -> tuple[bytes, str]:
    """The document, and its ETag."""
    with _building:
        return _rendered(renderer)  # type: ignore[arg-type]


@cache
def _document() -> Json:
    return dict(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


@cache
def _rendered(renderer: type[BaseRenderer]) -> tuple[bytes, str]:
    body = renderer().render(_document(), renderer.media_type, {})
    return body, f'"{hashlib.sha256(body).hexdigest()[:32]}"'
