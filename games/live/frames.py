"""Server-Sent Events on the wire. JSON escapes line breaks, so `data` is always one line."""

from typing import Literal

from pydantic_core import to_json

from apikit.languages import Language
from apikit.problems import Problem
from apikit.responses import describe
from apikit.shapes import Json

MEDIA_TYPE = "text/event-stream"
OPENING = b"retry: 1000\n\n"
HEARTBEAT = b": heartbeat\n\n"


def event(shown: Json) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (shown["seq"], to_json(shown))


def named(name: Literal[b"match", b"patch"], document: bytes, seq: int | None) -> bytes:
    frame = b"event: %s\ndata: %s\n\n" % (name, document)
    return frame if seq is None else b"id: %d\n%s" % (seq, frame)


def refusal(problem: Problem, language: Language) -> bytes:
    return b"event: refused\ndata: %s\n\n" % to_json(describe(problem, language))
