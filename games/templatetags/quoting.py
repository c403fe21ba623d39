"""Template filters for the texts that people have typed."""

import re
import unicodedata

from django import template

register = template.Library()

_MARKERS = re.compile(r"\[(deleted|redacted)\]")
_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}


@register.filter
def direction(text: str) -> str:
    """For `dir`. With `auto`, a marker at the start would turn a Persian text around."""
    kinds = map(unicodedata.bidirectional, _MARKERS.sub("", text))
    return next((_DIRECTIONS[kind] for kind in kinds if kind in _DIRECTIONS), "auto")
