"""Gzip for the clients that ask for it. docs/limits.md says what is compressed, and why."""

import secrets
from collections.abc import Iterable, Iterator
from functools import lru_cache
from gzip import GzipFile
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.text import StreamingBuffer

from ops.middleware import secrecy
from ops.middleware.errors import Respond

SMALLEST_BYTES = 1024
LEVEL = 5
MOST_PADDING_BYTES = 100

# Exports show no secret to anyone, so they need no further check.
_EXPORT_TYPES = ("text/csv", "application/x-ndjson")
_TYPES = (
    "application/json",
    "application/vnd.oai.openapi",
    "application/yaml",
    "image/svg+xml",
    "text/css",
    "text/html",
    "text/javascript",
    "text/plain",
)


def compress(get_response: Respond) -> Respond:
    """Django's own middleware ignores `q=0`, and would compress secrets and event streams."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response: Any = get_response(request)
        media_type = response.get("Content-Type", "")
        is_read, is_export = request.method in ("GET", "HEAD"), media_type.startswith(_EXPORT_TYPES)
        is_asked = accepts_gzip(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        if response.status_code == HTTPStatus.NOT_MODIFIED:
            patch_vary_headers(response, ["Accept-Encoding"])
            weak = f"W/{response.get('ETag')}"
            if is_asked and weak in request.META.get("HTTP_IF_NONE_MATCH", ""):
                response["ETag"] = weak  # As on the compressed answer that the client has.
        elif is_export or (is_read and media_type.startswith(_TYPES)):
            patch_vary_headers(response, ["Accept-Encoding"])
            if (
                is_asked
                and _is_worthwhile(response)
                and (is_export or not secrecy.may_hold_a_secret(request, response))
            ):
                _encode(request, response)
        return response  # type: ignore[no-any-return]

    return middleware


def accepts_gzip(accept_encoding: str) -> bool:
    """As in RFC 9110, section 12.5.3. An entry with an unreadable weight refuses its coding."""
    weights: dict[str, float] = {}
    for entry in accept_encoding[:500].lower().split(","):
        coding, _, weight = "".join(entry.split()).partition(";q=")
        try:
            weights[coding] = float(weight or 1)
        except ValueError:
            weights[coding] = 0
    gzip = weights.get("gzip", weights.get("x-gzip", weights.get("*", 0)))
    return gzip > 0 and gzip >= weights.get("identity", 0)


def _is_worthwhile(response: Any) -> bool:
    if response.status_code != HTTPStatus.OK or "Content-Encoding" in response:
        return False
    # A static file's answer to HEAD has a length and no content.
    size = int(response.get("Content-Length", 0))
    return bool(response.streaming or (size or len(response.content)) >= SMALLEST_BYTES)


def _encode(request: HttpRequest, response: Any) -> None:
    response["Content-Encoding"] = "gzip"
    del response["Content-Length"], response["Accept-Ranges"]
    # Only content that is the same for everyone has a strong tag: static files and the schema.
    if is_fixed := response.get("ETag", "").startswith('"'):
        response["ETag"] = f"W/{response['ETag']}"
    if response.streaming:
        response.streaming_content = _gzipped(response.streaming_content, _padding())
    elif request.method == "HEAD":
        response.content = b""
    else:
        plain = response.content
        response.content = _fixed(plain) if is_fixed else b"".join(_gzipped([plain], _padding()))
        response["Content-Length"] = len(response.content)


@lru_cache(maxsize=256)
def _fixed(content: bytes) -> bytes:
    return b"".join(_gzipped([content]))


def _padding() -> str:
    """Goes into gzip's field for a file name, so that one answer's size tells next to nothing."""
    return "x" * secrets.randbelow(MOST_PADDING_BYTES + 1)


def _gzipped(chunks: Iterable[bytes], padding: str = "") -> Iterator[bytes]:
    buffer = StreamingBuffer()
    with GzipFile(padding, "wb", LEVEL, buffer, mtime=0) as file:
        for chunk in chunks:
            file.write(chunk)
            file.flush()  # So that an export that breaks off still ends inside a row.
            yield buffer.read()
    yield buffer.read()
