"""What the OpenAPI document says of an export route, beyond its declaration."""

from collections.abc import Iterable
from typing import Any

from drf_spectacular.utils import OpenApiParameter

from apikit.shapes import Json
from scoring.exports.download import NEXT_UPDATED_SINCE
from scoring.exports.files import FORMATS
from scoring.exports.versions import DOWNLOADS, EXPORT_EDITION


def of_matches() -> Json:
    header = {
        "description": "The `updated_since` with which your next pull misses nothing.",
        "schema": {"type": "string", "format": "date-time"},
    }
    edition = {
        "description": "Only for `versions`. If it is not that of your copy, pull all anew.",
        "schema": {"type": "string"},
    }
    return of_files(
        DOWNLOADS,
        csv='match_id,game,status,…\r\n"0b9d…","moth","finished",…\r\n',
        ndjson='{"match_id":"0b9d…","game":"moth","status":"finished",…}\n',
        headers={NEXT_UPDATED_SINCE: header, EXPORT_EDITION: edition},
    )


def of_files(tables: Iterable[str], csv: str, ndjson: str, headers: Json | None = None) -> Json:
    """`csv` and `ndjson` are examples."""
    examples = {"csv": csv, "ndjson": ndjson, "xlsx": "(a workbook)", "parquet": "(binary)"}
    naming = {"description": "Names the file.", "schema": {"type": "string"}}
    return {
        "parameters": [
            OpenApiParameter("table", str, OpenApiParameter.PATH, enum=list(tables)),
            OpenApiParameter("extension", str, OpenApiParameter.PATH, enum=list(FORMATS)),
        ],
        "responses": {
            "200": {
                "description": "The file. If it breaks off, the connection is cut.",
                "headers": {"Content-Disposition": naming, **(headers or {})},
                "content": {
                    format.media_type.partition(";")[0]: {
                        "schema": {"type": "string", "format": "binary"},
                        "examples": {"example": {"value": examples[name]}},
                    }
                    for name, format in FORMATS.items()
                },
            }
        },
    }


def name_the_format(result: Json, **_: Any) -> Json:
    """A drf-spectacular post-processing hook: `{extension}` becomes `{format}`.

    The route can't be declared so, as Django REST framework leaves such paths undocumented.
    """
    paths = {}
    for path, methods in result["paths"].items():
        if path.endswith(".{extension}"):
            for parameter in methods["get"]["parameters"]:
                if parameter["name"] == "extension":
                    parameter["name"] = "format"
        paths[path.replace(".{extension}", ".{format}")] = methods
    return {**result, "paths": paths}
