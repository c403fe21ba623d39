"""Turns request bodies and query strings into validated shapes, or into errors by field."""

import json
import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from apikit.languages import phrase
from apikit.problems import Invalid, InvalidValue
from apikit.shapes import NOTHING_VISIBLE, Input

DEEPEST_NESTING = 16
MOST_FIELDS_NAMED = 20
WHOLE_BODY = "body"

NOT_JSON = phrase("Send JSON. The text breaks at line {line}, column {column}.")
NOT_UNICODE = phrase("Send valid Unicode text, encoded as UTF-8.")
TOO_DEEP = phrase("Nest lists and objects at most {limit} deep.")
GIVEN_TWICE = phrase("Give this field only once.")
UNUSABLE = phrase("This value can't be used here.")
REQUIRED = phrase("This field is required.")
ONE_OF = phrase("Give one of: {expected}.")

_WHOLE_NUMBER = phrase("Give a whole number within this field's range.")
_BOOLEAN = phrase("Give true or false.")
_OBJECT = phrase("Give a JSON object.")
_ID = phrase("Give an id that the server handed out.")
_MESSAGES = {
    "missing": REQUIRED,
    "union_tag_not_found": REQUIRED,
    "union_tag_invalid": ONE_OF,
    "literal_error": ONE_OF,
    "extra_forbidden": phrase("There is no such field here. Check its spelling."),
    "int_type": _WHOLE_NUMBER,
    "int_parsing": _WHOLE_NUMBER,
    "int_parsing_size": _WHOLE_NUMBER,
    "bool_type": _BOOLEAN,
    "bool_parsing": _BOOLEAN,
    "string_type": phrase("Give text."),
    "string_unicode": NOT_UNICODE,
    "list_type": phrase("Give a list."),
    "dict_type": _OBJECT,
    "model_type": _OBJECT,
    "model_attributes_type": _OBJECT,
    "uuid_type": _ID,
    "uuid_parsing": _ID,
    "greater_than_equal": phrase("Give {ge} or more."),
    "less_than_equal": phrase("Give {le} or less."),
    "string_too_short": phrase("Give at least {min_length} characters."),
    "string_too_long": phrase("Give at most {max_length} characters."),
    "too_short": phrase("Give at least {min_length} item(s)."),
    "too_long": phrase("Give at most {max_length} items."),
}


class NoFields(Input):
    """The body of a POST that takes none."""


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def read_json(body: bytes) -> Any:
    """An empty body counts as `{}`. The `Content-Type` is not asked: JSON is all we take."""
    if not body.strip():
        return {}
    try:
        document = _DECODER.decode(body.decode(json.detect_encoding(body), "surrogatepass"))
    except json.JSONDecodeError as error:
        raise Invalid.field(WHOLE_BODY, NOT_JSON, line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise Invalid.field(WHOLE_BODY, NOT_UNICODE) from None
    except RecursionError:
        raise Invalid.field(WHOLE_BODY, TOO_DEEP, limit=DEEPEST_NESTING) from None
    _inspect(document, (), 0)
    return document


def read_query(parameters: Mapping[str, list[str]]) -> dict[str, str]:
    # `_` is the cache-buster that some HTTP libraries add.
    parameters = {name: values for name, values in parameters.items() if name != "_"}
    for name, values in parameters.items():
        if len(values) > 1:
            raise Invalid.field(_printable(name), GIVEN_TWICE)
    return {name: values[0].strip() for name, values in parameters.items() if values[0].strip()}


def validate(shape: Any, document: Any, within: str = "") -> Any:
    """`within` is the field that holds `document`, if that is not the whole body."""
    try:
        return adapter(shape).validate_python(document)
    except ValidationError as failure:
        errors: dict[str, list[InvalidValue]] = {}
        for error in failure.errors(include_url=False)[:MOST_FIELDS_NAMED]:
            field = f"{within}.{_field(error, shape)}" if within else _field(error, shape)
            errors.setdefault(field, []).append(_invalid_value(error))
        raise Invalid(errors) from None


def _integer(digits: str) -> int | float:
    # Python refuses to convert thousands of digits; infinity fails later, under its field's name.
    return int(digits) if len(digits) < 100 else math.inf


def _real(digits: str) -> int | float:
    # JSON Schema counts 3.0 as an integer, and some client languages write it so.
    number = float(digits)
    return int(number) if number.is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for name, value in pairs:
        if name in document:
            raise Invalid.field(_printable(name), GIVEN_TWICE)
        document[name] = value
    return document


_DECODER = json.JSONDecoder(parse_int=_integer, parse_float=_real, object_pairs_hook=_object)


def _inspect(value: Any, path: tuple[str, ...], depth: int) -> None:
    """Refuse deep nesting, and lone surrogates, which no database or answer can hold."""
    if depth > DEEPEST_NESTING:
        raise Invalid.field(_dotted(path[:1]), TOO_DEEP, limit=DEEPEST_NESTING)
    if isinstance(value, dict):
        for name, member in value.items():
            _inspect(name, (*path, name), depth)
            _inspect(member, (*path, name), depth + 1)
    elif isinstance(value, list):
        for member in value:
            _inspect(member, path, depth + 1)
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise Invalid.field(_dotted(path), NOT_UNICODE) from None


def _printable(name: str) -> str:
    return name[:60].encode(errors="backslashreplace").decode()


def _dotted(path: tuple[str, ...]) -> str:
    return ".".join(map(_printable, path)) or WHOLE_BODY


def _field(error: ErrorDetails, shape: Any) -> str:
    names = tuple(part for part in error["loc"] if isinstance(part, str))
    if not isinstance(shape, type):
        names = names[1:]  # A tagged union puts the member's tag first.
    if error["type"].startswith("union_tag"):
        names = (*names, error["ctx"]["discriminator"].strip("'"))
    return _dotted(names)


def _invalid_value(error: ErrorDetails) -> InvalidValue:
    context = dict(error.get("ctx", {}))
    if isinstance(raised := context.get("error"), InvalidValue):
        return raised
    if error["type"] == "string_too_short" and context["min_length"] == 1:
        return InvalidValue(NOTHING_VISIBLE)
    if expected := context.get("expected_tags") or context.get("expected"):
        context["expected"] = expected.replace(" or ", ", ").replace("'", "")
    return InvalidValue(_MESSAGES.get(error["type"], UNUSABLE), **context)
