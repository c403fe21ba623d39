"""The 114 pictures. Their order is part of stored matches: never sort, add or remove."""

import json
from pathlib import Path

from apikit.languages import Language
from apikit.shapes import Json, Shape, omitted

_LISTED: list[Json] = json.loads(
    (Path(__file__).parent / "pictures.json").read_text(encoding="utf-8")
)
_NAMES: dict[str, dict[str, str]] = {entry["id"]: entry["names"] for entry in _LISTED}
# Model-labelled. They are added on the way out and never stored, so they may be improved.
_CUES: dict[str, list[str]] = {entry["id"]: entry["cues"] for entry in _LISTED}


class Picture(Shape):
    id: str
    name: str
    """In the language of `Accept-Language`."""
    image: str
    """The path of an SVG file on this server."""
    cues: list[str] | None = omitted()
    """The cues that suit it (model-labelled). Left out only in a match document."""


PICTURES = tuple(
    Picture(id=key, name=names["en"], image=f"/static/pictures/{key}.svg")
    for key, names in _NAMES.items()
)
WITH_CUES = tuple(picture.model_copy(update={"cues": _CUES[picture.id]}) for picture in PICTURES)
CARDS = range(len(PICTURES) // 2)


def localize(document: Json, language: Language) -> Json:
    if not document.get("board"):
        return document
    board = [
        {**picture, "name": _NAMES[picture["id"]][language], "cues": _CUES[picture["id"]]}
        for picture in document["board"]
    ]
    return {**document, "board": board}
