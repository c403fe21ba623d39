"""Sentences shown to people, and the choice of their language."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Language = Literal["en", "fa", "vi"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

PHRASES: set[str] = set()


def phrase(english: str) -> str:
    """Mark a sentence for translation. It may hold `{name}` placeholders."""
    PHRASES.add(english)
    return english


@cache
def translations(language: Language) -> dict[str, str]:
    path = Path(__file__).parent / "locale" / f"{language}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def translate(english: str, language: Language) -> str:
    return translations(language).get(english, english)


def choose_language(accept_language: str) -> Language:
    """The best of our languages for an `Accept-Language` header; English failing that."""
    best: Language = "en"
    best_weight = 0.0
    for entry in accept_language[:500].lower().split(","):
        tag, _, quality = entry.replace(" ", "").partition(";q=")
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        for language in LANGUAGES:
            if tag.replace("_", "-").partition("-")[0] == language and weight > best_weight:
                best, best_weight = language, weight
    return best
