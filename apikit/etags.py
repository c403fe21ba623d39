"""Answers that a client need not fetch again while they stay the same."""

import hashlib
from http import HTTPStatus
from typing import Final

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter

from apikit.responses import json_response
from apikit.shapes import Json


def respond(request: HttpRequest, body: bytes, compared: bytes | None = None) -> HttpResponse:
    """`compared` is the body less what changes by itself, such as the time."""
    response = json_response(body)
    response["ETag"] = etag = f'W/"{hashlib.sha256(compared or body).hexdigest()[:32]}"'
    conditional = get_conditional_response(request, etag, response=response)
    if conditional and conditional.status_code == HTTPStatus.NOT_MODIFIED:
        return conditional
    return response


def documented(etag_description: str) -> Json:
    """For the route's `openapi`."""
    header: Final = OpenApiParameter.HEADER
    return {
        "parameters": [
            OpenApiParameter("If-None-Match", str, header, description="The `ETag` that you have."),
            OpenApiParameter("ETag", str, header, response=[200], description=etag_description),
        ],
        "responses": {"304": {"description": "Nothing that you can see has changed."}},
    }
