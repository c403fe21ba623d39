"""Finds the JSON Patch (RFC 6902) between two views. It uses `add`, `remove` and `replace`.

A patch is a function of the two documents alone, so it tells nothing that they do not.
"""

from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json


@lru_cache(maxsize=8)  # A match's spectators all get the same one.
def between(old: bytes, new: bytes) -> bytes:
    """Of two JSON objects, in which no place holds a number in one and a boolean in the other."""
    return b"[%s]" % b",".join(_of_objects(from_json(old), from_json(new), ""))


def _of_objects(old: dict[str, Any], new: dict[str, Any], path: str) -> list[bytes]:
    operations = []
    for name, value in new.items():
        if name not in old:
            operations.append(_operation("add", _within(path, name), value))
        elif old[name] != value:
            operations += _of_values(old[name], value, _within(path, name))
    gone = (name for name in old if name not in new)
    return operations + [to_json({"op": "remove", "path": _within(path, name)}) for name in gone]


def _of_lists(old: list[Any], new: list[Any], path: str) -> list[bytes]:
    operations = []
    for place, (before, after) in enumerate(zip(old, new, strict=False)):
        if before != after:
            operations += _of_values(before, after, f"{path}/{place}")
    operations += [to_json({"op": "remove", "path": f"{path}/{len(new)}"})] * (len(old) - len(new))
    return operations + [_operation("add", f"{path}/-", value) for value in new[len(old) :]]


def _of_values(old: Any, new: Any, path: str) -> list[bytes]:
    """Changes the parts or replaces the whole, whichever is shorter."""
    whole = _operation("replace", path, new)
    if type(old) is not type(new) or type(new) not in (dict, list):
        return [whole]
    parts = (_of_objects if type(new) is dict else _of_lists)(old, new, path)
    return parts if sum(map(len, parts)) + len(parts) <= len(whole) else [whole]


def _operation(kind: str, path: str, value: Any) -> bytes:
    return to_json({"op": kind, "path": path, "value": value})


def _within(path: str, name: str) -> str:
    return f"{path}/{name.replace('~', '~0').replace('/', '~1')}"
