"""The cues that patients can send in place of miming. Stored matches name them: never remove."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from apikit.languages import Language
from apikit.shapes import Json, Shape

_LISTED: list[Json] = json.loads((Path(__file__).parent / "cues.json").read_text(encoding="utf-8"))

CUE_IDS: tuple[str, ...] = tuple(entry["id"] for entry in _LISTED)

if TYPE_CHECKING:
    CueId = str
else:
    CueId = Literal[CUE_IDS]


class Cue(Shape):
    id: str
    """What to send as `cue`."""
    name: str
    """In the language of `Accept-Language`."""
    emoji: str


def cues_in(language: Language) -> list[Cue]:
    return [
        Cue(id=entry["id"], name=entry["names"][language], emoji=entry["emoji"])
        for entry in _LISTED
    ]
