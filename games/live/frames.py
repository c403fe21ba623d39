"""Server-Sent Events on the wire. JSON escapes line breaks, so `data` is always one line."""

from pydantic_core import to_json

from apikit.languages import Language
from apikit.problems import Problem
from apikit.responses import describe
from apikit.shapes import Json
from games.presentation import Match

MEDIA_TYPE = "text/event-stream"
OPENING = b"retry: 1000\n\n"
HEARTBEAT = b": heartbeat\n\n"


def event(shown: Json) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (shown["seq"], to_json(shown))


def match(shown: Match) -> bytes:
    return b"event: match\ndata: %s\n\n" % to_json(shown)


def refusal(problem: Problem, language: Language) -> bytes:
    return b"event: refused\ndata: %s\n\n" % to_json(describe(problem, language))
