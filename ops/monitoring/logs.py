"""Writes log records as lines of JSON or of text, without secrets.

An exception's message may quote the data that caused it: a failed validation its input, the
database a whole row. That can be a hand or a seed. So a message is shown only for the kinds of
exception that are about the machine or the code. The others show their type and their traceback.
"""

import json
import logging
import re
import traceback
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from django.core.exceptions import ImproperlyConfigured, SuspiciousOperation
from django.db import InterfaceError, OperationalError, ProgrammingError

from apikit.clock import format_time
from ops.cli_errors import first_line
from ops.monitoring.current import CURRENT_REQUEST

_HARMLESS = (
    ArithmeticError,
    AttributeError,
    ImportError,
    ImproperlyConfigured,
    InterfaceError,
    NameError,
    OperationalError,
    OSError,
    ProgrammingError,
    RuntimeError,
    SuspiciousOperation,
    TypeError,
)
# What their libraries raise when a connection fails. Named, so that none need be imported.
_HARMLESS_NAMES = frozenset(("OperationalError", "ConnectionError", "RedisError", "NewerFormat"))
_SECRETS = re.compile(r"(bm[a-z]_|whsec_|ticket=)[\w+/=.-]{8,}|(://[^\s:/@]*:)[^\s@]+(?=@)")
# A code or a whole link in a path, but not the placeholder in its route.
_CODES = re.compile(r"(/codes/+|(?<!\w)/join/+)(?!<\w+:code>).*[^/]", re.DOTALL)


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        trace = entry.pop("exception", None)
        head = [str(entry.pop(name)) for name in ("time", "level", "logger", "message")]
        fields = [f"{name}={json.dumps(value)}" for name, value in entry.items()]
        # A line break in what a user sent must not pass for a new record.
        line = " ".join(" ".join(head + fields).split())
        return f"{line}\n{trace}" if trace else line


def _entry(record: logging.LogRecord) -> dict[str, object]:
    message, error = record.getMessage(), record.exc_info[1] if record.exc_info else None
    arguments = record.args.values() if isinstance(record.args, Mapping) else record.args or ()
    for quoted in (error, *arguments):
        if isinstance(quoted, BaseException) and str(quoted):
            for form in (repr(quoted), str(quoted)):
                if form in message:
                    message = message.replace(form, _summary(quoted))
                    break
    entry: dict[str, object] = {
        "time": format_time(datetime.fromtimestamp(record.created, UTC)),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": message,
        "process": record.processName,
    }
    if current := CURRENT_REQUEST.get():
        entry["request_id"] = current.request_id
    entry |= getattr(record, "fields", {})
    if error:
        entry["exception"] = "\n".join(_trace(one) for one in reversed(list(_chain(error))))
    return {
        name: _hide(value) if isinstance(value, str) else value for name, value in entry.items()
    }


def _hide(text: str) -> str:
    return _CODES.sub(r"\1[hidden]", _SECRETS.sub(r"\1\2[hidden]", text))


def _summary(error: BaseException) -> str:
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if isinstance(error, _HARMLESS) or kinds & _HARMLESS_NAMES:
        return f"{type(error).__name__}: {first_line(error)}"
    return type(error).__name__


def _trace(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{_summary(error)}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
