"""Reads a match document from bytes, however an editor has saved it."""

import json
from collections import Counter
from typing import Any

from pydantic import ValidationError

from scoring.documents.shapes import FORMAT, VERSION, MatchDocument

LARGEST_MIB = 128
DEEPEST_NESTING = 32
MOST_ERRORS_SHOWN = 5


class Unreadable(Exception):
    """This is no document that can be replayed. The message says why."""


def read(content: bytes) -> MatchDocument:
    if len(content) > LARGEST_MIB * 2**20:
        raise Unreadable(f"It is larger than {LARGEST_MIB} MiB.")
    found = _parse(_decode(content))
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise Unreadable(f'It is not a match document: it lacks "format": "{FORMAT}".')
    version = found.get("version")
    if type(version) is not int or version < 1:
        raise Unreadable('Its "version" must be a whole number from 1.')
    if version > VERSION:
        raise Unreadable(
            f"It has version {version}, and this release reads up to {VERSION}. Upgrade bananamoth."
        )
    try:
        # Through JSON, where strict validation takes times and ids as text, but not "3" for 3.
        return MatchDocument.model_validate_json(json.dumps(found), strict=True)
    except ValidationError as failure:
        raise Unreadable(describe_errors(failure)) from None


def describe_errors(failure: ValidationError, within: str = "") -> str:
    def path(parts: tuple[int | str, ...]) -> str:
        written = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts)
        return (within + written).lstrip(".") or "the text"

    errors = failure.errors()[:MOST_ERRORS_SHOWN]
    return "; ".join(f"{path(error['loc'])}: {error['msg'].rstrip('.')}" for error in errors) + "."


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        # Some tools add a second byte order mark, and old ones end a file with Ctrl-Z.
        return content.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        # Guessing a code page would garble names, and an entropy with them.
        raise Unreadable(
            f"It is not {encoding.removesuffix('-sig').upper()} text: see byte {error.start + 1}. "
            "Save it as UTF-8, or download it again."
        ) from None


def _parse(text: str) -> Any:
    if not text.strip():
        raise Unreadable("It is empty.")
    too_deep = Unreadable(f"Its lists and objects are nested more than {DEEPEST_NESTING} deep.")
    try:
        found = json.loads(
            text, object_pairs_hook=_object, parse_float=_real, parse_constant=_constant
        )
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"It is not JSON, or is cut short: {error.msg.removesuffix(' at')} at line "
            f"{error.lineno}, column {error.colno}."
        ) from None
    except ValueError:
        raise Unreadable("It has a number with thousands of digits.") from None
    except RecursionError:
        raise too_deep from None
    level = [found]
    for _ in range(DEEPEST_NESTING + 1):
        containers = (one for one in level if isinstance(one, dict | list))
        level = [m for one in containers for m in (one.values() if isinstance(one, dict) else one)]
    if level:
        raise too_deep
    return found


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # A person would read the first of two, and the replay the second.
    if len(found := dict(pairs)) < len(pairs):
        name, _ = Counter(name for name, _ in pairs).most_common(1)[0]
        raise Unreadable(f"It gives the field {json.dumps(name[:60])} twice in one object.")
    return found


def _real(digits: str) -> int | float:
    # Some tools write 3 as 3.0.
    return int(number) if (number := float(digits)).is_integer() else number


def _constant(name: str) -> None:
    raise Unreadable(f"It has {name}, which is not JSON.")
