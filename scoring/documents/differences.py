"""Says in words where two JSON values differ."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

LONGEST_VALUE_SHOWN = 200

_MISSING = object()


def differences(path: str, stated: Any, expected: Any, source: str) -> Iterator[str]:
    """`stated` is the document's value, and `source` names where `expected` comes from."""
    if isinstance(stated, dict) and isinstance(expected, dict):
        for name in {**expected, **stated}:
            yield from differences(
                f"{path}.{name}".lstrip("."),
                stated.get(name, _MISSING),
                expected.get(name, _MISSING),
                source,
            )
    elif isinstance(stated, list) and isinstance(expected, list) and len(stated) == len(expected):
        found = [
            difference
            for index, pair in enumerate(zip(stated, expected, strict=True))
            for difference in differences(f"{path}[{index}]", pair[0], pair[1], source)
        ]
        # Report a list that differs throughout, such as a deck, as one difference.
        if len(found) > 3 and not any(isinstance(one, dict) for one in expected):
            found = [_sentence(path, stated, expected, source)]
        yield from found
    elif type(stated) is not type(expected) or not _same(stated, expected):
        yield _sentence(path, stated, expected, source)


def shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_VALUE_SHOWN else f"{text[:LONGEST_VALUE_SHOWN]}..."


def _same(stated: Any, expected: Any) -> bool:
    """Tools that parse and rewrite JSON may spell a time in their own way."""
    if stated == expected:
        return True
    try:
        instant = datetime.fromisoformat(expected)
        return instant.tzinfo is not None and datetime.fromisoformat(stated) == instant
    except (TypeError, ValueError):
        return False


def _sentence(path: str, stated: Any, expected: Any, source: str) -> str:
    ours = "missing" if stated is _MISSING else shown(stated)
    theirs = "no such field" if expected is _MISSING else shown(expected)
    return f"{path} is {ours}, but {source} gives {theirs}"
